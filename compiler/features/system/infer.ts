import type { GameSystem, SystemReading } from '../../../runtime/contract/adventure';
import type { Source } from '../../core/source';
import type { Settings } from '../../markdown/settings';
import { DIFFICULTY, FIFTH_EDITION, HIT_POINTS, OTHER_RULES, OTHER_STATS } from './signs';

interface Inference {
  name: GameSystem;
  /** Ends the sentence "… because". */
  reason: string;
}

/** A phrase of one game's own says more than a DC, which many games have. */
const PHRASE_WEIGHT = 2;
const DUNGEON_SETTING = /^(?:wandering|lights|rest_every|hit_die|reaction_table)/;

/** The system that a text's own rules point to, if it has any. */
export function systemOfText(text: string): Inference | undefined {
  const count = (sign: RegExp) => text.match(sign)?.length ?? 0;
  const fifth = count(FIFTH_EDITION);
  const other = count(OTHER_STATS) + count(OTHER_RULES);
  const difficulties = fifth > 0 || other === 0 ? count(DIFFICULTY) : 0;
  if (fifth * PHRASE_WEIGHT + difficulties > other * PHRASE_WEIGHT)
    return { name: '5e', reason: 'of its DCs, saving throws or other fifth-edition terms' };
  return other > 0 ? { name: 'old-school', reason: 'of its hit dice, morale or other such terms' } : undefined;
}

interface Evidence {
  settings: Settings;
  source: Source;
  hasStatBlocks: boolean;
  /** The system of the GM's bestiary, if the text names one of its monsters. */
  ofBestiary: () => GameSystem | undefined;
}

function infer({ settings, source, hasStatBlocks, ofBestiary }: Evidence): Inference {
  const text = source.notes.map((note) => note.text).join('\n');
  const shown = systemOfText(text);
  if (shown) return shown;
  const brought = ofBestiary();
  if (brought) return { name: brought, reason: 'of its bestiary' };
  if (hasStatBlocks || HIT_POINTS.test(text)) return { name: 'old-school', reason: 'it has stats but no DCs' };
  return Object.keys(settings).some((name) => DUNGEON_SETTING.test(name))
    ? { name: 'old-school', reason: 'its settings count turns' }
    : { name: 'story', reason: 'it has no stats' };
}

/** The `system` setting, else what the text shows, with a note. */
export function findSystem(evidence: Evidence): Omit<SystemReading, 'hasKeyedHeadings'> {
  const { settings, source } = evidence;
  if (settings.system) return { name: settings.system.value, isInferred: false };
  const { name, reason } = infer(evidence);
  const message = `The system is taken to be ${name}, because ${reason}. Set system: in the front matter to 5e, old-school or story.`;
  if (source.notes.length > 0) source.report('system-inferred', 1, message);
  return { name, isInferred: true };
}
