import { describe, expect, test } from 'vitest'
import { partsOfSeveral } from '../breakdown/choruses'
import { distance } from '../geometry/point'
import { applyEdits } from '../show/edits/apply'
import { figuresAt } from '../take/sample'
import { mishapsIn } from '../testing/mishaps'
import { hasShared, sharedTool } from '../testing/shared'
import { DOORS, prepared, ROOM, scene, talk } from '../testing/shows'
import { upsetIn } from './edit-effects'
import { composeShow, repair, takeFrom, takeOf } from './pipeline'
import { tryMove } from './try-move'

const sailors = (count) => Array.from({ length: count }, (_, at) => `SAILOR ${at + 1}`)
const grouped = (show, name, members) =>
  applyEdits(show, [{ kind: 'putGroup', group: { name, colour: '#5bb8e8', members } }]).show
const offstage = (names) => Object.fromEntries(names.map((name) => [name, {}]))

const typed = (show, text, at) =>
  applyEdits(
    show,
    tryMove(prepared(show), { text, line: show.scenes[0].lines[at].id, word: 0 }).edits,
  ).show

const { checkTake } = hasShared ? await sharedTool('check-take') : {}

function expectGoodOrder(take, isBare) {
  const crowd = take.moves.filter(({ who, id }) => who !== 'ANNA' && !id.includes('+'))
  const waves = [...Map.groupBy(crowd, ({ line }) => line).values()]
  expect(waves.map((wave) => [wave[0].kind, wave.length])).toEqual([
    ['enter', 60],
    ['cross', 60],
    ['cross', 60],
    ['exit', 60],
  ])
  expect(take.notes.filter(({ kind }) => /unreachable|collision|late/.test(kind))).toEqual([])
  expect(mishapsIn(take)).toEqual([])
  if (hasShared) expect(checkTake(takeFrom({}, [take])).faults).toEqual([])
  const depthOf = (wave) => {
    const over = Math.max(...wave.map(({ end }) => end))
    return (
      figuresAt(take, over).reduce((sum, { who, at }) => sum + (who === 'ANNA' ? 0 : at[1]), 0) / 60
    )
  }
  expect(depthOf(waves[1]) - depthOf(waves[2])).toBeGreaterThan(isBare ? 2.5 : 1.5)
  for (const wave of [waves[0], waves[3]])
    expect(new Set(wave.map(({ door }) => door)).size).toBe(3)
  const silences = [...take.lines, { start: take.duration }].map(
    ({ start }, at) => start - (take.lines[at - 1]?.end ?? 0),
  )
  expect(Math.max(...silences)).toBeLessThan(25)
}

describe.for([
  ['a bare stage', { doors: DOORS }],
  ['a furnished room', ROOM],
])('sixty people in %s', ([, set]) => {
  test('come, cross and go as the script has its chorus do', () => {
    const directions = [
      'Enter CHORUS.',
      'CHORUS crosses upstage.',
      'CHORUS crosses downstage.',
      'Exit CHORUS.',
    ]
    const members = ['CHORUS', ...sailors(59)]
    const script = [talk('ANNA'), ...directions.flatMap((text) => [`!${text}`, talk('ANNA')])].join(
      '\n\n',
    )
    const show = scene({ script, set, cast: { ANNA: [-3.5, 0.6], ...offstage(members) } })
    expectGoodOrder(takeOf(grouped(show, 'Chorus', members)).scenes[0], !set.pieces)
  })

  test('come, cross and go as the director types', () => {
    const script = Array(5)
      .fill(`${talk('ANNA')}\n\n!A pause.`)
      .join('\n\n')
    const cast = { ANNA: [-3.5, 0.6], ...offstage(sailors(60)) }
    const show = ['sailors ent', 'sailors x us', 'sailors x ds', 'sailors ex'].reduce(
      (sofar, text, at) => typed(sofar, text, 2 * at + 1),
      grouped(composeShow(scene({ script, set, cast })), 'Sailors', sailors(60)),
    )
    expectGoodOrder(takeOf(show).scenes[0], !set.pieces)
  })
})

