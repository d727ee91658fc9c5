import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeFolder, ROOT } from '../support/command.js';

const imports = (...paths) => paths.map((path, i) => `import type { A as A${i} } from '${path}';\n`).join('');

const SOUND = {
  'compiler/index.ts': imports('./core/a'),
  'compiler/core/a.ts': '',
  'compiler/cli/a.ts': imports('../index', 'node:fs'),
  'runtime/contract/a.ts': 'export const read = (document: string) => new TextEncoder().encode(document);',
  'runtime/ui/a.ts': 'document.title;',
  'site/home/a.ts': imports('../../compiler/index'),
};

/** Each fault, as the check begins its report of it, with the files that make it. */
const FAULTS = {
  'runtime/core/up.ts → runtime/features/c/a.ts': {
    'runtime/core/up.ts': imports('../features/c/a'),
    'runtime/features/c/a.ts': '',
  },
  'runtime/gm/a.ts → compiler/index.ts': { 'runtime/gm/a.ts': imports('../../compiler/index') },
  'runtime/gm/b.ts → runtime/attic/a.ts': { 'runtime/gm/b.ts': imports('../attic/a'), 'runtime/attic/a.ts': '' },
  'site/home/deep.ts → compiler/core/a.ts': { 'site/home/deep.ts': imports('../../compiler/core/a') },
  'compiler/page/a.ts → fs': { 'compiler/page/a.ts': imports('node:fs') },
  'site/play/a.ts → site/play/b.ts → site/play/a.ts': {
    'site/play/a.ts': imports('./b'),
    'site/play/b.ts': imports('./a'),
  },
  'runtime/features/b → runtime/features/a → runtime/features/b': {
    'runtime/features/a/one/x.ts': imports('../../b/x'),
    'runtime/features/a/two/x.ts': '',
    'runtime/features/b/x.ts': imports('../a/two/x'),
  },
  'runtime/features/d/rules.ts → runtime/features/d/helper.ts → runtime/ui/a.ts': {
    'runtime/features/d/rules.ts': imports('./helper'),
    'runtime/features/d/helper.ts': imports('../../ui/a'),
  },
  'runtime/features/e/helper.ts:1 uses document': {
    'runtime/features/e/rules.ts': imports('./helper'),
    'runtime/features/e/helper.ts': 'document.title;',
  },
};

test('the check of the structure finds each kind of fault, and nothing else', () => {
  const folder = makeFolder(Object.assign({}, SOUND, ...Object.values(FAULTS)));
  const check = join(ROOT, '.ci', 'check-structure.mjs');
  const { status, stderr } = spawnSync(process.execPath, [check, folder], { encoding: 'utf8' });
  // One import may break two rules.
  expect([...new Set(stderr.match(/^\S.*/gm))].sort()).toEqual(Object.keys(FAULTS).sort());
  expect(status).toBe(1);
});
