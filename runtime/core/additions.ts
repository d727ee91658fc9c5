import type { Adventure } from '../contract/adventure';
import type { CombinedRules } from './rules';
import type { Session } from './session';

const writtenByPlayed = new WeakMap<Adventure, Adventure>();
const latest = new WeakMap<Adventure, { inputs: unknown[]; played: Adventure }>();

/** The adventure as it was built, without what the GM has added. Outlines and saved pages are made from this. */
export const asBuilt = (adventure: Adventure): Adventure => writtenByPlayed.get(adventure) ?? adventure;

/** The adventure with this game's additions. It is the same object for as long as they are unchanged. */
export function withAdditions(adventure: Adventure, { prep }: Session, { features }: CombinedRules): Adventure {
  const built = asBuilt(adventure);
  const adders = features.flatMap(({ additions }) => additions ?? []);
  const inputs = adders.flatMap(({ fields }) => fields.map((field) => (prep as Record<string, unknown>)[field]));
  const known = latest.get(built);
  if (known?.inputs.length === inputs.length && inputs.every((input, i) => input === known.inputs[i]))
    return known.played;
  const played = adders.reduce((next, adder) => adder.addTo(next, prep), built);
  writtenByPlayed.set(played, built);
  latest.set(built, { inputs, played });
  return played;
}

/** The same context, or the same setting, with this game's additions in its adventure. */
export const contextFor = <C extends { adventure: Adventure; rules: CombinedRules }>(
  session: Session,
  context: C,
): C => ({ ...context, adventure: withAdditions(context.adventure, session, context.rules) });
