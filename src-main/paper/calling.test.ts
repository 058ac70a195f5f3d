import { extractText, getDocumentProxy } from 'unpdf'
import { expect, test } from 'vitest'
import { callInWords, callsIn } from '#core/export/calls'
import { takeOf } from '#core/planner/pipeline'
import { applyEdits } from '#core/show/edits/apply'
import { numberFor } from '#core/show/remark'
import { box, dialogue, scene } from '#core/testing/shows'
import { printed } from './testing/pages'

const BARE = scene({
  cast: { ANNA: [-1, 2], BORIS: [1, 2] },
  set: { pieces: [box('table', [2, 3], 1.2, 0.6)], marks: [{ name: 'spike', at: [-0.762, 0] }] },
  script: dialogue(10, 'ANNA', 'BORIS'),
  composed: true,
})
const cue = (id, kind, number, line, word, more) => ({
  id,
  kind,
  number,
  text: `About ${id}`,
  line,
  word,
  ...more,
})
const CUES = [
  cue('open', 'light', '1', 'l1', 3),
  cue('dusk', 'light', '2', 'l12', 2),
  cue('cloth', 'other', '1', 'l12', 9, { department: 'fly' }),
  cue('bell', 'sound', '1', 'l18', 0, { warning: 0, standby: 5 }),
]
const { show: SHOW } = applyEdits(
  BARE,
  CUES.map((remark) => ({ kind: 'putRemark', scene: 's1', remark })),
)
const textOf = async (show, order) => Buffer.from((await printed(show, order)).bytes).toString()

test('cues that run together are warned and stood by together, ahead of the first', () => {
  const calls = callsIn(SHOW.scenes[0], takeOf(SHOW).scenes[0])
  expect(calls.map(callInWords)).toEqual([
    ...[
      'Stand by LX 1',
      'LX 1 GO',
      'Warn LX 2, FLY 1',
      'Stand by LX 2, FLY 1',
      'LX 2 GO',
      'FLY 1 GO',
    ],
    ...['Stand by SQ 1', 'SQ 1 GO'],
  ])
  const ahead = (notice, go) => Math.round(calls[go].time - calls[notice].time)
  expect([ahead(2, 4), ahead(3, 4), ahead(6, 7)]).toEqual([60, 15, 5])
})

test.for([
  ['light', 'l5', '1.5'],
  ['light', 'l20', '3'],
  ['sound', 'l5', '0.5'],
  ['other', 'l20', '2'],
])('a new %s cue on %s is number %s', ([kind, line, number]) => {
  const added = cue('new', kind, undefined, line, 0, { department: 'FLY' })
  const [own] = SHOW.scenes
  expect(numberFor(added, [{ ...own, remarks: [...own.remarks, added] }])).toBe(number)
})

test('the calling script has every call, and the cue list says where each is stood by', async () => {
  const { bytes } = await printed(SHOW, { paper: 'calling', file: 'pdf' })
  const { text } = await extractText(await getDocumentProxy(new Uint8Array(bytes)), {
    mergePages: true,
  })
  for (const words of ['Warn LX 2, FLY 1', 'FLY 1 GO', 'About cloth', 'Stand by SQ 1'])
    expect(text).toContain(words)
  const rows = (await textOf(SHOW, { paper: 'cues', file: 'csv' })).trim().split('\r\n')
  expect(rows[0]).toContain('Go,Stand by,Warn')
  expect(rows[3]).toMatch(/^FLY 1,About cloth,.*Boris, on .*, on .*, on /)
})

test('the taping sheet measures from the centre line and the setting line, in the show’s units', async () => {
  const sheet = (units) => textOf({ ...SHOW, units }, { paper: 'taping', file: 'csv' })
  expect(await sheet('m')).toMatch(/table,Corner \d,2.6 m SL,3.3 m US/)
  expect(await sheet('ft')).toContain('spike,Spike,2′ 6″ SR,On the line')
})

test('a plan is printed at the scale that it states', async () => {
  const marks = [-4, 4].map((x) => ({ name: x < 0 ? 'aaa' : 'bbb', at: [x, 7] }))
  const show = scene({
    cast: { ANNA: [0, 2] },
    set: { doors: marks },
    script: dialogue(1, 'ANNA'),
    composed: true,
  })
  const { bytes } = await printed(show, { paper: 'plan', file: 'pdf' })
  const page = await (await getDocumentProxy(new Uint8Array(bytes))).getPage(1)
  const { items } = await page.getTextContent()
  const [, ratio] = /1:(\d+)/.exec(items.map(({ str }) => str).join(''))
  const [left, right] = ['aaa', 'bbb']
    .map((name) => items.find(({ str }) => str === name))
    .map(({ transform, width }) => transform[4] + width / 2)
  expect((((right - left) * 0.0254) / 72) * ratio).toBeCloseTo(8, 1)
})
