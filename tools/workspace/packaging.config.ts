import { defineConfig } from 'vitest/config';
import { ROOT } from './src/root.js';

const MINUTE = 60_000;

export default defineConfig({
  root: ROOT,
  test: {
    include: ['tools/workspace/test/*.check.ts'],
    globalSetup: 'tools/workspace/test/release.ts',
    // Each check runs npm, and an install from git builds the whole workspace.
    testTimeout: 5 * MINUTE,
    hookTimeout: 10 * MINUTE,
    maxWorkers: 2,
  },
});
