import { defineConfig } from 'vitest/config';

// No test measures time, so the limits are only there to end a hang on a busy machine.
const patient = { testTimeout: 90_000, hookTimeout: 90_000, expect: { poll: { timeout: 15_000 } } };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { ...patient, name: 'main', include: ['tests/**/*.test.js'], exclude: ['tests/{firefox,webkit}/**'] } },
      { test: { ...patient, name: 'firefox', include: ['tests/firefox/**/*.test.js'] } },
      { test: { ...patient, name: 'webkit', include: ['tests/webkit/**/*.test.js'] } },
    ],
    globalSetup: 'tests/support/setup.js',
  },
});
