import { defineConfig } from 'vitest/config'

/** `npm run test:farm` runs the tests that need Blender, OpenUSD and Slurm. */
export default defineConfig(({ mode }) => ({
  test: {
    include:
      mode === 'farm' ? ['e2e/farm/*.test.ts'] : ['src-*/**/*.test.ts', 'scripts/**/*.test.ts'],
    // One process for each core. Vitest would leave one idle.
    maxWorkers: '100%',
    testTimeout: 180_000,
    hookTimeout: 120_000,
  },
}))
