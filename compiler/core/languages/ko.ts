import type { Language } from './language';

export const korean: Language = {
  places: {
    beforeKey: '방',
  },

  money: {
    gold: '골드, 금화',
    silver: '실버, 은화',
    copper: '동화',
  },
};
