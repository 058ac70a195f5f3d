import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { distance } from '../geometry/point'
import { direct } from '../planner/direct'
import { composeShow, takeOf } from '../planner/pipeline'
import { offersOf } from '../breakdown/typed/offers'
import { isBadInput } from '../show/bad-input'
import { applyEdits } from '../show/edits/apply'
import { stagingOf, validShow } from '../show/show'
import { mishapsIn } from '../testing/mishaps'
import { runs } from '../testing/random-shows'
import { box, figureOf, prepared, talk } from '../testing/shows'
import { KINDS } from './catalogue'
import { parlour, played } from './testing/parlour'

const WAITING = composeShow(parlour(Array(8).fill('A pause.')))

/** Types each on a line of its own. */
const typed = (texts, from = WAITING) =>
  texts.reduce((show, text, index) => {
    const { added, replaced } = direct(prepared(show), { text, line: `l${index + 2}`, word: 0 })
    const [scene] = show.scenes
    const moves = [...scene.moves.filter(({ id }) => !replaced.includes(id)), ...added]
    return { ...show, scenes: [{ ...scene, moves }] }
  }, from)

const notesOf = ({ take }) => take.notes.map(({ text }) => text)

describe('an action whose needs fail', () => {
  test.for([
    [['boris ex', 'anna embrace boris'], 'Boris is off stage'],
    [['clara slap anna'], 'Clara is off stage'],
    [
      ['anna take letter', 'anna take glass', 'anna embrace boris'],
      'Anna’s hands are full, with the letter and the glass',
    ],
    [['anna take letter', 'anna take glass', 'anna take hat'], 'hands are full'],
    [['boris produce watch'], 'Anna has it'],
    [['anna take will'], 'it is in a drawer'],
    [['anna lock hall door', 'boris open hall door'], 'The hall door is locked'],
    [['boris die', 'boris x dr'], 'Boris is dead'],
    [['anna help boris up'], 'Boris is standing already'],
    [['anna let go'], 'Anna is not holding anyone'],
    [['boris lie on sofa', 'anna lie on sofa'], 'no room'],
    [['anna lean on bookcase'], 'This set has no bookcase'],
    [['anna kiss'], 'Say whom'],
  ])('is refused when typed: %j', ([texts, reason]) => expect(() => typed(texts)).toThrow(reason))

  test.for([
    [['Boris goes out.', 'Anna embraces Boris.'], 'Boris is off stage.'],
    [['Anna locks the hall door.', 'Boris goes out into the hall.'], 'The hall door is locked.'],
  ])('earns a note from a script: %j', ([directions, text]) =>
    expect(notesOf(played(directions))).toContain(text),
  )
})

test.for([
  'Anna does not embrace Boris.',
  'Anna falls silent.',
  'Anna takes her hand away.',
  'Anna holds her hand to her heart.',
  'Knocking.',
  'A knock at the hall door.',
  'The bell rings.',
])('“%s” moves nobody', (text) => expect(played(text).take.moves).toEqual([]))

const kindsIn = (directions) => played(directions).take.moves.map(({ kind }) => kind)

test.for([
  ['Anna kisses her photograph.', ['take']],
  ['Anna is about to strike Boris.', ['cross']],
  ['Anna slaps him on the back.', ['cross']],
])('“%s” does nothing to Boris', ([text, kinds]) => expect(kindsIn(text)).toEqual(kinds))

test('a script’s character frees a hand for what comes next', () => {
  const directions = ['Anna reads the letter.', 'Anna drinks from the glass.', 'Anna slaps Boris.']
  expect(kindsIn(directions).slice(-2)).toEqual(['pocket', 'slap'])
})

test('to bring someone into a room is not to take them off', () => {
  const exitsIn = (text) => played(text).take.moves.filter(({ kind }) => kind === 'exit').length
  expect(exitsIn('Anna brings Boris into the hall.')).toBe(0)
  expect(exitsIn('Anna takes Boris into the hall.')).toBe(2)
})

