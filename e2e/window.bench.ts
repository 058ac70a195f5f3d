import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { hasShared, NEEDS_SHARED, ROOT, sharedPath } from '../src-core/testing/shared.ts'
import { GREAT_HOUSE } from '../src-core/testing/theatres.ts'
import { median, report } from '../src-core/testing/timing.ts'
import { Desk } from './support/desk.ts'
import { inBrowser, launchChromium } from './support/faces.ts'

const home = mkdtempSync(join(tmpdir(), 'apprentice-'))
const browser = await launchChromium()
const desk = new Desk(home, (input) =>
  inBrowser(browser, home, input, { viewport: { width: 1280, height: 720 } }),
)

/**
 * Milliseconds that the page spends in script during some work, by the sampling profiler. The
 * browser's own metric leaves out microtasks, which is where Vue does everything.
 */
async function scriptTimeOf(work) {
  const session = await desk.page.context().newCDPSession(desk.page)
  await session.send('Profiler.enable')
  await session.send('Profiler.start')
  await work()
  const { nodes, samples, timeDeltas } = (await session.send('Profiler.stop')).profile
  const outside = nodes
    .filter(({ callFrame }) => /^\((program|idle|root)\)$/.test(callFrame.functionName))
    .map(({ id }) => id)
  return (
    samples.reduce((sum, id, at) => sum + (outside.includes(id) ? 0 : timeDeltas[at]), 0) / 1000
  )
}

/** Counts the frames that the stage draws, and keeps each call to the host. */
const watch = () =>
  desk.page.evaluate(() => {
    const seen = (window.seen = { frames: 0, calls: [] })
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
      seen.calls.push(message)
      send.call(this, message)
    }
  })

/** With a venue, the sight lines are shown from every one of its seats. */
async function dragging(venue) {
  const fileOf = (name) => readFileSync(join(ROOT, 'projects', 'drawing-room', name), 'utf8')
  const page = await desk.startWith({
    ...JSON.parse(fileOf('show.json')),
    script: fileOf('script.fountain'),
    venue,
  })
  if (venue) await desk.button('Sight lines').click()
  await desk
    .region('Script')
    .getByRole('button', { name: /Sit sofa/ })
    .first()
    .click()
  await desk.hold([2.5, 2.6], [2.4, 2.3])
  await watch()
  const STEPS = 30
  async function wander() {
    for (let step = 0; step < STEPS; step++) {
      await page.mouse.move(...pixels[step])
      await page.waitForTimeout(250)
    }
  }
  const pixels = await Promise.all(
    Array.from({ length: STEPS }, (_, step) =>
      desk.pixel([2.4 - 0.2 * (step % 9), 2.9 + 0.1 * (step % 7)]),
    ),
  )
  await wander()
  const script = (await scriptTimeOf(wander)) / STEPS
  // The same calls again with nothing being drawn, since drawing in software starves the workers.
  const socket = new WebSocket(page.url().replace('http', 'ws'))
  await once(socket, 'open')
  const trips = []
  for (const call of await page.evaluate(() => window.seen.calls)) {
    const sent = performance.now()
    socket.send(call)
    await once(socket, 'message')
    trips.push(performance.now() - sent)
  }
  socket.close()
  const host = median(trips)
  report(
    venue
      ? '  the same, with the sight lines of 1,500 seats'
      : 'From a drag to new paths in the drawing room',
    script + host,
    'ms',
    'under 50',
  )
  report('  of which the host and its worker', host, 'ms')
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
  await watch()
  const frames = () => page.evaluate(() => window.seen.frames)
  await page.keyboard.press('Space')
  await page.waitForTimeout(6000)
  let drawn
  const script = await scriptTimeOf(async () => {
    const first = await frames()
    await page.waitForTimeout(10_000)
    drawn = (await frames()) - first
  })
  report('Script time a frame, playing 30 figures', script / drawn, 'ms', 'under 4')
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
    await desk
      .button(/The Seventh Vase/)
      .first()
      .waitFor()
    const start = performance.now()
    await desk.button(/^Hamlet/).click()
    await desk.ready()
    times.push(performance.now() - start)
  }
  report('Open the Hamlet show, from the click to its stage', median(times) / 1000, 's', 'under 2')
}

try {
  await dragging()
  await dragging(GREAT_HOUSE)
  await playing()
  if (hasShared) await opening()
  else console.log(`Skipped opening Hamlet: ${NEEDS_SHARED}`)
} finally {
  await desk.stop()
  await browser.close()
  rmSync(home, { recursive: true, force: true })
}
