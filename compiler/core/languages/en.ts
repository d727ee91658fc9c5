/** The model for the other languages: a list must be here before they can have it. */
export const english = {
  /** Labels in stat blocks. Up to `phrases` they are plain words, not patterns. */
  stats: {
    hitPoints: 'hit points, hit protection, hp, hps, health, hits, stamina, hit point, health points',
    hitDice: 'hit dice, hit die, hd',
    armour: 'armor class, armour class, ac, aac, armor, armour, defense, defence',
    morale: 'morale, ml',
    /** Other labels that a number follows. */
    scores:
      'thac0, thaco, xp, level, lvl, lv, cr, challenge, initiative, skill, str, dex, con, int, wis, wil, cha, ctrl, bloodied, fortitude, reflex, toughness, parry, agility, strength, dexterity, constitution, intelligence, wisdom, charisma, willpower, init',
    attacks: 'attacks, attack, att, atk, #at, attk',
    damage: 'damage, dmg, dam',
    /** Other labels that words may follow. */
    phrases: 'movement, move, mv, speed, saves, save, sv, alignment, al, special, size',
    /** Headings inside a stat block. */
    parts: String.raw`stats, statistics, stat ?block, (?:\p{L}+ )?(?:re)?actions, traits`,
    /** After an attack’s bonus. */
    toHit: 'to[ -]hit, to attack',
    /** Before a creature’s name. */
    articles: 'an?, the, this',
    /** Two to six, in order. */
    numbers: 'two, three, four, five, six',
    /** Hit points in a block that has no others. Too common to show that something is a stat block. */
    vitality: 'life, wounds, vitality, endurance, hearts, guard, gd',
    /** Stand beside numbers as stats do. */
    notStats:
      'dc, [gscep]p, ft, lbs?, [ap]m, ad, bc, pcs, npcs?, cost, price, value, weight, slots?, range, duration, page, room, area, day, north, south, east, west, [ns][ew]',
    /** Between a name and its stats in a sentence. */
    links:
      'ha(?:s|ve|d|ving), is, are, with, but, and, uses?, using, gains?, gets?, grants?, gives?, becomes?, each, all, both, only, now, also, who, which, that',
    /** No name starts or ends with one, nor with an article or a link. */
    notNames:
      'he, she, it, they, you, his, her, its, their, these, those, more, other, another, additional, further, some, several, of, by, to, in, on, at, as, or, if, for, from, treat, stats?, statistics, encounter, combat, note, total, average, normal',
    /** Inside a name of several capitals. */
    joins: 'of the, of, and, the',
    /** In a rank such as `3rd level fighter`. */
    level: 'level, lvl',
  },

  dice: {
    /** Tells the reader to roll, or names the die. */
    roll: 'rolls?, rolled, die$, dice',
    /** Between the ends of a range. */
    to: 'to, or',
    orMore: '(?:or|and) (?:more|higher|above|over|up)',
    orLess: '(?:or|and) (?:less|lower|below|under)',
    /** Tells the reader to roll on what follows, in the middle of a sentence. */
    rollOn:
      'roll (?:on|once|twice|or|for|to (?:see|determine|find)|below|randomly), (?:or|then) roll, at random, randomly',
  },

  tables: {
    table: 'table',
    /** Calls a list random. */
    random: 'random, wandering, encounters, rumou?rs, gossip, encounter table, rumou?r table',
    /** Names a table whose results are creatures. */
    encounter: 'encounters?, wandering, monsters?, creatures?',
    reaction: 'reactions?',
    /** A header that says nothing of its column. */
    result: 'results?',
    /** What numbered rows count when they are not rolls. */
    counted:
      'steps?, procedure, rules?, order, sequence, levels?, days?, hours?, rounds?, turns?, weeks?, minutes?, years?, players?, characters?, successes, dc, checks?, scores?, ages?, rooms?, areas?, pages?, cr, hd, depth, distance, contents',
    /** Says that a list is followed in order, whatever is rolled on the way. */
    steps: 'steps?, procedure, rules?, how to, initiative, contents',
  },

  places: {
    /** Stands before the key of an area: `Room 3`. */
    beforeKey: 'rooms?, areas?, hex, location, zone, chamber, cave, cavern, site',
    /** A heading or folder that holds areas. */
    holders: `
      rooms, areas, locations, places, hexes, chambers, sites, key, settlements, buildings, landmarks, districts,
      shops, locales, points of interest, gazetteer`,
    /** May stand before that, or before a word for people: `Notable Rooms`. */
    beforeHolders: `
      the, notable, keyed, key, important, main, major, minor, other, adventure, dungeon, map, room, area, hex,
      location`,
    articles: 'the, an?',
    /** Ends the part of a name that says what it is: `Hall of Kings`. */
    prepositions: 'of, in, on, at, to, from, with, for, under, by, beneath, below',
    /** What a place is, where that ends its name: `Turnip Store`. */
    lastNouns: String.raw`
      \p{L}*(?:rooms?|halls?|yards?|houses?|mill|woods?|lands|fields?|gate|bridge|tower|shop|keep|ways?(?<!away|aways)),
      abbey, airlock, base, cockpit, engineering, galley, infirmary, medbay, reactor, surgery, wards, academy, alcove, alley, altar, antechamber, apartments?, apothecary, aqueduct, archives?, arena,
      armou?ry, atrium, attic, bakery, balcony, bank, bar, barn, barracks, barrow, basement, bastion, baths?,
      battlements, bay, bazaar, beach, belfry, bog, brewery, brig, bunker, burrow, cabins?, cafe, camp, campsite,
      canal, canyon, castle, catacombs?, cathedral, caves?, caverns?, cells?, cellars?, cemetery, chambers?, chapel,
      chasm, church, cistern, citadel, city, clearing, cliffs?, clinic, cloisters?, closet, club, coast, corridors?,
      cottage, court, cove, crater, creek, crossing, crossroads, crypts?, deck, dell, den, desert, district, docks?,
      dormitory, dungeons?, emporium, entrance, entry, estate, factory, falls, farms?, farmstead, fen, ford, forests?,
      forge, fort, fortress, fountain, foyer, gallery, gaol, garage, gardens?, garrison, glade, glen, gorge, grotto,
      grove, hamlet, hangar, harbou?r, headquarters, hideout, hills?, hold, hollow, home, hospital, hotel, huts?, inn,
      island, isle, jail, junction, jungle, kennels?, kitchens?, lab, laboratory, lagoon, lair, lake, landing, larder,
      library, lobby, lodge, loft, lounge, manor, mansion, market, marketplace, marsh(?:es)?, mausoleum, maze,
      meadows?, mines?, moat, monastery, moors?, morgue, mound, mountains?, museum, nave, nest, nursery, oasis,
      observatory, offices?, orchard, ossuary, outpost, palace, pantry, park, parlou?r, pass, passages?, path, peak,
      pier, pits?, plains, plaza, pond, pool, porch, prison, pub, quarry, quarters?, ravine, refectory, residence,
      ridge, river, road, roof, rooftop, rotunda, ruins?, saloon, sanctuary, sanctum, school, sewers?, shacks?, shaft,
      shed, shore, shrine, smithy, spire, springs?, square, stables?, staircase, stairs?, stairwell, station, storage,
      store, stream, street, study, suite, summit, swamps?, tavern, temple, terrace, theat(?:re|er), thicket, throne,
      tombs?, town, trail, treasury, tunnels?, valley, vaults?, vestibule, vestry, village, warrens?, waterfall, well,
      wharf`,
    /** The same, where it starts the name: `Lake Sorrow`. */
    firstNouns: 'lake, mount, fort, castle, port, cape, isle, loch, suite',
    /** What a description of a place speaks of. */
    surroundings: String.raw`
      doors?, doorways?, walls?, floors?, ceilings?, rooms?, chambers?, corridors?, passages?, stairs?, windows?,
      tunnels?, north\p{L}*, south\p{L}*, east(?:ern)?, west(?:ern)?, corners?, pillars?, shelves, entrance, smells?,
      lit, building, path`,
    exits: 'exits?, connections, leads to',
    map: 'maps?, floorplans?, battlemaps?',
    levels: 'levels?, floors?, deck, storey, wing',
    scenes: 'scene',
    /** Stands before a number that is not an area’s: `Part 2`, `March 4`. */
    divisions: `
      part, chapter, act, episode, book, section, appendix, session, day, night, week, year, hour, round, turn, phase,
      stage, wave, step, tier, rank, option, table, figure, handout, version, release, v, rule, page, tip, clue, hook,
      rumou?r, quest, event, ending, player, dc, cr, january, february, march, april, may, june, july, august,
      september, october, november, december`,
    /** The same, for what may come to pass. */
    outcomes: 'outcome, scenario, result, choice, solution, approach, question, answer, example',
    /** May follow its number too: `2nd Day`. */
    days: 'days?, nights?',
    /** A heading or folder over things that are not places. */
    others: `
      rumou?rs?, random, wandering, hooks?, steps?, setup, preparation, procedures?, instructions, rules, how, tips,
      advice, changelog, changes, history, versions?, timeline, contents, credits, references, questions, faq, goals,
      objectives, clues, secrets, events, tables?, treasures?, loot, items, spells, npcs, characters, monsters,
      bestiary, foes, enemies, factions, rewards, endings, journals?, diary, sessions, lore, quests, handouts, outcomes, options, summary, synopsis`,
    /** A heading beside the places that is about them all. */
    legend: 'legend, format, template, conventions, abbreviations, general features, encounters',
    /** The whole name of a part of a book. */
    chapters: `
      intro, introduction, foreword, overview, background, summary, synopsis, hooks, setup, conclusion, aftermath,
      epilogue, prologue, appendix, npcs, bestiary, credits, rumou?rs`,
    /** Headings that a vault’s templates give every note. */
    noteParts: 'description, appearance, details, notes, about, profile, info, general, bio',
    /** Headings inside a room. */
    roomParts: 'treasure, loot, developments?, tactics, creatures, traps?, features',
    /** The way in to a folder of notes. */
    frontPage:
      'readme, index, home(?: ?page)?, start(?: here)?, welcome, contents, dashboard, moc, main, notes, source',
    /** A note’s `type` or tag that calls it a place. */
    kinds: 'place, settlement, town, village, city, building, shop, tavern, landmark, poi',
    /** A heading, folder or tag for people. */
    people: `
      npcs?, non-? ?player characters, characters?, people, persons?, personalities, cast, dramatis personae,
      suspects?, witnesses, villagers, townsfolk, residents, inhabitants, servants, allies, villains`,
    /** A heading over things that the players may find out. */
    clues: 'clues?, secrets, revelations, evidence',
    /** A property of a note that names its picture. */
    portrait: 'portrait, image, img, picture, photo, avatar, art, cover',
  },

  gmLabels: {
    /** What the person who runs the game is called. Never the start of anything read aloud. */
    initials: 'gm, dm',
    /** The same in full. */
    titles: String.raw`(?:game|dungeon)\s?masters?, referees?`,
    /** These also name people in the story, so they count only beside a word such as "note". */
    roles: 'warden, keeper, judge, narrator, storyteller, designer, author',
    /** Beside one of those, or as a label by itself. */
    notes: 'notes?, tips?, info(?:rmation)?, advice',
    /** Only beside one of those. */
    only: 'only, eyes',
    /** Between the two: `Note for the referee`. */
    forThe: 'for, to, the',
    /** Before a word for notes: `Tactical notes`. */
    kinds: `
      tactical, combat, battle, encounter, design, running, role-?play(?:ing)?, rp, scaling, balance, pacing,
      playtest, conversion, rules?, plot, story, side`,
    /** A label for what the players must not know. */
    secrets: 'secrets?, spoilers?, developments?',
    /** A whole heading over what the players must not know. */
    truths: String.raw`
      (?:the |\p{L}+['’]s )?secrets?(?: (?:and|&) \p{L}+)?, spoilers?, (?:the )?(?:truth|solution),
      what(?:['’]s| is)? really \p{L}+(?: on)?, behind the (?:scenes|screen)`,
    /** Tells the GM to keep back what it stands beside. */
    warnings: `
      (?:do not|don['’]t) (?:read|show|share|reveal)(?: this)?(?: aloud| out(?: loud)?)?(?: (?:to|with) (?:the )?players)?,
      not for (?:the )?players`,
    /** A label, or a heading, for how foes behave. */
    tactics: 'tactics, strategy',
    /** Other labels for what the GM has prepared. */
    preparation: 'traps?, treasures?, hidden, solution, clues?, rules?, rulings?',
    /** Labels that are usually the GM’s, but might open a handout. */
    topics: String.raw`
      overview, background, summary, synopsis, (?:adventure |plot )?hooks?, scaling, adjusting, running,
      role-?playing, optional, variant, sidebar, behind the (?:scenes|screen), (?:the )?truth,
      what(?:['’]s| is)? really \p{L}+, motivations?, morale, loot, rewards?, answer, hints?, trigger, consequences?,
      on (?:a )?(?:success|failure), nb, todo, important, reminder, pro ?tip`,
    /** Tells the GM to read what follows. */
    cues: `
      read(?: this| the following)?[ -](?:aloud|out(?: loud)?)(?: to the players)?, read to (?:the )?players,
      boxed text, box text`,
    /** Before the number that a check must reach. */
    difficulty: 'dc, tn, difficulty(?: class)?, target number',
    /** A roll that the rules call for. */
    checks: String.raw`
      saving throws?, \d+ hit points, (?:perception|investigation|insight|stealth|athletics|arcana) \(?\d\d,
      saves? (?:vs|versus), passive (?:perception|insight|wisdom),
      (?:str|dex|con|int|wis|wil|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|ability|skill|perception|investigation|insight|stealth|athletics|acrobatics|arcana|persuasion|deception|survival|morale|reaction|sanity|luck)\)? (?:checks?|saves?|tests?|rolls?),
      \d[ -]in[ -]\d+ chance, \d+ ?% chance`,
    /** The people at the table, whom nothing in the story knows of. */
    players: `
      (?:the|your|each|any) players?(?! of ), (?:a|one) player (?:who|asks|tries|wants|can|may), player characters?,
      n?pcs?, the (?:gm|dm)`,
    /** Their characters, who may be named in read-aloud text. */
    party: 'party, characters?, adventurers, heroes, group, investigators, players?',
    /** Before those, in what the GM is to watch for: `If the party`. */
    conditions: 'if, when, once, unless, should, in case',
    /** Said to whoever runs the game. */
    advice: String.raw`
      (?:this|the) (?:one-shot|module|scenario), one-shot adventure, this (?:encounter|adventure) (?:is|can|assumes),
      see (?:area|room|page|appendix|chapter|p\.), stat ?blocks?,
      if (?:questioned|attacked|interrogated|searched|defeated|disturbed|threatened|asked|captured)(?=[,.:]),
      if (?:asked|questioned|pressed) about, (?<=\()(?:s?he|they)(?:['’]s|['’]re| is| are) lying,
      (?<=\()(?:(?:this is )?a lie|lying|true|false)(?=[.)]),
      (?:characters?|anyone) (?:who )?(?:succeeds?|fails?), (?:characters|party) (?:can|may|must|might|should)`,
    /** Words of the rules that a story may use too. It takes two to count. */
    rules: String.raw`
      (?:re-?)?roll(?! of ), damage, \d+ (?:rounds?|turns?), per (?:round|turn), hit points, xp, cr,
      encounters?, rules?, sessions?, campaign, (?:dis)?advantage on, (?:pp?\.|page) ?\d+, traps?, secret doors?,
      secretly, feel free, if you (?:want|wish|prefer), table results?, the characters`,
  },

  /** For telling a PDF's boxes apart. */
  boxes: {
    /** Said of the game, and so never read aloud. */
    tableTalk: `
      players?, (?:the|player|a|each|any) characters?(?! of), the party, (?:game|dungeon) ?masters?, referee, saving throws?,
      hit points, ability checks?, this (?:adventure|module|scenario|encounter), the answer is, sessions?, campaigns?`,
    /** Announces text to be read aloud. */
    cue: 'read aloud, read out, read (?:or paraphrase )?the following, read this, read to (?:the )?players, paraphrase, boxed text',
    /** Speaks to the players. */
    you: 'you, your',
  },

  maps: {
    /** In a picture's file name or caption, or in the heading above it. */
    map: 'maps?, (?:battle|dungeon|hex|area|world|gm|dm|player)maps?, floorplans?',
    floor: 'levels?, lvl, floors?, plans?',
    players: 'player(?:s|map)?, pcs?, unlabell?ed, unkeyed',
    gm: '[gd]m(?:map)?, referee, warden, keeper, judge, master, keyed, labell?ed, secrets?',
    handout: 'handouts?',
    /** As in `not for players`. */
    denial: 'not, no, never',
    /** What tells nothing about which map it is. */
    filler: 's, the, of, for, version, view, copy',
    /** A picture so named is not searched for keys. */
    notMap: 'portraits?, tokens?, cover, logo, banner, icon, avatar, illustration, npc',
  },

  money: {
    /** The first entry of each coin is its name in the totals. */
    gold: 'gp, gps, g\\.p, gold (?:pieces?|coins?), pieces of gold',
    silver: 'sp, sps, s\\.p, silver (?:pieces?|coins?), pieces of silver',
    copper: 'cp, cps, c\\.p, copper (?:pieces?|coins?), coppers',
    electrum: 'ep, electrum (?:pieces?|coins?)',
    platinum: 'pp, platinum (?:pieces?|coins?)',
    experience: 'xp, experience points',
    /** Each is a coin of its own, under the name that the author gives it. */
    others: 'coins, credits, crowns, ducats, florins, guilders, groats, shillings, pennies, pence, dollars, pips',
    /** These name a coin in `80 gold each`, but not in `3 gold rings`. */
    bareGold: 'gold, g',
    bareSilver: 'silver',
    bareCopper: 'copper',
    afterBare:
      'a, an, and, apiece, as, at, each, for, from, if, in, of, on, or, per, plus, reward, to, total, up, worth',
    /** Other languages' short names that are something else in English. */
    lookalikes: '[gs]m, p[acdo], m[or], [gksz]s',
  },
};