describe('two who are joined', () => {
  const gapAt = (take, time) =>
    distance(figureOf(take, 'ANNA', time).at, figureOf(take, 'BORIS', time).at)

  test('go at one pace, and in file through a gap that has room for one', () => {
    const pieces = [box('wall R', [-2.68, 4], 4.64, 0.6), box('wall L', [2.68, 4], 4.64, 0.6)]
    const { take } = played('Anna takes his arm. They go out into the hall.', {
      set: { pieces, props: [] },
    })
    const [own, theirs] = take.moves.filter(({ kind }) => kind === 'exit')
    expect([own.notation, theirs.notation].sort()).toEqual([
      'Ex hall, with Anna',
      'Ex hall, with Boris',
    ])
    for (let time = own.start; time < Math.min(own.end, theirs.end); time += 0.1)
      expect(gapAt(take, time)).toBeCloseTo(0.52, 1)
    expect(mishapsIn(take)).toEqual([])
  })

  test('part when one goes elsewhere, and after a time if neither does', () => {
    const contactIn = (take) => take.appearances[0].contacts.find((each) => each.with === 'BORIS')
    const { take } = played(['Anna holds Boris.', 'Boris crosses to the piano.'])
    expect(contactIn(take).end).toBeCloseTo(take.moves[1].start, 1)
    const long = played(['Anna holds Boris.', talk(...Array(6).fill('BORIS'))]).take
    expect(contactIn(long).end).toBeLessThan(long.duration - 10)
  })
})

test('the dead stay where they fell, until they are carried off', () => {
  const { take } = played(['Boris dies.', talk(...Array(12).fill('ANNA')), 'Anna carries him off.'])
  const [death, exit] = take.moves.filter(({ who }) => who === 'BORIS')
  const [then, later] = [death.end + 1, exit.start - 0.1].map((time) =>
    figureOf(take, 'BORIS', time),
  )
  expect(later).toEqual(then)
  expect(exit.notation).toMatch(/^Ex \w+, carried by Anna$/)
})

test('an embrace follows its partner to a new mark', () => {
  const show = typed(['boris x c', 'anna embrace boris'])
  const [cross] = show.scenes[0].moves
  const moved = applyEdits(show, [
    { kind: 'putMove', scene: 's1', move: { ...cross, to: [3, 1] } },
  ]).show
  const [take] = takeOf(moved).scenes
  expect(distance(take.moves.at(-1).path.at(-1), [3, 1])).toBeLessThan(0.6)
})

test('a fight claims its floor, and the talk waits for it', () => {
  const { take } = played([
    'Clara enters and crosses to Boris.',
    'Anna fights Boris.',
    talk('CLARA'),
  ])
  const fight = take.moves.find(({ kind }) => kind === 'fight')
  expect(take.lines[1].start).toBeGreaterThanOrEqual(fight.end)
  expect(mishapsIn(take)).toEqual([])
})

test('a prop goes from scene to scene with whoever holds it, and is in one place', () => {
  const first = typed(['anna take letter'])
  const [[set], [scene]] = [first.sets, first.scenes]
  const put = {
    id: 'm1',
    who: 'ANNA',
    kind: 'put',
    prop: 'letter',
    place: [1, 1],
    source: 'director',
    line: 'l1',
    word: 0,
  }
  const show = validShow({
    ...first,
    sets: [set, { ...set, id: 'garden', props: [] }],
    scenes: [
      scene,
      { ...scene, id: 's2', set: 'garden', moves: [put] },
      { ...scene, id: 's3', moves: [] },
      { ...scene, id: 's4', set: 'garden', moves: [] },
    ],
  })
  const letters = show.scenes.map((each) =>
    stagingOf(show, each).set.props.filter(({ name }) => name === 'letter'),
  )
  expect(letters).toEqual([
    [{ name: 'letter', at: [-2.3, 4.2] }],
    [expect.objectContaining({ holder: 'ANNA' })],
    [],
    [{ name: 'letter', at: [1, 1] }],
  ])
})

test('whatever is on the menu is understood, and no run of it that is accepted has a mishap', async () => {
  const names = ['ANNA', 'BORIS', 'CLARA']
  const choice = fc.tuple(fc.constantFrom(...names), fc.constantFrom(...KINDS.slice(1)), fc.nat())
  await fc.assert(
    fc.property(fc.array(choice, { minLength: 8, maxLength: 8 }), (choices) => {
      const texts = ['clara ent']
      for (const [who, kind, pick] of choices.slice(1)) {
        const offers = offersOf(
          kind,
          names.filter((name) => name !== who),
          WAITING.sets[0],
        )
        const text = `${who} ${offers[pick % offers.length].text}`
        try {
          typed([...texts, text])
          texts.push(text)
        } catch (error) {
          if (!isBadInput(error) || /not a move|not understood|Say wh|no such/.test(error.message))
            throw error
        }
      }
      const [take] = takeOf(typed(texts)).scenes
      expect(mishapsIn(take), texts.join('; ')).toEqual([])
    }),
    runs(25),
  )
})
