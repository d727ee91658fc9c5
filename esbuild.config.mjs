// Builds dist/. Each part needs the ones before it; name parts to build only those.
import { buildCommand } from './compiler/cli/build.mjs';
import { buildRuntime } from './runtime/build.mjs';
import { buildSite } from './site/build.mjs';

const parts = { runtime: buildRuntime, command: buildCommand, site: buildSite };
const wanted = process.argv.slice(2);

process.chdir(import.meta.dirname);
for (const [name, build] of Object.entries(parts)) {
  if (wanted.length === 0 || wanted.includes(name)) await build();
}
