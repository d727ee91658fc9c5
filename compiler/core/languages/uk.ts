import type { Language } from './language';

export const ukrainian: Language = {
  places: {
    beforeKey: 'кімната',
    holders: 'кімнати, локації',
    levels: 'рівень',
    people: 'персонажі',
  },

  gmLabels: {
    notes: 'примітка',
    secrets: 'таємниця',
    players: 'гравці, гравцям',
    conditions: 'якщо',
  },

  maps: {
    map: 'мап[аи], карти',
    floor: 'рівень, поверх',
    players: String.raw`гравц\p{L}+`,
  },

  money: {
    gold: 'зм, золот(?:их|і) монети?',
    silver: 'срібних монет, срібні монети',
    copper: 'мідних монет, мідні монети',
    experience: 'досвіду',
    others: 'монети',
  },
};
