import type { Language } from './language';

export const chinese: Language = {
  places: {
    beforeKey: '房间, 区域',
    holders: '房间, 地点',
    map: '地图',
    divisions: '话',
    people: '人物',
  },

  gmLabels: {
    titles: '主持人, 守秘人',
    notes: '备注, 提示',
    secrets: '秘密',
    tactics: '战术',
    difficulty: '难度',
  },

  maps: {
    map: '地图, 地圖',
  },

  money: {
    gold: '金币, 金幣, 枚金[币幣]',
    silver: '银币, 銀幣, 枚[银銀][币幣]',
    copper: '铜币, 銅幣, 枚[铜銅][币幣]',
  },
};
