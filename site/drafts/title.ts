import type { Draft } from './draft';

const OPENING = 2000;
/** `title: "The Cold Kiln"` */
const TITLE_SETTING = /^title:(.+)$/im;
const QUOTED = /^(["'])(.*)\1$/;

/** The title as it is being typed, where just one note sets one. */
export function typedTitle(draft: Draft): string | undefined {
  const titles = draft.notes().flatMap((path) => {
    const opening = draft.read(path)?.slice(0, OPENING) ?? '';
    const settings = opening.startsWith('---') ? (opening.split('\n---')[0] ?? '') : '';
    return TITLE_SETTING.exec(settings)?.[1]?.trim().replace(QUOTED, '$2') || [];
  });
  return titles.length === 1 ? titles[0] : undefined;
}
