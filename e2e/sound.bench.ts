// How far the picture is from the sound after five minutes. What is heard is taken from the samples, and not from the player's clock.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { AudioSample, AudioSampleSource, BufferTarget, Output, WavOutputFormat } from 'mediabunny'
import { median, report } from '../src-core/testing/timing.ts'
import { Desk } from './support/desk.ts'
import { inBrowser, launchChromium } from './support/faces.ts'

const [RATE, PLAYED, MEASURED] = [8000, 300, 15]

/** A click on each second, whose loudness tells it from the four before and after. */
async function clicks() {
  const output = new Output({ format: new WavOutputFormat(), target: new BufferTarget() })
  const source = new AudioSampleSource({ codec: 'pcm-s16' })
  output.addAudioTrack(source)
  await output.start()
  const data = Float32Array.from({ length: RATE * 340 }, (_, at) =>
    at % RATE < 80 ? 0.5 + 0.1 * (Math.floor(at / RATE) % 5) : 0,
  )
  const sample = new AudioSample({
    data,
    format: 'f32',
    numberOfChannels: 1,
    sampleRate: RATE,
    timestamp: 0,
  })
  await source.add(sample)
  sample.close()
  await output.finalize()
  return Buffer.from(output.target.buffer).toString('base64')
}

/** Gives, for each frame, the seconds that the timeline's needle shows and the seconds of the recording that have been put out, less any fives. */
const listen = (page) =>
  page.evaluate(() => {
    const context = new AudioContext()
    const analyser = new AnalyserNode(context, { fftSize: 32768 })
    const { play } = HTMLMediaElement.prototype
    HTMLMediaElement.prototype.play = function () {
      context.createMediaElementSource(this).connect(analyser).connect(context.destination)
      return play.call(this)
    }
    const levels = new Float32Array(analyser.fftSize)
    const [surface, needle] = ['.surface', '.needle'].map((name) =>
      document.querySelector(`[aria-label=Timeline] ${name}`),
    )
    const pixelsIn = (text) => Number(/-?[\d.]+/.exec(text)[0])
    window.look = async () => {
      await new Promise(requestAnimationFrame)
      analyser.getFloatTimeDomainData(levels)
      const click = levels.findLastIndex((level, at) => level > 0.25 && levels[at - 1] <= 0.25)
      const second = Math.round(10 * levels[click + 200] - 5)
      const zoom =
        pixelsIn(document.querySelector('.bar[title]').style.getPropertyValue('--span')) / 4
      const shown =
        (pixelsIn(needle.style.transform) - pixelsIn(surface.style.getPropertyValue('--scroll'))) /
        zoom
      return { shown, heard: second + (levels.length - click) / context.sampleRate }
    }
  })

const home = mkdtempSync(join(tmpdir(), 'apprentice-'))
const browser = await launchChromium()
const desk = new Desk(home, (input) => inBrowser(browser, home, input))
try {
  const music = {
    sections: [{ bars: 84, beats: 4, tempo: 60 }],
    recording: { name: 'clicks', from: 0 },
  }
  const page = await desk.startWith({
    script: 'INT. HALL\n\nANNA\nKeep time.\n',
    recordings: [{ name: 'clicks', data: await clicks() }],
    scenes: [
      {
        lineIds: ['l1'],
        remarks: [{ id: 'r1', kind: 'sound', text: 'Clicks', line: 'l1', word: 0, music }],
      },
    ],
  })
  const { start } = (await desk.take()).music[0]
  await listen(page)
  await desk.button('Play').click()

  await page.waitForTimeout(1000 * PLAYED)
  const frames = await page.evaluate(async (seconds) => {
    const frames = []
    for (const end = performance.now() + 1000 * seconds; performance.now() < end;)
      frames.push(await window.look())
    return frames
  }, MEASURED)
  const gaps = frames
    .filter(({ heard }) => heard >= 0)
    .map(({ shown, heard }) => shown - start - heard)
    .map((gap) => 1000 * Math.abs(gap - 5 * Math.round(gap / 5)))
    .sort((a, b) => a - b)
  report(
    `Picture from sound after five minutes, the median of ${gaps.length} frames`,
    median(gaps),
    'ms',
    'under 40',
  )
  report('The same, at the 95th percentile', gaps[Math.floor(0.95 * gaps.length)], 'ms', 'under 40')
} finally {
  await desk.stop()
  await browser.close()
  rmSync(home, { recursive: true, force: true })
}
