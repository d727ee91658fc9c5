import type { Language } from './language';

export const swedish: Language = {
  boxes: {
    tableTalk: `
      spelarna, rollpersonerna, spelledaren?`,
    cue: 'läs upp, läs högt',
    you: 'ni, er',
  },

  stats: {
    hitPoints: 'kp',
  },

  dice: {
    roll: 'slå',
  },

  tables: {
    table: 'tabell',
    random: String.raw`slump\p{L}+, rykten`,
  },

  places: {
    beforeKey: 'rum',
    holders: 'platser',
    map: 'karta',
    levels: 'våning',
    divisions: 'del',
    others: 'rykten',
    people: 'personer',
    clues: 'ledtrådar',
  },

  gmLabels: {
    titles: String.raw`spelledar\p{L}+`,
    secrets: String.raw`hemlig\p{L}*`,
    players: 'spelarna, rollpersonerna',
    checks: 'räddningsslag',
  },

  maps: {
    map: 'karta, kartor',
    floor: 'våning',
    players: 'spelare',
  },

  money: {
    gold: 'gm, guldmynt',
    silver: 'sm, silvermynt',
    copper: 'km, kopparmynt',
    experience: 'erfarenhetspoäng',
    others: 'mynt',
  },
};
