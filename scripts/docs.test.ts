import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { idiomsWith } from '../src-core/camera/coverage'
import { plansOf } from '#core/mind/cml/run'
import { takeOf } from '#core/planner/pipeline'
import { readSource } from '#core/script/source/read-source'
import { field, playedWith } from '#core/testing/ensembles'
import { ROOT } from '#core/testing/shared'
import { proceduresIn } from '#core/rehearsal/from-procedure'
import { blocked, box, dialogue, ROOM, scene } from '#core/testing/shows'

const examplesIn = (page, language) =>
  [
    ...readFileSync(join(ROOT, 'docs', page), 'utf8').matchAll(
      new RegExp(`\`\`\`${language}\\r?\\n([^]*?)\`\`\``, 'g'),
    ),
  ].map(([, text]) => text)

test('the source in the formats page can be blocked', () => {
  const [take] = takeOf(readSource(examplesIn('formats.md', 'json')[0], 'x', () => '')).scenes
  expect(take.moves).toMatchObject([{ who: 'ANNA', notation: 'X DL', source: 'director' }])
})

test('the SCL in its page is followed', () => {
  const knowledge = examplesIn('scl.md', 'scl').join('\n')
  const set = { pieces: [box('stove', [0, 2], 0.8, 0.8)], marks: [{ name: 'spike', at: [4, 1] }] }
  const [move] = blocked({
    cast: { ANNA: [-4, 1] },
    set,
    knowledge,
    script: 'ANNA crosses to the spike.',
  }).moves
  expect(move.why).toContain('ANNA tends by_density(stove')
})

test('the CML in its page gives the plan that the page says', () => {
  expect(plansOf(examplesIn('cml.md', 'cml')[0], 'the page').plans).toEqual([
    ['push(open)', 'enter'],
  ])
})

test('the example of an idiom compiles', () => {
  const [, text] = /```idioms\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/cameras.md'), 'utf8'))
  expect(idiomsWith(text).domain.names).toContain('idiom')
})

test('the ensemble in its page plays, and the morsel in its own is obeyed', () => {
  const { of, notes } = playedWith(field(examplesIn('ensembles.md', 'scl').join('\n')))
  expect([of('pigeon').length, notes]).toEqual([30, []])
  const { watch } = playedWith(field(examplesIn('morsels.md', 'scl').join('\n'), { side: 200 }))
  expect(Math.max(...watch('Tern').map(({ velocity }) => Math.hypot(...velocity)))).toBeCloseTo(
    1.5,
    1,
  )
})

test('the business in its page is done, and the task in the coach’s page is read', () => {
  const show = scene({
    cast: { ANNA: [0, 2], BORIS: [2, 2] },
    set: ROOM,
    script: dialogue(3, 'BORIS'),
  })
  show.scenes[0].plans = [{ id: 'p1', who: 'ANNA', text: examplesIn('business.md', 'cml')[0] }]
  expect(takeOf(show).scenes[0].moves.map(({ notation }) => notation)).toContain('Dusts it')
  expect(proceduresIn(examplesIn('rehearsal.md', 'cml')[0]).get('preset').steps).toHaveLength(3)
})
