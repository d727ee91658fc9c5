// A bundler keeps every method of a class. These are the ones of MiniSearch that the page's search never reaches.
import { readFileSync } from 'node:fs';

const UNUSED = [
  ...['addAllAsync', 'autoSuggest', 'getStoredFields', 'getDefault', 'replace'],
  ...['discard', 'discardAll', 'vacuum', 'maybeAutoVacuum', 'conditionalVacuum', 'performVacuuming'],
  ...['vacuumConditionsMet', 'toJSON', 'loadJSON', 'loadJSONAsync', 'loadJS', 'loadJSAsync', 'instantiateMiniSearch'],
];

/** From "    static async loadJS(js) {" to the next brace at that depth. */
const method = (name) => new RegExp(`^ {4}(?:static )?(?:async )?${name}\\(.*\\{\\r?\\n[^]*?^ {4}\\}`, 'm');

function without(source, name) {
  if (!method(name).test(source)) throw new Error(`MiniSearch has no method ${name}: bring the list up to date.`);
  return source.replace(method(name), '');
}

export const pruneMiniSearch = {
  name: 'prune-minisearch',
  setup(build) {
    build.onLoad({ filter: /minisearch[\\/]dist[\\/]es[\\/]index\.js$/ }, ({ path }) => ({
      contents: UNUSED.reduce(without, readFileSync(path, 'utf8')),
    }));
  },
};
