import type { Clock, Monster } from '../../runtime/contract/adventure';
import type { ClockDraft } from '../blocks/clock';
import type { MonsterDraft } from '../blocks/statblock';
import { splitDice } from '../prose/dice';
import type { Links } from '../prose/finder';
import { formsOf } from './bestiary';

/** Every character is kept, and the dice among them are live. */
export function linkMonster(draft: MonsterDraft, links: Links): Monster {
  const { id, name, art } = draft;
  return {
    id,
    name,
    forms: formsOf(draft),
    fields: draft.fields.map(({ label, value, line }) => ({ label, value: splitDice(value, line, links) })),
    abilities: draft.abilities.map(({ text, line }) => splitDice(text, line, links)),
    art: art && links.gallery.image(art.source, name, art.credit, art.line),
  };
}

export const linkClock = (draft: ClockDraft, links: Links): Clock => ({
  ...draft,
  note: splitDice(draft.note.text, draft.note.line, links),
});
