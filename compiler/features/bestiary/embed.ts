import type { Adventure, Monster, Term } from '../../../runtime/contract/adventure';
import { didYouMean } from '../../core/names';
import { Source } from '../../core/source';
import { parsePiece } from '../../markdown/piece';
import { parseSimple } from '../../markdown/simple';
import { Directory } from '../../outline/directory';
import { Pictures } from '../../project/pictures';
import type { ProseContext } from '../../prose/finder';
import { Gallery } from '../../prose/gallery';
import { lower } from '../../prose/lower';
import { Origins } from '../../prose/origins';
import { Habits } from '../../prose/references/habits';
import { Notebook } from '../../prose/references/notebook';
import type { LinkScope } from '../feature';
import { monsters, USUAL_HIT_DIE } from '../monsters';
import { Bestiary } from '../monsters/bestiary';
import { borrowerOf } from '../monsters/borrowing';
import { linkMonsters } from '../monsters/link';
import { NO_ENTRY, type Catalogue } from './catalogue';
import { NO_LINE } from './collection';
import { borrowForResults } from './results';
import { Glossary, termId } from './terms';

const NAMES_SHOWN = 12;

/** A borrowed text leads to none of the adventure's areas, and nothing in it is the author's to fix. */
function contextApart({ cache }: Source): ProseContext {
  const source = new Source([], cache);
  const directory = new Directory([]);
  return {
    source,
    directory,
    gallery: new Gallery(new Pictures({ notes: [], files: [], problems: [] }), source),
    notebook: new Notebook(directory, source, [], () => false),
    habits: new Habits(directory, source),
    origins: new Origins(),
    vocabularies: [],
  };
}

function borrowExtras({ settings, source }: LinkScope, own: Bestiary, catalogue: Catalogue): void {
  const { value = '', line = 1 } = settings.extra_monsters ?? {};
  for (const name of value.split(/[,;]/).flatMap((item) => item.trim() || [])) {
    if (own.find(name) ?? catalogue.borrow(name)) continue;
    const slip = source.guess(name, () => catalogue.monsters.map((monster) => monster.name));
    const hint = didYouMean(slip) || ' Bring a bestiary that has it, or take the name out.';
    source.report('setting-value', line, `No bestiary has a monster called "${name}".${hint}`, slip);
  }
}

function reportBorrowed(borrowed: Monster[], source: Source): void {
  const names = borrowed.map(({ name }) => name);
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  const message = `These stats come from a bestiary: ${names.slice(0, NAMES_SHOWN).join(', ')}${more}. A stat block of your own wins over any of them.`;
  if (names.length > 0) source.report('bestiary-used', 1, message);
}

async function withTerms(adventure: Adventure, catalogue: Catalogue, context: ProseContext): Promise<Adventure> {
  const glossary = new Glossary(catalogue.terms);
  const entries = adventure.entries.map((entry) => ({ ...entry, prose: glossary.mark(entry.prose) }));
  const marked = adventure.monsters.map((monster) => ({
    ...monster,
    fields: monster.fields.map((field) => ({ ...field, value: glossary.mark(field.value, `${field.label}: `) })),
    abilities: monster.abilities.map((ability) => glossary.mark(ability)),
  }));
  const terms: Term[] = [];
  for (const term of glossary.used) {
    const text = term.markdown();
    const prose = await lower(
      parseSimple(text) ?? parsePiece({ text, first: NO_LINE }, context.source),
      NO_ENTRY,
      context,
    );
    terms.push({
      id: termId(term),
      kind: term.kind,
      name: term.name,
      prose,
      ...(term.credit && { credit: term.credit.id }),
    });
  }
  return { ...adventure, entries, monsters: marked, terms };
}

/** The adventure with the monsters, spells and conditions that it names, and with their credits. */
export async function embedNamed(adventure: Adventure, catalogue: Catalogue, scope: LinkScope): Promise<Adventure> {
  if (catalogue.isEmpty && !scope.settings.extra_monsters) return adventure;
  const own = new Bestiary(scope.draftsOf(monsters));
  borrowForResults(adventure, borrowerOf(own, catalogue));
  borrowExtras(scope, own, catalogue);
  const context = contextApart(scope.source);
  const hitDie = scope.settings.hit_die?.value ?? USUAL_HIT_DIE;
  const borrowed = await linkMonsters([...catalogue.borrowed], context, hitDie);
  reportBorrowed(borrowed, scope.source);
  const withMonsters = { ...adventure, monsters: [...adventure.monsters, ...borrowed] };
  const whole = adventure.system?.name === '5e' ? await withTerms(withMonsters, catalogue, context) : withMonsters;
  return { ...whole, credits: catalogue.creditsFor([...whole.monsters, ...(whole.terms ?? [])]) };
}