test('sixty who have one door between them all reach their marks', () => {
  const script = Array(3)
    .fill(`${talk('ANNA')}\n\n!A pause.`)
    .join('\n\n')
  const given = {
    script,
    set: { ...ROOM, doors: [DOORS[1]] },
    cast: { ANNA: [-3.5, 0.6], ...offstage(sailors(60)) },
  }
  const show = ['sailors ent', 'sailors x us', 'sailors x ds'].reduce(
    (sofar, text, at) => typed(sofar, text, 2 * at + 1),
    grouped(composeShow(scene(given)), 'Sailors', sailors(60)),
  )
  const [take] = takeOf(show).scenes
  expect(take.notes.filter(({ kind }) => kind === 'unreachable')).toEqual([])
  const marks = new Map(show.scenes[0].moves.map(({ who, to }) => [who, to]))
  for (const { who, at } of figuresAt(take, take.duration))
    if (who !== 'ANNA') expect(distance(at, marks.get(who))).toBeLessThan(0.05)
})

test('the script’s own groups are found until they are filled out', () => {
  const cast = [
    'ANNA',
    'CHORUS OF GIRLS',
    'THE GUESTS',
    'SAILORS',
    'CAPTAIN OF THE GUARDS',
    'SAILORS 2',
  ].map((name) => ({ name }))
  expect(partsOfSeveral({ cast, groups: [{ name: 'Sailors', members: [] }] })).toEqual([
    'CHORUS OF GIRLS',
    'THE GUESTS',
  ])
})

describe('a group', () => {
  const cast = { ANNA: [-3, 1], BORIS: [0, 2], CLARA: [3, 1], DORA: {} }
  const show = grouped(
    composeShow(scene({ script: talk('ANNA', 'BORIS', 'CLARA'), set: ROOM, cast })),
    'Sopranos',
    ['ANNA', 'CLARA', 'DORA'],
  )
  const movers = (text) =>
    typed(show, text, 1)
      .scenes[0].moves.filter(({ source }) => source === 'director')
      .map(({ who }) => who)

  test.for([
    ['sopranos x ur', ['ANNA', 'CLARA']],
    ['the sopranos kneel', ['ANNA', 'CLARA']],
    ['sopranos ent', ['DORA']],
    ['all x us', ['ANNA', 'BORIS', 'CLARA']],
  ])('“%s” moves those of it who can', ([text, names]) => expect(movers(text)).toEqual(names))

  test.for([
    ['boris x to sopranos', 'Say which of the Sopranos'],
    ['sopranos embrace boris', 'one person'],
  ])('“%s” is refused', ([text, cause]) => expect(() => movers(text)).toThrow(cause))

  test('follows a change of name, and loses whoever leaves the cast', () => {
    const character = { ...show.cast[0], name: 'HANNAH' }
    const edits = [
      { kind: 'putCharacter', was: 'ANNA', character },
      { kind: 'removeCharacter', name: 'DORA' },
    ]
    expect(applyEdits(show, edits).show.groups[0].members).toEqual(['HANNAH', 'CLARA'])
  })

  test('that is too many for the stage is told so', () => {
    const floor = [
      [-2, 0],
      [2, 0],
      [2, 3],
      [-2, 3],
    ]
    const small = scene({
      script: talk('ANNA', 'ANNA'),
      set: { floor },
      cast: { ANNA: [0, 1], ...offstage(sailors(40)) },
    })
    expect(() =>
      typed(grouped(composeShow(small), 'Sailors', sailors(40)), 'sailors ent', 1),
    ).toThrow(/room for only \d+ of the 40/)
  })

  test('that is given a part’s name joins it in a scene that has been blocked', () => {
    const script = `${talk('ANNA')}\n\n!Enter the GUESTS.\n\n${talk('ANNA')}`
    const before = composeShow(
      scene({ script, set: ROOM, cast: { ANNA: [0, 1], GUESTS: {}, 'GUESTS 2': {}, BORIS: {} } }),
    )
    const after = grouped(before, 'Guests', ['GUESTS', 'GUESTS 2', 'BORIS'])
    const moves = repair(prepared(after), upsetIn(before, after, after.scenes[0], []))
    expect(
      moves
        .filter(({ kind }) => kind === 'enter')
        .map(({ who }) => who)
        .sort(),
    ).toEqual(['BORIS', 'GUESTS', 'GUESTS 2'])
  })
})
