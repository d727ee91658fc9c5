import { nameToEmoji } from 'gemoji';

/** The Homebrewery's `:df_d20:` and `:fas_skull:`, and MkDocs' `:material-sword:` */
const ICON_FONT =
  /^(?:df|ei|gi|fa[srb]?|luc|ra|material|octicons|simple|fontawesome-(?:solid|regular|brands))[_-](?=[a-z\d])/;
/** The Iconize plugin's `:LiSword:` */
const ICON_PACK = /^(?:Li|Fa[srb]|Ri|Ra|Ib|Si|Ti|Bo|Oc|Co|Fi)(?=[A-Z][a-z\d])/;
const CODE = /(?<![\p{L}\p{N}/]):([a-zA-Z][\w-]{0,60}):(?![\p{L}\p{N}])( ?)/gu;
const DIE = /^df_(?:solid_small_dot_)?(d\d+)/;

/** An emoji's code becomes the emoji. The page has no icon fonts, so an icon goes, unless it is all that a cell says. */
export function withoutIconCodes(text: string): string {
  if (!text.includes(':')) return text;
  return text.replace(CODE, (typed, name: string, space: string, at: number) => {
    if (Object.hasOwn(nameToEmoji, name)) return `${nameToEmoji[name] ?? ''}${space}`;
    const prefix = ICON_FONT.exec(name) ?? ICON_PACK.exec(name);
    if (!prefix) return typed;
    const die = DIE.exec(name)?.[1];
    const isWholeCell =
      /\| *$/.test(text.slice(Math.max(0, at - 20), at)) && /^ *\|/.test(text.slice(at + typed.length));
    if (die) return die + space;
    return isWholeCell ? name.slice(prefix[0].length).replace(/[_-]/g, ' ') + space : '';
  });
}
