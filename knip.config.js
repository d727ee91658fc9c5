// `npm run check:unused` fails on a file, export or package that nothing uses.
export default {
  entry: [
    'compiler/index.ts',
    'compiler/cli/main.ts',
    'runtime/main.tsx',
    'runtime/preview/main.ts',
    'runtime/served/main.tsx',
    'runtime/device/main.tsx',
    'site/main.tsx',
    'site/build/worker.ts',
    'site/drafts/part.ts',
    'site/editor/main.tsx',
    'site/offline/service-worker.js',
    'site/build/pdf/reader.ts',
    'site/build/libraries/*.ts',
    'site/common/import-part.ts',
    'tests/**/*.test.js',
    'tests/keys/training/*samples.mjs',
    'tests/bench/make-adventure.mjs',
    'tests/support/setup*.js',
  ],
  project: ['{.ci,compiler,runtime,site,tests}/**/*.{js,mjs,ts,tsx}'],
  // The typefaces are read by the names in faces.json, and from CSS.
  ignoreDependencies: [/^@fontsource\//],
  // Made by the build, which may not have run yet.
  ignoreUnresolved: ['#shell', '#faces', '#served'],
  // Only the benchmarks run these.
  ignoreBinaries: ['pandoc', 'pdflatex', 'soffice'],
};
