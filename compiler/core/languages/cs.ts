import type { Language } from './language';

export const czech: Language = {
  boxes: {
    tableTalk: `
      hráč(?:i|e|ů|ům)?, postavy, vypravěč`,
    cue: 'nahlas, přečti, přečtěte',
    you: 'vás, vám, vidíte',
  },

  stats: {
    hitPoints: 'životy, životů, body výdrže',
    hitDice: 'životaschopnost',
    armour: 'obranné číslo, oč, třída zbroje, zbroj',
    morale: 'morálka',
    attacks: 'útok, útoky',
    damage: 'zranění',
    phrases: 'rychlost, pohyb',
    scores: 'síla, obratnost, odolnost',
    vitality: 'bo, výdrž',
    links: 'má, mají',
  },

  dice: {
    roll: 'hoď(?:te)?, hod',
    to: 'až',
    orMore: '(?:a|nebo) více',
    orLess: '(?:a|nebo) méně',
  },

  tables: {
    table: 'tabulka',
    random: String.raw`náhodn\p{L}+, setkání, zvěsti`,
    encounter: 'setkání',
    reaction: 'reakce',
    result: 'výsledek',
  },

  places: {
    beforeKey: 'místnost',
    holders: 'místnosti, lokace',
    beforeHolders: 'důležité',
    lastNouns: 'místnost, chodba, jeskyně, kaple, krypta, věž, komora, sklep, síň, zahrada',
    firstNouns: 'místnost, chodba, jeskyně, vchod, chrám, hostinec',
    surroundings: String.raw`dveře, dveřmi, stěn\p{L}*, podla[hz]\p{L}*, strop\p{L}*, místnost\p{L}*, chodb\p{L}*, schod\p{L}*`,
    levels: 'patro',
    divisions: 'kapitola',
    days: 'den',
    others: 'tabulka',
    people: 'postavy',
  },

  gmLabels: {
    initials: 'pj',
    notes: 'poznámk[ay]',
    forThe: 'pro',
    secrets: 'tajemství',
    tactics: 'taktika',
    players: 'hráči, hráčům',
    party: 'družina, postavy',
    conditions: 'pokud, jestliže',
  },

  maps: {
    map: 'map[ay]',
    floor: 'patro',
    players: 'hráče, hráči',
  },

  money: {
    gold: 'zl, zlaťáků',
    silver: 'stříbrňáků',
    copper: 'měďáků',
    experience: 'zkušeností',
    others: 'mincí',
    bareGold: 'zlatých',
    bareSilver: 'stříbrných',
  },
};
