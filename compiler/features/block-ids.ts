import { Ids, slug } from '../core/names';
import type { Line, Source } from '../core/source';
import { isInBestiary } from '../project/paths';

/** Makes the ids of named blocks. Each kind has names of its own. */
export class BlockIds {
  private readonly byKind = new Map<string, Ids>();
  /** A block in an embedded note is read once for each place where it shows, and keeps one id. */
  private readonly given = new Map<string, string>();
  private readonly named = new Set<string>();

  constructor(private readonly source: Source) {}

  /** A second use of the name is kept apart, and reported. `kind` is what the message calls the block. */
  take(kind: string, name: string, line: Line): string {
    const place = `${kind} ${line} ${name}`;
    const given = this.given.get(place);
    if (given !== undefined) return given;
    const ids = this.byKind.get(kind) ?? new Ids();
    this.byKind.set(kind, ids);
    const base = slug(name) || name;
    // The adventure may overrule its bestiary.
    const namesake = `${kind} ${base} ${String(isInBestiary(this.source.place(line).file))}`;
    if (this.named.has(namesake))
      this.source.report(
        'block-name-duplicate',
        line,
        `There is already a ${kind} called "${name}". Both are kept; rename one to tell them apart.`,
      );
    this.named.add(namesake);
    const id = ids.take(base);
    this.given.set(place, id);
    return id;
  }
}
