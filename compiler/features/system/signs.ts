// What a text shows of its game. Each pattern is run over all of the text, so each starts with plain letters.

const SCORE = '(?:strength|dexterity|constitution|intelligence|wisdom|charisma)';
const anyOf = (flags: string, ...parts: string[]) => new RegExp(String.raw`\b(?:${parts.join('|')})`, flags);

/** `DC 13`, in the languages that abbreviate it. Many games have these. */
export const DIFFICULTY = /\b(?:DC|CD|SG|DD):? ?\d\d?\b|Сл \d\d/g;

/** What only fifth edition says. */
export const FIFTH_EDITION = anyOf(
  'gi',
  String.raw`${SCORE}[*_]* (?:\([a-z ]{5,16}\)|saving throw)`,
  String.raw`dc ?\d\d? (?:investigation|insight|persuasion|animal handling|${SCORE} save)`,
  String.raw`passive (?:perception|wisdom)|(?:short|long) rest\b|legendary action|bonus action|(?:melee|ranged) weapon attack`,
  String.raw`challenge\W{1,6}[\d/]+ \(|5e\b(?<!3\.5e)|(?:5th|fifth).edition`,
);

/** `HD 2`, `ML 7`, `AC 7 [12]`, and the capitals of other games' stat lines. */
export const OTHER_STATS = /\b(?:(?:HD|DV|TW|DG|ML|LV|MV|DR)\b\W{0,4}\d|(?:HD|ML)\d|\d ?HD\b|AC \d \[|WIL\b|THAC[0O])/g;

/** The rules and names of old-school games, and of others with DCs that are not fifth edition. */
export const OTHER_RULES = anyOf(
  'gi',
  String.raw`morale\W{1,5}(?:\d|check|roll)|saves? (?:vs|versus)\b|saving throw (?:vs|versus)\b|[1-5][- ]in[- ]6\b`,
  String.raw`(?:fort(?:itude)?|ref(?:lex)?|will)(?: \+\d)|dc ?\d\d? (?:basic )?(?:fort|reflex|will)|flat-footed`,
  String.raw`old.school|osr\b|ose\b|b/x\b|ad&d|shadowdark|pathfinder (?:2|rpg|role|second)|dcc\b|m[öo]rk borg|mausritter`,
  String.raw`basic fantasy|labyrinth lord|swords (?:&|and) wizardry|system: *(?:pathfinder|pf ?[12])`,
);

/** `HP 4` or `6 hp` */
export const HIT_POINTS = /\bhp\b\W{0,4}\d|\d ?(?:hp|hit points)\b/i;
