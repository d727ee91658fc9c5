// One made-up monster in each format of bestiary.
const SCORES = { strength: 16, dexterity: 14, constitution: 12, intelligence: 3, wisdom: 10, charisma: 5 };
const prefixed = (prefix) => Object.fromEntries(Object.entries(SCORES).map(([name, score]) => [prefix + name, score]));
const record = (model, pk, fields) => ({ model: `api_v2.${model}`, pk, fields });
const BITE = 'Melee Attack Roll: +5, reach 5 ft. 7 (1d8 + 3) Piercing damage, and the target has the Prone condition.';

export const open5e = (name = 'Bog Heron') => ({
  'Creature.json': JSON.stringify(
    [name, 'Reed Lurker'].map((one) =>
      record('creature', one, {
        name: one,
        document: 'fen',
        size: 'large',
        type: 'beast',
        armor_class: 13,
        hit_points: 26,
        hit_dice: '4d10 + 4',
        walk: 20,
        fly: 50,
        ...prefixed('ability_score_'),
        saving_throw_strength: 3,
        saving_throw_dexterity: 4,
        skill_bonus_stealth: 4,
        challenge_rating: '0.500',
      }),
    ),
    null,
    1,
  ),
  'CreatureAction.json': JSON.stringify([
    record('creatureaction', 1, {
      parent: name,
      name: 'Shriek',
      desc: 'It casts Mire.',
      order_in_statblock: 1,
      uses_type: 'RECHARGE_ON_ROLL',
      uses_param: 5,
    }),
    record('creatureaction', 2, { parent: name, name: 'Beak', desc: BITE, order_in_statblock: 0 }),
    record('creatureaction', 3, {
      parent: name,
      name: 'Flap',
      desc: 'It rises.',
      action_type: 'REACTION',
      uses_type: 'PER_DAY',
      uses_param: 2,
    }),
  ]),
  'CreatureTrait.json': JSON.stringify([
    record('creaturetrait', 1, { parent: name, name: 'Still', desc: 'It passes for a reed.' }),
  ]),
  'Spell.json': JSON.stringify([
    record('spell', 1, { name: 'Mire', level: 1, desc: 'Mud deals 1d4 damage.', document: 'fen' }),
  ]),
  'Document.json': JSON.stringify([record('document', 'fen', { name: 'The Fen Book', licenses: ['cc-by-40'] })]),
});

export const databaseMonster = (name = 'Bog Heron') => ({
  name,
  size: 'Large',
  type: 'beast',
  armor_class: [{ type: 'natural', value: 13 }],
  hit_points: '26',
  hit_dice: '4d10',
  speed: { walk: '20 ft.', fly: '50 ft.' },
  ...SCORES,
  proficiencies: [{ value: 4, proficiency: { name: 'Saving Throw: DEX' } }],
  senses: { darkvision: '30 ft.', passive_perception: 10 },
  challenge_rating: 0.5,
  actions: [{ name: 'Shriek', desc: 'All hear it.', usage: { type: 'recharge on roll', min_value: 5 } }],
});

/** It ends with a comma, as the real file does. */
export const BASIC_FANTASY = `[\n${['Heron, Bog*', 'Goblin', 'Eel, Grey (or Silver)']
  .map((name) =>
    JSON.stringify({
      name,
      armorclass: '13',
      hitdice: '2+1*',
      attackbonus: 2,
      damage: '1d6',
      morale: '7',
      xp: '100',
      description: ['It waits.'],
    }),
  )
  .join(',\n')},\n]\n`;

export const note = (name, hp = 9) =>
  `# ${name}\n\nIt lives in the fen.\n\n\`\`\`statblock\nname: ${name}\nhp: ${hp}\n- Beak: 1d8\n\`\`\`\n`;
