import type { Language } from './language';

export const hungarian: Language = {
  places: {
    beforeKey: 'terem, szoba',
  },

  gmLabels: {},

  maps: {
    map: 'térkép(?:ek)?',
  },

  money: {
    gold: 'aranytallér, aranyat',
    silver: 'ezüsttallér, ezüstöt',
    copper: 'rézgaras, rezet',
    experience: 'tapasztalati pont',
    bareGold: 'arany',
    bareSilver: 'ezüst',
  },
};
