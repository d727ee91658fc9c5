import type { Language } from './language';

export const italian: Language = {
  boxes: {
    tableTalk: `
      giocator[ei], (?:i|ai|dei) personaggi, tir[oi] salvezza, punti ferita, la risposta è`,
    cue: 'ad alta voce, leggi',
    you: 'voi, vi, vostr[oaie], vedete',
  },

  stats: {
    hitPoints: 'punti ferita, pf',
    hitDice: 'dadi vita',
    armour: "classe armatura, armatura, ca, classe d'armatura, classe di armatura",
    attacks: 'attacco, attacchi',
    damage: 'danni, danno',
    phrases: 'velocità, taglia, movimento',
    parts: 'azioni',
    articles: 'il, la, una?',
    numbers: 'due, tre, quattro, cinque, sei',
    scores: 'forza, destrezza, volontà, livello',
    vitality: 'vita, salute',
    links: 'ha, hanno, è, sono, con, e',
    notNames: 'altr[ie]',
    joins: 'di, della',
    level: 'livello',
  },

  dice: {
    roll: 'tiro, lancia',
    to: 'a',
    orMore: 'o più',
    orLess: 'o meno',
  },

  tables: {
    table: 'tabella',
    random: 'casual[ie], incontri, dicerie, erranti',
    encounter: 'incontr[io], mostri',
    reaction: 'reazion[ei]',
  },

  places: {
    beforeKey: 'stanza, luogo',
    holders: 'stanze, luoghi, aree',
    beforeHolders: 'le, i',
    articles: 'il, lo, la, le, gli',
    prepositions: 'di, del, della, dei',
    firstNouns: `
      stanza, sala, salone, cucina, ingresso, cripta, grotta, caverna, torre, tempio, cappella, chiesa, locanda,
      taverna, bosco, foresta, ponte, mulino, cortile, giardino, biblioteca, cantina, corridoio, villaggio, palude,
      castello, rovine, cimitero, piazza`,
    surroundings: 'pareti, pavimento, soffitto, stanza, corridoio, finestr[ae], ovest',
    exits: 'uscit[ae]',
    map: 'mappa',
    levels: 'livello, piano',
    scenes: 'scena',
    divisions: 'capitolo, atto, giorno, tabella',
    others: 'agganci, spunti, dicerie, voci, casuali, regole',
    chapters: 'introduzione, conclusione',
    people: 'personaggi',
    clues: 'indizi, segreti',
  },

  gmLabels: {
    forThe: 'per, il',
    truths: 'segret[oi], la verità',
    secrets: 'segret[oi], svilupp[oi]',
    tactics: 'tattic[ah]e?',
    preparation: 'trappol[ae], regol[ae], soluzione, tesor[oi]',
    cues: '(?:da leggere|leggi|leggere) (?:ad alta voce|ai giocatori), da leggere',
    difficulty: 'cd, difficoltà',
    checks: 'tir[oi] salvezza, prova di (?:forza|destrezza|saggezza|percezione)',
    players: '(?:i|ai|dei) giocatori',
    party: 'gruppo, personaggi, eroi, avventurieri, pg',
    conditions: 'se',
    rules: 'danni, punti ferita, regol[ae]',
  },

  maps: {
    map: 'mapp[ae]',
    floor: 'livello',
    players: 'giocatori',
    notMap: 'ritratto, copertina',
  },

  money: {
    gold: "mo, monet[ae] d['’]oro",
    silver: "monete d’argento, monet[ae] d['’]argento",
    copper: 'mr, monet[ae] di rame',
    experience: 'punti esperienza',
    others: 'monete, fiorini, ducati',
  },
};
