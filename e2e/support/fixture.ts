import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'

import { Desk } from './desk.ts'
import { electronProgram, inBrowser, inElectron, launchChromium } from './faces.ts'

export { expect }

/** Every test gets a workstation with an empty shelf, and fails on any error in its console. */
export const test = base.extend({
  face: ['chromium', { option: true, scope: 'worker' }],
  chrome: [
    async ({ face }, use) => {
      const browser = face === 'chromium' ? await launchChromium() : undefined
      await use(browser)
      await browser?.close()
    },
    { scope: 'worker' },
  ],
  desk: async ({ face, chrome }, use) => {
    base.skip(face === 'electron' && !electronProgram(), 'Electron’s binary is absent')
    const home = mkdtempSync(join(tmpdir(), 'apprentice-'))
    const desk = new Desk(home, (input, options) =>
      chrome ? inBrowser(chrome, home, input, options) : inElectron(home, input),
    )
    await use(desk)
    await desk.stop()
    rmSync(home, { recursive: true, force: true })
    expect(desk.errors).toEqual([])
  },
})

const box = (x, y, width, depth) => [
  [x - width / 2, y - depth / 2],
  [x + width / 2, y - depth / 2],
  [x + width / 2, y + depth / 2],
  [x - width / 2, y + depth / 2],
]

/** Two people in a room, with no moves yet. */
export const PARLOUR = {
  set: {
    floor: box(0, 3.5, 10, 7),
    pieces: [
      { name: 'sofa', outline: box(3, 4.5, 1.9, 0.8), height: 0.85, use: 'seat' },
      { name: 'table', outline: box(-3, 5, 1.2, 0.8) },
    ],
    doors: [
      { name: 'hall door', at: [0, 7] },
      { name: 'garden door', at: [-5, 2] },
    ],
  },
  cast: [{ name: 'ANNA', start: [-1, 2] }, { name: 'BORIS', start: [1, 2] }, { name: 'CLARA' }],
  script: `INT. PARLOUR

ANNA
The carrier has been, and he has left a harmonium that nobody in this house has ordered or can play.

BORIS
Then we shall have to learn, for I signed the docket, and it seems that I also paid.

ANNA
You might have mentioned it before I sent the piano tuner away with a flea in his ear.

BORIS
I was waiting for a moment when you seemed musical, and eleven days went by.
`,
  scenes: [{ composed: true }],
}
