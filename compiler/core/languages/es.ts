import type { Language } from './language';

export const spanish: Language = {
  boxes: {
    tableTalk: `
      jugador(?:a|as|es)?, (?:los|tus) personajes, tiradas?, puntos de (?:golpe|vida), (?:la|esta) aventura, la respuesta es, si quieres`,
    cue: 'en voz alta, lee lo siguiente',
    you: 'os, vosotr[oa]s, vuestr[oa]s?, veis',
  },

  stats: {
    hitPoints: 'puntos de golpe, puntos de vida, pg',
    hitDice: 'dados de golpe, dg, dados de vida',
    armour: 'clase de armadura, armadura, ca, defensa',
    morale: 'moral',
    scores: 'fue, des, vol, fuerza, destreza, voluntad, nivel',
    attacks: 'ataque, ataques',
    damage: 'daño',
    phrases: 'velocidad, tamaño, movimiento',
    parts: 'acciones, estadísticas',
    toHit: 'al? (?:impactar|ataque)',
    articles: 'una?, unos, el, la, los, las',
    numbers: 'dos, tres, cuatro, cinco, seis',
    vitality: 'vida, salud, aguante',
    notStats: 'cd, m[opc], precio, coste, peso',
    links: 'tienen?, es, son, con, y, pero',
    notNames: 'otr[oa]s, más',
    joins: 'del',
    level: 'nivel',
  },

  dice: {
    roll: 'tira[dr]?, tirada, lanza, dados?',
    to: 'a',
    orMore: '[oy] más',
    orLess: 'o menos',
    rollOn: 'al azar, tira en',
  },

  tables: {
    table: 'tabla',
    random: 'aleatori[oa]s?, azar, encuentros, rumores, errantes',
    encounter: 'encuentros?, monstruos?',
    reaction: 'reacci[oó]n(?:es)?',
    result: 'resultado',
    counted: 'pasos?, nivel(?:es)?, días?, horas?',
    steps: 'pasos, reglas',
  },

  places: {
    beforeKey: 'sala, área, zona, habitación, lugar, estancia, cámara',
    holders: 'salas, áreas, zonas, habitaciones, lugares, localizaciones, ubicaciones, estancias',
    beforeHolders: 'los, las',
    articles: 'el, la, los, las',
    prepositions: 'de, del, en',
    firstNouns: `
      salas?, salón, cocinas?, entrada, cripta, cámara, cuevas?, caverna, torre, templo, capilla, iglesia, posada,
      taberna, bosque, puente, molino, patio, jardín, biblioteca, sótano, pasillo, escaleras?, aldea, pueblo, pantano,
      lago, castillo, mansión, casa, despacho, celdas?, ruinas, tumba, cementerio, herrería, establos?, santuario,
      mercado, plaza, puerto, playa, tienda, guarida, habitación, dormitorios?, almacén, bodega`,
    surroundings:
      'puertas?, pared(?:es)?, suelo, techo, sala, habitación, pasillo, escaleras?, ventanas?, norte, oeste',
    exits: 'salidas?',
    map: 'mapas?',
    levels: 'nivel, piso, planta',
    scenes: 'escena',
    divisions: 'parte, capítulo, acto, día, paso, fase, tabla, sesión',
    outcomes: 'opción, pregunta, resultado',
    days: 'día',
    others: 'ganchos, enemigos, rumores, aleatori[oa]s?, pasos, reglas, preparación, índice, eventos',
    legend: 'leyenda',
    chapters: 'introducción, trasfondo, resumen, conclusión',
    people: 'pnjs?, personajes, sospechosos, habitantes',
    clues: 'pistas, secretos',
    portrait: 'imagen, retrato',
  },

  gmLabels: {
    initials: 'dj',
    titles: String.raw`director\sde\sjuego`,
    roles: 'narrador, m[aá]ster, guardián',
    notes: 'notas?, consejos?',
    forThe: 'para, el, del, al',
    truths: 'secretos?, la verdad',
    secrets: 'secret[oa]s?, desarrollos?',
    tactics: 'tácticas',
    preparation: 'trampas?, tesoros?, reglas?, solución',
    topics: 'trasfondo, resumen, recompensas?, opcional',
    cues: '(?:para )?leer? en voz alta',
    difficulty: 'cd, dificultad',
    checks: 'tiradas? de, pruebas? de (?:fuerza|destreza|sabiduría|percepción|habilidad)',
    players: '(?:l[oae]s|tus) jugador[ae]s, pn?js?',
    party: 'grupo, personajes?, héroes, aventureros',
    conditions: 'si',
    advice: '(?:ver|véase) (?:sala|área|página|apéndice), esta aventura',
    rules: String.raw`
      tiradas?, daño, \d+ (?:asaltos?|turnos?), puntos de (?:vida|golpe), reglas?, encuentros?,
      si (?:quieres|prefieres), partida, sesión`,
  },

  maps: {
    map: 'mapas?',
    floor: 'planos?, planta, nivel',
    players: 'jugador(?:es)?',
    gm: 'dj',
    filler: 'para',
    notMap: 'retrato, portada',
  },

  money: {
    gold: 'po, (?:piezas?|monedas?) de oro',
    silver: 'pp, (?:piezas?|monedas?) de plata',
    copper: 'pc, (?:piezas?|monedas?) de cobre',
    experience: 'puntos de experiencia',
    others: 'monedas, ducados, reales, coronas',
  },
};
