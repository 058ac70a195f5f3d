import { defineConfig } from 'vitest/config'

/** A mode names a folder of e2e whose tests install things: `farm` or `outside`. */
export default defineConfig(({ mode }) => ({
  test: {
    include:
      mode !== 'test' ? [`e2e/${mode}/*.test.ts`] : ['src-*/**/*.test.ts', 'scripts/**/*.test.ts'],
    // One process for each core. Vitest would leave one idle.
    maxWorkers: '100%',

    testTimeout: 180_000,
    hookTimeout: 120_000,
  },
}))
