import { expect, test } from 'vitest'
import { composeShow, takeOf } from '../planner/pipeline'
import { applyEdits } from '../show/edits/apply'
import { DOORS, sample, scene, talk } from '../testing/shows'
import { withCues } from '../testing/theatres'
import { playedIn, presetsOf } from './charts'
import { endsOf } from './scene-ends'
import { changesIn } from './shift-plot'
import { quickChangesOf } from './time-off'

const SHOW = sample('playhouse')
const endsIn = (show) => takeOf(show).scenes.map((take, at) => endsOf(show.scenes[at], take))
const ENDS = endsIn(SHOW)
const edited = (...edits) => applyEdits(SHOW, edits).show
const jobIn = ({ jobs }, what) => jobs.find((job) => job.what === what)

test('what one set has and the next has not is struck, and what both have is moved', () => {
  const [change] = changesIn(ENDS, SHOW)
  expect(change.jobs.map(({ what }) => what).sort()).toEqual([
    'Change the walls',
    'Move trunk',
    'Set armchair',
    'Set fireplace',
    'Set hand props',
    'Set table',
    'Strike bench',
    'Strike counter',
    'Strike hand props',
    'Strike station sign',
    'Strike stool',
  ])
  expect(jobIn(change, 'Move trunk').where).toBe('UL to URC')
  expect(jobIn(change, 'Set table').by).toHaveLength(2)
  const [struck, set] = ['Strike bench', 'Set armchair'].map((what) => jobIn(change, what))
  expect(set.start).toBeGreaterThanOrEqual(struck.start + struck.seconds)
  for (const member of SHOW.crew)
    change.jobs
      .filter(({ by }) => by.includes(member))
      .reduce((free, { start, seconds }) => {
        expect(start).toBeGreaterThanOrEqual(free)
        return start + seconds
      }, 0)
})

test('a larger crew is quicker, and the director’s names and times stand', () => {
  const [usual] = changesIn(ENDS, SHOW)
  const crew = [...SHOW.crew, 'Flys', 'Props']
  expect(changesIn(ENDS, edited({ kind: 'setShow', crew }))[0].seconds).toBeLessThan(
    0.7 * usual.seconds,
  )
  const change = { allowed: 30, jobs: [{ name: 'Strike stool', by: ['Props'], seconds: 3 }] }
  const [told] = changesIn(
    ENDS,
    edited({ kind: 'setShow', crew }, { kind: 'setChange', scene: 's2', change }),
  )
  expect(jobIn(told, 'Strike stool')).toMatchObject({ by: ['Props'], seconds: 3 })
  expect(told.notes).toEqual([expect.stringMatching(/^It takes .*, and has 0:30/)])
})

test('on the same set again, the revolve runs back with its furniture, and the sign goes out', () => {
  const show = edited({ kind: 'useSet', scene: 's2', set: 'Office' })
  const [{ jobs }] = changesIn(endsIn(show), show)
  expect(jobs.map(({ what }) => what).filter((what) => !what.includes('props'))).toEqual([
    'Run revolve',
    'Run station sign',
  ])
})

test('a doubled part has the rest of one scene and the change of set to dress in', () => {
  const [[actor, what, , , has, , warning]] = quickChangesOf(ENDS, SHOW).rows
  const [left, back] = [
    ENDS[0].stays.find(({ who }) => who === 'PORTER'),
    ENDS[1].stays.find(({ who }) => who === 'FATHER'),
  ]
  const gap = ENDS[0].duration - left.end + changesIn(ENDS, SHOW)[0].seconds + back.start
  const seconds = has.split(':').reduce((sum, part) => 60 * sum + Number(part), 0)
  expect([actor, what, warning]).toEqual(['Third actor', 'Porter to Father', ''])
  expect(gap - seconds).toBeGreaterThan(3)
  expect(gap - seconds).toBeLessThan(15)
})

const COMING_AND_GOING = scene({
  cast: { ANNA: [0, 3], BORIS: {} },
  set: {
    doors: DOORS,
    props: [
      { name: 'tray', at: [0, 1], kept: 'wings' },
      { name: 'stick', at: [0, 1], holder: 'BORIS' },
      { name: 'book', at: [2, 2] },
    ],
  },
  script: `${talk('ANNA')}\n\nAnna goes out into the garden. Boris enters from the study.\n\n${talk('BORIS')}\n\nAnna enters from the garden with the tray.\n\n${talk('ANNA')}`,
})

test('a change that is marked and has not the time says by how much', () => {
  const show = withCues(COMING_AND_GOING, [
    'l1',
    2,
    { costume: { who: 'ANNA', seconds: 60 }, text: 'Into the apron' },
  ])
  expect(quickChangesOf(endsIn(show), show).rows).toEqual([
    [
      'Anna',
      'Into the apron',
      expect.stringContaining('garden door (stage right)'),
      expect.any(String),
      expect.stringMatching(/^0:(0\d|10)$/),
      '1:00',
      expect.stringMatching(/^5\d s short$/),
    ],
  ])
})

test('props are preset on the side that they come on from', () => {
  const show = composeShow(COMING_AND_GOING)
  const { rows } = presetsOf(playedIn(show, takeOf(show).scenes))
  expect(rows.map((row) => [row[1], ...row.slice(4)])).toEqual([
    ['book', 'On stage', ''],
    ['tray', 'Stage right', 'garden door'],
    ['stick', 'Stage left', 'study door'],
  ])
})
