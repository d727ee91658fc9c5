import type { Language } from './language';

export const dutch: Language = {
  boxes: {
    tableTalk: `
      spelers?, de personages, spelleider`,
    cue: 'voorlezen, hardop',
    you: 'jullie',
  },

  stats: {
    hitPoints: 'levenspunten',
  },

  dice: {
    roll: 'worp',
  },

  tables: {
    table: 'tabel',
    random: 'willekeurige?, ontmoetingen, geruchten',
    encounter: 'ontmoeting(?:en)?',
  },

  places: {
    beforeKey: 'kamer, ruimte',
    holders: 'kamers, locaties',
    beforeHolders: 'de',
    lastNouns: String.raw`\p{L}*(?:kamer|zaal|kelder|toren), keuken, herberg`,
    exits: 'uitgangen',
    map: 'kaart, plattegrond',
    levels: 'verdieping',
    divisions: 'deel, hoofdstuk, dag, stap',
    others: 'geruchten',
    people: 'personages',
    clues: 'aanwijzingen',
  },

  gmLabels: {
    titles: 'spelleider',
    notes: 'opmerking',
    players: 'de spelers',
    checks: 'reddingsworp',
    initials: 'sm',
  },

  maps: {
    map: 'kaart, plattegrond',
    floor: 'verdieping',
    players: 'spelers?',
  },

  money: {
    gold: 'gs, goudstukken',
    silver: 'zs, zilverstukken',
    copper: 'ks, koperstukken',
    experience: 'ervaringspunten',
    others: 'munten, florijnen',
  },
};
