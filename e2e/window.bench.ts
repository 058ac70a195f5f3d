import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { hasShared, NEEDS_SHARED, ROOT, sharedPath } from '../src-core/testing/shared.ts'
import { median, report } from '../src-core/testing/timing.ts'
import { Desk } from './support/desk.ts'
import { inBrowser, launchChromium } from './support/faces.ts'

const home = mkdtempSync(join(tmpdir(), 'apprentice-'))
const browser = await launchChromium()
const desk = new Desk(home, (input, options) => inBrowser(browser, home, input, options))

/** Milliseconds that the page has spent in script so far. Drawing is in software here, and is left out. */
async function scriptClock() {
  const session = await desk.page.context().newCDPSession(desk.page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics')
    return 1000 * metrics.find(({ name }) => name === 'ScriptDuration').value
  }
}

/** Counts the frames that the stage draws, and times each call to the host until its answer. */
const watch = () =>
  desk.page.evaluate(() => {
    const seen = (window.seen = { frames: 0, trips: [] })
    const { clear } = WebGL2RenderingContext.prototype
    let isCounted = false
    WebGL2RenderingContext.prototype.clear = function (mask) {
      if (!isCounted) seen.frames++
      isCounted = true
      queueMicrotask(() => (isCounted = false))
      clear.call(this, mask)
    }
    const { send } = WebSocket.prototype
    WebSocket.prototype.send = function (message) {
      const sent = performance.now()
      this.addEventListener('message', ({ timeStamp }) => seen.trips.push(timeStamp - sent), {
        once: true,
      })
      send.call(this, message)
    }
  })

async function dragging() {
  const page = await desk.start(join(ROOT, 'projects', 'drawing-room', 'show.json'))
  await desk
    .region('Script')
    .getByRole('button', { name: /Sit sofa/ })
    .first()
    .click()
  const clock = await scriptClock()
  await desk.hold([2.5, 2.6], [2.4, 2.3])
  await watch()
  const times = []
  for (let step = 0; step < 45; step++) {
    const to = await desk.pixel([2.4 - 0.2 * (step % 9), 2.9 + 0.1 * (step % 7)])
    const before = await clock()
    await page.mouse.move(...to)
    await page.waitForTimeout(300)
    times.push(
      (await clock()) - before + (await page.evaluate(() => window.seen.trips.splice(0).at(-1))),
    )
  }
  report(
    'From a drag to new paths in the drawing room: script and host',
    median(times.slice(15)),
    'ms',
    'under 50',
  )
  await desk.stop()
}

async function playing() {
  const names = Array.from(
    { length: 30 },
    (_, at) => `GUEST ${String.fromCharCode(65 + (at % 26), 65 + Math.floor(at / 26))}`,
  )
  const placeOf = (at, shift) => [(at % 6) * 2.2 - 6 + shift, Math.floor(at / 6) * 2 + 1.5]
  const page = await desk.startWith({
    set: {
      floor: [
        [-7, 0],
        [7, 0],
        [7, 11],
        [-7, 11],
      ],
    },
    cast: names.map((name, at) => ({ name, start: placeOf(at, 0) })),
    script: `INT. BALL\n\n${names.map((name) => `${name}\nWhat a great many people there are here tonight.`).join('\n\n')}`,
    scenes: [
      {
        composed: true,
        moves: names.flatMap((_, line) =>
          names.flatMap((who, at) =>
            (at + line) % 3
              ? []
              : { who, kind: 'cross', line, to: placeOf(at, line % 2 ? 0 : 1.3), speed: 0.6 },
          ),
        ),
      },
    ],
  })
  const clock = await scriptClock()
  await watch()
  const frames = () => page.evaluate(() => window.seen.frames)
  await page.keyboard.press('Space')
  await page.waitForTimeout(6000)
  const [before, first] = [await clock(), await frames()]
  await page.waitForTimeout(8000)
  report(
    'Script time a frame, playing 30 figures',
    ((await clock()) - before) / ((await frames()) - first),
    'ms',
    'under 4',
  )
  await page.keyboard.press('Space')
  await page.waitForTimeout(1000)
  const last = await frames()
  await page.waitForTimeout(3000)
  report('Frames drawn in three idle seconds', (await frames()) - last, '', 'none')
  await desk.stop()
}

async function opening() {
  await desk.start(sharedPath('data/plays/shakespeare-hamlet.txt'))
  const times = []
  for (let run = 0; run < 3; run++) {
    await desk.restart()
    await desk.button(/The Seventh Vase/).waitFor()
    const start = performance.now()
    await desk.button(/^Hamlet/).click()
    await desk.ready()
    times.push(performance.now() - start)
  }
  report('Open the Hamlet show, from the click to its stage', median(times) / 1000, 's', 'under 2')
}

try {
  await dragging()
  await playing()
  if (hasShared) await opening()
  else console.log(`Skipped opening Hamlet: ${NEEDS_SHARED}`)
} finally {
  await desk.stop()
  await browser.close()
  rmSync(home, { recursive: true, force: true })
}
