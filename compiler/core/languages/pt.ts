import type { Language } from './language';

export const portuguese: Language = {
  boxes: {
    tableTalk: `
      jogador(?:a|as|es)?, os personagens, pontos de vida, (?:a|esta) aventura, a resposta é`,
    cue: 'em voz alta, leia',
    you: 'vocês',
  },

  stats: {
    hitPoints: 'pontos de vida, pv',
    hitDice: 'dados de vida, dv',
    armour: 'classe de armadura, armadura, ca, defesa',
    attacks: 'ataque, ataques',
    damage: 'dano',
    parts: 'ações',
    articles: 'uma?',
    scores: 'força, vontade, nível',
    phrases: 'tamanho, deslocamento',
    vitality: 'vida, saúde',
    links: 'tem, têm, com',
    notNames: 'outr[oa]s',
    joins: 'do, da',
  },

  dice: {
    roll: 'role, rolagem',
    to: 'a',
    orMore: 'ou mais',
    orLess: 'ou menos',
  },

  tables: {
    table: 'tabela',
    random: 'aleatóri[oa]s?, encontros, boatos',
    encounter: 'encontros?',
    reaction: 'reaç(?:ão|ões)',
    result: 'resultado',
  },

  places: {
    beforeKey: 'aposento, local',
    holders: 'locais',
    beforeHolders: 'os, as',
    articles: 'o, os, as',
    prepositions: 'do, da, dos, das',
    firstNouns: `
      salão, cozinha, câmara, quarto, corredor, caverna, gruta, capela, igreja, estalagem, floresta, ponte, moinho,
      pátio, jardim, porão, vila, pântano, castelo, ruínas, cemitério, praça, covil`,
    surroundings: 'portas?, chão, teto, corredor, escadas?, janelas?, leste',
    exits: 'saídas?',
    levels: 'nível, andar',
    scenes: 'cena',
    divisions: 'ato, dia, passo, tabela, sessão',
    others: 'inimigos, aleatóri[oa]s?, passos, regras',
    chapters: 'introdução, conclusão',
    people: 'personagens',
    clues: 'segredos',
  },

  gmLabels: {
    roles: 'mestre',
    notes: 'dicas?',
    forThe: 'para, o, do',
    truths: 'segredos?, a verdade',
    secrets: 'segredos?, desenvolvimentos?',
    tactics: 'táticas',
    preparation: 'armadilhas?, tesouros?, regras?',
    cues: '(?:para )?(?:leia|ler) em voz alta',
    difficulty: 'cd, dificuldade',
    checks: 'testes? de (?:resistência|força|destreza|sabedoria|percepção)',
    players: '(?:os|aos|seus) jogadores',
    party: 'grupo, personagens, heróis, aventureiros',
    conditions: 'se, caso',
    rules: 'dano, pontos de vida, regras?',
  },

  maps: {
    map: 'mapas?',
    floor: 'nível',
    players: 'jogador(?:es)?',
    gm: 'mestre',
    notMap: 'capa',
  },

  money: {
    gold: 'po, (?:peças?|moedas?) de ouro',
    silver: 'pp, (?:peças?|moedas?) de prata',
    copper: 'pc, (?:peças?|moedas?) de cobre',
    experience: 'pontos de experiência',
    others: 'moedas',
  },
};
