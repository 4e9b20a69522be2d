import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@sumikeshi/source'] } },
  test: {
    // Tests in `e2e/` run the bundled programs. `*.check.ts` files need a browser or the npm registry, so they have commands of their own.
    include: [`{packages,apps,tools}/*/test/**/*.${process.env.CHECKS ? 'check' : 'test'}.ts`],
    setupFiles: ['tools/testing/src/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
