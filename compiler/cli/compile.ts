import { compile, type Compiled, type Project } from '../index';
import { bestiaryFiles } from './bestiary';
import type { Call } from './call';
import { progressLine } from './pdf/terminal';
import { pictureTools } from './pictures';

/** Compiles with the maps' pictures read, and says how far that has got. */
export function compileInTerminal(project: Project, options: Call['options']): Promise<Compiled> {
  const { onProgress, clear } = progressLine();
  const tools = pictureTools(!options.has('skip-keys'), (progress) => onProgress?.(progress));
  return compile(project, { pictureTools: tools, bestiary: bestiaryFiles(options) }).finally(clear);
}
