import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { AWKWARD, filmed } from '../testing/filming'
import { sample } from '../testing/shows'
import { edlOf, otioOf, shotListOf } from './cut-lists'
import { deliverySchema, footageOf, framesASecond, RATE_NAMES, timecode } from './frames'

const { show, take, shots } = filmed(sample('drawing-room'))

/** By the standard's own sum, the other way round from `timecode`. */
function frameOf(code, rate) {
  const [hours, minutes, seconds, frames] = code.split(/[:;]/).map(Number)
  const allMinutes = 60 * hours + minutes
  const dropped = code.includes(';') ? 2 * (allMinutes - Math.floor(allMinutes / 10)) : 0
  return (60 * allMinutes + seconds) * Math.round(Number(rate)) + frames - dropped
}

test('drop-frame timecode skips labels, and no frame', async () => {
  expect([1799, 1800, 17982, 107892].map((frame) => timecode(frame, '29.97'))).toEqual([
    ...['00:00:59;29', '00:01:00;02', '00:10:00;00', '01:00:00;00'],
  ])
  await fc.assert(
    fc.property(
      fc.nat(2_000_000),
      fc.constantFrom(...RATE_NAMES),
      (frame, rate) => frameOf(timecode(frame, rate), rate) === frame,
    ),
    { numRuns: 5000 },
  )
})

test.for(RATE_NAMES)('at %s every cut list adds up to the scene', (rate) => {
  const delivery = deliverySchema.parse({ rate })
  const footage = footageOf(shots, delivery)
  const total = Math.round(take.duration * framesASecond(rate))
  const sum = (values) => values.reduce((a, b) => a + b, 0)

  const clips = JSON.parse(otioOf('T', footage, delivery)).tracks.children[0].children
  expect(sum(clips.map(({ source_range }) => source_range.duration.value))).toBe(total)
  const { available_range: available } = clips[0].media_references.DEFAULT_MEDIA
  expect([available.start_time.value, clips[0].source_range.start_time.value]).toEqual([1001, 1009])
  expect(available.duration.value).toBe(clips[0].source_range.duration.value + 16)

  const edl = edlOf('T', footage, delivery)
  expect(edl).toContain(rate === '29.97' ? 'FCM: DROP FRAME' : 'FCM: NON-DROP FRAME')
  const events = edl.match(/^\d{3} .*/gm).map((line) =>
    line
      .trim()
      .split(/ +/)
      .slice(4)
      .map((code) => frameOf(code, rate)),
  )
  expect(events.at(-1)[3] - events[0][2]).toBe(total)
  events.forEach(([from, to, start, end], at) => {
    expect(to - from).toBe(end - start)
    expect(start).toBe(
      events[at - 1]?.[3] ?? frameOf(rate === '29.97' ? '01:00:00;00' : '01:00:00:00', rate),
    )
  })

  const counts = shotListOf(take, show.rig, footage, delivery).matchAll(/\d\d"?,(\d+),1001,/g)
  expect(sum([...counts].map(([, count]) => Number(count)))).toBe(total)
})

test('an awkward title is one line of an EDL, and no formula in a spreadsheet', () => {
  const delivery = deliverySchema.parse({})
  const footage = footageOf([{ ...shots[0], title: AWKWARD }], delivery)
  expect(edlOf(AWKWARD, footage, delivery).split(/\r?\n/)).toHaveLength(7)
  expect(shotListOf(take, show.rig, footage, delivery)).toContain(`,"'=1+1 ""a""`)
})

test('where shots are left out, each clip is still at its own time', () => {
  const delivery = deliverySchema.parse({})
  const some = footageOf(shots, delivery).filter((_, at) => [1, 2, 5].includes(at))
  const { children } = JSON.parse(otioOf('T', some, delivery)).tracks.children[0]
  let time = 0
  const starts = children.flatMap(({ name, source_range: { duration } }) => {
    time += duration.value
    return name ? [time - duration.value] : []
  })
  expect(starts).toEqual(some.map(({ start }) => start))
  expect(children).toHaveLength(5)
})
