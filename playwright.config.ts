import { defineConfig } from '@playwright/test'

export default defineConfig<{ face: 'chromium' | 'electron' }>({
  testDir: 'e2e',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'chromium', use: { face: 'chromium' } },
    { name: 'electron', use: { face: 'electron' } },
  ],
})
