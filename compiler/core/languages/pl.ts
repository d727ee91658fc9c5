import type { Language } from './language';

export const polish: Language = {
  boxes: {
    tableTalk: `
      gracz(?:e|y|om)?, mistrz gry`,
    cue: 'na głos, przeczytaj',
    you: 'was, wam, widzicie',
  },

  stats: {
    hitPoints: 'punkty wytrzymałości, pw, punkty życia, pż, żywotność',
    hitDice: 'kw',
    armour: 'klasa pancerza, pancerz',
    attacks: 'atak',
    damage: 'obrażenia, obrażeń',
    phrases: 'szybkość',
    scores: 'sił, zre, zrę, siła, zręczność',
    vitality: 'ochr, ochrona',
    links: 'ma, mają',
  },

  dice: {
    roll: 'rzu[tć]',
    to: 'do',
    orMore: 'lub więcej',
    orLess: 'lub mniej',
  },

  tables: {
    table: 'tabela',
    random: String.raw`losow\p{L}+, spotkania, plotki`,
    encounter: 'spotkani[ae], potwory',
    reaction: 'reakcj[ae]',
  },

  places: {
    beforeKey: 'pokój, komnata, pomieszczenie, lokacja, obszar',
    holders: 'pokoje, komnaty, pomieszczenia, lokacje',
    firstNouns: 'komnata, pokój, korytarz, jaskinia, wieża, świątynia, karczma, kuchnia, piwnica, krypta, wejście',
    surroundings: String.raw`drzwi, ścian\p{L}*, podłog\p{L}*, korytarz\p{L}*, schody`,
    exits: 'wyjści[ae]',
    levels: 'poziom, piętro',
    divisions: 'część, rozdział, dzień, krok',
    others: 'zahaczki, haczyki, plotki, losowe, zasady',
    chapters: 'wstęp',
    people: 'postacie',
    clues: 'wskazówki, sekrety',
  },

  gmLabels: {
    initials: 'mg',
    titles: String.raw`mistrz\p{L}*\sgry`,
    notes: 'uwag[ai], notatk[ai]',
    forThe: 'dla',
    secrets: String.raw`sekret\p{L}*, tajemnic[ae]`,
    tactics: 'taktyka',
    preparation: 'pułapka, rozwiązanie, skarby?',
    cues: 'do przeczytania(?: graczom)?, przeczytaj (?:graczom|na głos)',
    difficulty: 'st',
    checks: String.raw`rzut\p{L}* obronn\p{L}+`,
    players: 'gracz(?:e|y|om)',
    party: 'drużyna, bohaterowie, postacie',
    conditions: 'jeśli, jeżeli',
  },

  maps: {
    map: 'map[ay]',
    floor: 'poziom',
    players: 'gracz[ey]',
  },

  money: {
    gold: 'sz, sztuki? złota, złotych monet',
    silver: 'ss, sztuki? srebra, srebrnych monet',
    copper: 'sm, sztuki? miedzi, miedziaków',
    experience: 'pd, punktów doświadczenia',
    others: 'monet, koron',
  },
};
