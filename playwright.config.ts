import { defineConfig } from '@playwright/test'
import { PATIENCE } from './e2e/support/desk.ts'

export default defineConfig<{ face: 'chromium' | 'electron' }>({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  globalSetup: './e2e/support/build.js',
  timeout: 120_000,
  expect: { timeout: PATIENCE },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'chromium', use: { face: 'chromium' } },
    { name: 'electron', use: { face: 'electron' } },
  ],
})
