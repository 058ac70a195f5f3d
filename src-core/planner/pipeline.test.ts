import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { distance } from '../geometry/point'
import { readingOf } from '../breakdown/reading'
import { readSource } from '../script/source/read-source'
import { writeSource } from '../script/source/write-source'
import { mishapsIn } from '../testing/mishaps'
import { anyShow, runs } from '../testing/random-shows'
import { hasShared, NEEDS_SHARED, sharedJson, sharedText, sharedTool } from '../testing/shared'
import { figureOf, sample, sharedCase, sharedPlay, showOf } from '../testing/shows'
import { composeShow, takeOf } from './pipeline'

const TARGETS = {
  speakerSeen: 0.99,
  faceSeen: 0.9,
  listenersAttend: 0.85,
  speakerInCompany: 0.9,
  clearOfCrossers: 0.99,
  bodiesStill: 0.8,
  notInARow: 0.95,
  linesOnStage: 0.95,
  areasUsed: 8,
}

test('nothing impossible happens, whatever the set, the cast, the script and the director', async () => {
  await fc.assert(
    fc.property(anyShow, (show) => {
      expect(mishapsIn(takeOf(show).scenes[0])).toEqual([])
    }),
    runs(100),
  )
})

test('an exported source gives the same show and the same take', async () => {
  await fc.assert(
    fc.property(anyShow, (given) => {
      const show = composeShow(given)
      const again = readSource(writeSource(show), 'x', () => '')
      expect(again).toEqual(show)
      expect(JSON.stringify(takeOf(again))).toBe(JSON.stringify(takeOf(given)))
    }),
    runs(25),
  )
})

test.for(['drawing-room', 'saloon', 'screen-scene'])(
  'the %s sample plays with no mishap, and is all understood',
  (name) => {
    const show = sample(name)
    expect(mishapsIn(takeOf(show).scenes[0])).toEqual([])
    expect(
      readingOf(show).scenes[0].items.filter(({ understood }) => understood === false),
    ).toEqual([])
  },
)

test('in the saloon each leaves by their own door, in the gait of their mood', () => {
  const exits = takeOf(sample('saloon')).scenes[0].moves.filter(({ kind }) => kind === 'exit')
  expect(exits.map(({ who, notation, gait }) => [who, notation, gait])).toEqual([
    ['CROWLEY', 'Ex street', 'stamp+bowlegged'],
    ['WADE', 'Ex street', 'brisk'],
    ['MISS JUNE', 'Ex kitchen', 'shuffle'],
  ])
})

describe('by the independent checkers', () => {
  test.beforeEach(({ skip }) => skip(!hasShared, NEEDS_SHARED))

  test.for(['shakespeare-hamlet', 'wilde-earnest', 'wilde-lady-windermere'])(
    '%s meets every target',
    async (name) => {
      const { faults, figures } = (await sharedTool('check-take')).checkTake(
        takeOf(sharedPlay(name)),
      )
      expect(faults).toEqual([])
      for (const [figure, target] of Object.entries(TARGETS))
        expect(figures[figure], figure).toBeGreaterThanOrEqual(target)
    },
  )

  test.for(['acting-milne-mr-pim', 'acting-jerome-woodbarrow-farm', 'shaw-pygmalion'])(
    '%s has no fault',
    async (name) => {
      expect((await sharedTool('check-take')).checkTake(takeOf(sharedPlay(name))).faults).toEqual(
        [],
      )
    },
  )

  test.for([
    ['thrust', 3],
    ['traverse', 2],
    ['round', 4],
  ])('every bank of a %s house sees faces', async ([audience, banks]) => {
    const show = sharedPlay('wilde-earnest')
    const firstAct = {
      ...show,
      sets: show.sets.map((set) => ({ ...set, audience })),
      scenes: show.scenes.slice(0, 1),
    }
    const { faults, figures } = (await sharedTool('check-take')).checkTake(takeOf(firstAct))
    const byBank = Object.entries(figures).filter(([name]) => name.startsWith('faceSeen.'))
    expect(faults).toEqual([])
    expect(byBank).toHaveLength(banks)
    for (const [name, share] of byBank) expect(share, name).toBeGreaterThanOrEqual(0.45)
  })

  test('random shows have no fault', async () => {
    const { checkTake } = await sharedTool('check-take')
    await fc.assert(
      fc.property(anyShow, (show) => {
        expect(checkTake(takeOf(show)).faults).toEqual([])
      }),
      { ...runs(50), seed: runs(0).seed + 1 },
    )
  })

  test('all 24 directions are carried out', async () => {
    const { checkDirections } = await sharedTool('check-directions')
    const expected = sharedJson('data/cases/directions.expected.json')
    expect(checkDirections(takeOf(sharedCase('directions')), expected)).toEqual([])
  })

  test('every scene of the sense cases is understood', async () => {
    const { checkStory } = await sharedTool('check-story')
    const results = checkStory(
      takeOf(sharedCase('sense')),
      sharedJson('data/cases/sense.story.json'),
    )
    expect(results.filter(({ holds }) => !holds)).toEqual([])
  })

  test.for(['shaw-arms-and-the-man', 'strong-templeton-teapot', 'morton-betsy-baker'])(
    '%s is true to its labels',
    async (name) => {
      const { checkStory, tally } = await sharedTool('check-story')
      const show = showOf(sharedText(`data/story/${name}.txt`))
      const take = takeOf({ ...show, scenes: show.scenes.slice(0, 1) })
      const { on, all } = tally(checkStory(take, sharedJson(`data/story/${name}.story.json`)))
      expect(on[0] / on[1]).toBeGreaterThanOrEqual(0.95)
      expect(all[0] / all[1]).toBeGreaterThanOrEqual(0.9)
    },
  )

  test('eight people swap sides through a one-metre gap', () => {
    const [take] = takeOf(sharedCase('narrow-gap')).scenes
    expect(mishapsIn(take)).toEqual([])
    expect(take.notes).toEqual([])
    expect(take.set.marks).toHaveLength(8)
    for (const { name, at } of take.set.marks)
      expect(distance(figureOf(take, name.split(' ')[0].toUpperCase()).at, at)).toBeLessThan(0.01)
  })

  test('two who meet arrive together', () => {
    const [anna, boris] = takeOf(sharedCase('rendezvous')).scenes[0].moves
    expect(Math.abs(anna.end - boris.end)).toBeLessThan(0.05)
  })
})
