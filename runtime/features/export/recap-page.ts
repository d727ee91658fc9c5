import { escapeText } from '../../contract/page';
import type { PlayerText } from '../../contract/player-text';
import type { Retouching } from '../../contract/player-view';
import type { Setting } from '../../core/compose-view';
import { byEvening, dayOf } from '../log/evenings';
import { mapAspect } from '../map/rules/ground';
import { patchesOn } from '../map/rules/patches';
import { keysOn, wallingOf } from '../map/rules/retouching';
import { isHandout } from '../screen/player-view';
import { keyOf, seenSoFar } from '../screen/shown';
import type { SeenMap, Sight } from '../screen/state';
import type { ExportSession } from './rules';

export interface RecapMap extends SeenMap, Pick<Retouching, 'keys' | 'rooms' | 'found'> {
  /** Height over width, as the players' screen had it. */
  aspect: number;
}

export interface Recap {
  title: string;
  subtitle: string;
  lang: string;
  sights: Sight[];
  maps: RecapMap[];
}

/** What the players saw, less what a rebuild or a new patch has since made secret. */
export function recapOf(setting: Setting, session: ExportSession, now: number): Recap {
  const { adventure } = setting;
  const { title, subtitle, lang, maps } = adventure;
  const seen = seenSoFar(setting, session, now);
  return {
    title,
    subtitle,
    lang,
    sights: seen.sights.filter((sight) => 'text' in sight || isHandout(adventure, sight.image.media)),
    maps: seen.maps.flatMap((last) => {
      const sharing = maps.filter(({ playerImage }) => playerImage === last.id);
      const [map] = sharing;
      if (!map) return [];
      const aspect = mapAspect(adventure, map);
      const all = [...last.patches, ...sharing.flatMap((one) => patchesOn(session, one))];
      const patches = [...new Map(all.map((patch) => [String(patch), patch])).values()];
      return {
        ...last,
        patches,
        keys: sharing.flatMap((one) => keysOn(session, one)),
        ...wallingOf(session, map, last.fog, aspect),
        aspect,
      };
    }),
  };
}

export function without(recap: Recap, leftOut: readonly string[]): Recap {
  const stays = (seen: Sight | SeenMap) => !leftOut.includes(keyOf(seen));
  return { ...recap, sights: recap.sights.filter(stays), maps: recap.maps.filter(stays) };
}

const words = (text: PlayerText): string =>
  text
    .map((node) => {
      if (typeof node === 'string') return escapeText(node);
      return /^[bh]r$/.test(node.tag) ? `<${node.tag}>` : `<${node.tag}>${words(node.children)}</${node.tag}>`;
    })
    .join('');

const STYLE = `:root{color-scheme:light dark;--rule:#a9803c}
body{max-width:38em;margin:0 auto;padding:2em 1.2em 4em;background:#faf6ec;color:#211c14;font:19px/1.55 Georgia,serif;overflow-wrap:break-word}
@media screen and (prefers-color-scheme:dark){body{background:#181512;color:#e9e2d3}}
header{text-align:center}h1{margin:0;line-height:1.15}header p{margin:.4em 0;font-style:italic}
h2{margin:2em 0 1em;border-bottom:1px solid var(--rule);font-size:1.1em}
blockquote{margin:1.4em 0;padding-left:1em;border-left:3px solid var(--rule)}td{padding:.2em .8em .2em 0}
figure{margin:1.6em 0;text-align:center;break-inside:avoid}img{max-width:100%;max-height:90vh}figcaption{font-size:.75em}`;

/** One file with no script. `pictures` holds `data:` addresses by media id; no file's or map's name goes in. */
export function recapPage({ title, subtitle, lang, sights, maps }: Recap, pictures: Map<string, string>): string {
  function figure(id: string, alt: string, credit = ''): string {
    const address = pictures.get(id);
    const caption = credit && `<figcaption>${escapeText(credit)}</figcaption>`;
    return address ? `<figure><img src="${escapeText(address)}" alt="${alt}">${caption}</figure>` : '';
  }
  const drawn = (sight: Sight) =>
    'text' in sight
      ? `<blockquote>${words(sight.text)}</blockquote>`
      : figure(sight.image.media, 'A picture from the GM', sight.image.credit);
  const ground = maps.map(({ id }) => figure(id, 'Map')).filter(Boolean);
  return [
    `<!doctype html><html lang="${escapeText(lang)}"><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeText(title)}: the story so far</title><style>${STYLE}</style>`,
    `<header><h1>${escapeText(title)}</h1>${subtitle && `<p>${escapeText(subtitle)}</p>`}</header><main>`,
    ...byEvening(sights).flatMap((evening) => [`<h2>${dayOf(evening[0].at)}</h2>`, ...evening.map(drawn)]),
    ...(ground.length > 0 ? ['<h2>Explored so far</h2>', ...ground] : []),
    '</main></html>\n',
  ].join('\n');
}
