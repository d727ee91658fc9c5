import type { Language } from './language';

export const finnish: Language = {
  places: {
    beforeKey: 'huone',
    holders: 'huoneet',
  },

  gmLabels: {},

  maps: {
    map: 'kartta, kartat',
  },

  money: {
    gold: 'kultarahaa, kultakolikkoa',
    silver: 'hopearahaa, hopeakolikkoa',
    copper: 'kuparirahaa, kuparikolikkoa',
    experience: 'kokemuspistettä',
    others: 'kolikkoa',
  },
};
