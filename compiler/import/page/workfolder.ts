import type { Adventure } from '../../../runtime/contract/adventure';
import { compile, type Compiled } from '../../compile';
import { CompileCache } from '../../core/cache';
import { readFrontMatter, typedSettings } from '../../core/front-matter';
import type { Folder } from '../importer';
import { filesOf, openImported } from '../open';

/** What an edit must bring about, given the adventure after it and before. */
export type Check = (after: Adventure, before: Adventure) => boolean;

/**
 * A folder that is being written in. How a text is read depends on all that is round it, so each edit is compiled,
 * and kept only if it has the effect that was meant.
 */
export class Workfolder {
  readonly #cache = new CompileCache();
  compiled!: Compiled;
  /** In reading order. */
  notes: string[] = [];

  private constructor(
    public files: Folder,
    private readonly name: string,
  ) {}

  static async open(files: Folder, name: string): Promise<Workfolder | null> {
    const folder = new Workfolder(files, name);
    const read = await folder.#read(files);
    return read && Object.assign(folder, read);
  }

  get adventure(): Adventure {
    return this.compiled.adventure;
  }

  textOf(path: string, files = this.files): string {
    const content = files[path];
    return typeof content === 'string' ? content : '';
  }

  /** Takes the first of these versions of the folder that passes. False if none does. */
  async attempt(versions: Iterable<Folder>, check: Check = () => true): Promise<boolean> {
    for (const files of versions) {
      const read = await this.#read(files);
      if (!read || !check(read.compiled.adventure, this.adventure)) continue;
      Object.assign(this, read, { files });
      return true;
    }
    return false;
  }

  /** By default at the end of the last note that has an area. */
  withBlocks(blocks: string[], path = this.lastKeyedNote, files = this.files): Folder {
    return { ...files, [path]: `${this.textOf(path, files).trimEnd()}\n\n${blocks.join('\n\n')}\n` };
  }

  withSettings(settings: Record<string, string>, files = this.files): Folder {
    const [path = ''] = this.notes;
    const lines = this.textOf(path, files).split('\n');
    const { format, end, properties } = readFrontMatter(lines);
    const rows = Object.entries(settings).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
    if (format !== 'yaml') return { ...files, [path]: ['---', ...rows, '---', '', ...lines].join('\n') };
    const isReplaced = (line: number) => {
      const owner = properties.findLast((property) => property.line <= line);
      return owner && Object.hasOwn(settings, owner.name.toLowerCase().replace(/[ -]/g, '_'));
    };
    const kept = lines.slice(0, end - 1).filter((_, i) => !isReplaced(i + 1));
    return { ...files, [path]: [...kept, ...rows, ...lines.slice(end - 1)].join('\n') };
  }

  /** For a setting that takes several names. */
  withListed(setting: string, name: string, files = this.files): Folder {
    const listed = typedSettings(this.textOf(this.notes[0] ?? '', files))[setting];
    return this.withSettings({ [setting]: listed ? `${listed}, ${name}` : name }, files);
  }

  get lastKeyedNote(): string {
    return this.compiled.entryStarts.findLast(({ key }) => key !== null)?.file ?? this.notes.at(-1) ?? '';
  }

  async #read(files: Folder) {
    const project = await openImported(filesOf(files), this.name);
    if (project.notes.length === 0) return null;
    return { compiled: await compile(project, { cache: this.#cache }), notes: project.notes.map(({ path }) => path) };
  }
}
