import type { Language } from './language';

export const french: Language = {
  boxes: {
    tableTalk: `
      joueurs?, joueuses?, (?:les|des|aux) personnages, meneur, jets? de, points de vie, ce scénario, la réponse est`,
    cue: 'à voix haute, à haute voix, lisez',
    you: 'vous, votre, vos',
  },

  stats: {
    hitPoints: 'points de vie, pv, pdv',
    hitDice: 'dés de vie, dv',
    armour: "classe d'armure, classe d’armure, armure, ca",
    morale: 'moral',
    attacks: 'attaque, attaques',
    damage: 'dégâts',
    phrases: 'vitesse, taille, déplacement',
    toHit: '(?:pour|au) toucher',
    articles: 'une?, les?, la',
    numbers: 'deux, trois, quatre, cinq, six',
    scores: 'force, dextérité, volonté, niveau',
    vitality: 'pc, vie, endurance, santé',
    notStats: 'dd, po, prix, coût, poids, salle',
    links: 'a, ont, est, sont, avec, et, mais, possède, chacun',
    notNames: 'ils?, elles?, autres?, de, du',
    joins: 'de la, de, du, des',
    level: 'niveau',
    parts: 'caractéristiques',
  },

  dice: {
    roll: 'jet, lance[zr]?, dés?',
    to: 'à',
    orMore: 'ou plus',
    orLess: 'ou moins',
    rollOn: 'au hasard, tirez',
  },

  tables: {
    random: 'aléatoires?, rencontres, rumeurs, errants',
    encounter: 'rencontres?, monstres?',
    reaction: 'réactions?',
    result: 'résultat',
    counted: 'étapes?, niveaux?, jours?, heures?',
    steps: 'étapes, règles',
  },

  places: {
    beforeKey: 'salle, pièce, chambre, lieu',
    holders: 'salles, pièces, lieux, zones',
    beforeHolders: 'les',
    articles: 'le, la, les, l',
    prepositions: 'de, du, des, d, au, aux',
    firstNouns: `
      salles?, chambres?, cuisines?, entrée, caves?, couloirs?, crypte, tour, grottes?, cavernes?, temple, chapelle,
      église, auberge, taverne, forêt, bois, pont, moulin, cour, jardins?, bibliothèque, grenier, escaliers?, village,
      marais, lac, château, manoir, maison, bureau, salon, cellules?, ruines?, tombeau, cimetière, forge, écuries?,
      sanctuaire, marché, clairière`,
    surroundings: 'portes?, murs?, plafond, pièce, salle, couloir, escalier, fenêtres?, nord, sud, ouest',
    exits: 'sorties?, issues',
    map: 'cartes?',
    levels: 'niveau, étage, rez-de-chaussée',
    scenes: 'scène',
    divisions: 'partie, chapitre, acte, annexe, jour, étape, tableau',
    others: 'accroches, ennemis, rumeurs, aléatoires?, étapes, règles, préparation, sommaire',
    legend: 'légende',
    chapters: 'contexte, résumé',
    people: 'pnjs?, personnages, protagonistes, habitants',
    clues: 'indices',
  },

  gmLabels: {
    initials: 'mj, md',
    titles: String.raw`meneur, maître\sd[ue]\s(?:jeu|donjon)`,
    roles: 'gardien',
    notes: 'remarques?, conseils?',
    forThe: 'pour, le, du, au',
    truths: 'la vérité',
    secrets: 'développements?',
    tactics: 'tactiques?',
    preparation: 'pièges?, trésors?, règles?',
    topics: 'contexte, résumé, récompenses?',
    cues: '(?:à lire|lire|lisez)(?: à (?:voix haute|haute voix)| aux joueurs)',
    difficulty: 'dd, difficulté',
    checks: `
      jets? de (?:sauvegarde|force|dextérité|constitution|sagesse|charisme|perception),
      (?:tests?|sauvegarde) de (?:for|dex|vol|force|dextérité|sagesse|perception)`,
    players: '(?:les|aux|vos|des) joueu(?:rs|ses), pn?js?',
    party: 'groupe, personnages?, héros, aventuriers',
    conditions: 'si',
    advice: 'voir (?:salle|zone|page|annexe), ce scénario',
    rules: String.raw`lancez, dégâts, \d+ (?:rounds?|tours?), points de vie, règles?`,
  },

  maps: {
    map: 'cartes?',
    floor: 'étage, niveau',
    players: 'joueurs?, pjs?',
    gm: 'mj',
    denial: 'pas',
    filler: 'pour, de',
    notMap: 'couverture',
  },

  money: {
    gold: "po, pièces? d['’]or",
    silver: "pa, pièces? d['’]argent",
    copper: 'pc, pièces? de cuivre',
    experience: "px, points d['’]expérience",
    others: 'écus, couronnes, deniers',
  },
};
