import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { distance } from '../geometry/point'
import { sideOf } from '../geometry/segment'
import { readSource } from '../script/source/read-source'
import { writeSource } from '../script/source/write-source'
import { applyEdits } from '../show/edits/apply'
import { PLACEMENTS, SHOT_SIZES } from '../show/shot'
import { timeOfWord } from '../take/sample'
import { filmed } from '../testing/filming'
import { anyShow, runs } from '../testing/random-shows'
import { hasShared, sharedTool } from '../testing/shared'
import { box, dialogue, figureOf, sample, scene, sharedPlay, talk } from '../testing/shows'
import { inPicture, verticalAngle, viewAt } from './lens'
import { headOf } from './obstruction'
import { ShotEditor } from './shot-edits'
import { shotAt } from './shot-words'

const PAIR = { ANNA: [-1, 3], BORIS: [1, 3] }
const still = (script, more = {}) => scene({ cast: PAIR, composed: true, script, ...more })
const TALK = still(dialogue(3, 'ANNA', 'BORIS'))
const edited = (show, edits) => filmed(applyEdits(show, edits).show)
const withShots = (show, ...shots) =>
  edited(
    show,
    shots.map((shot, at) => ({
      kind: 'putShot',
      scene: 's1',
      shot: { id: `c${at}`, subjects: ['ANNA', 'BORIS'], ...shot },
    })),
  )
const lookAt = ({ show, take, shots }, who, time) => {
  const view = viewAt(shotAt(shots, time), time, show.rig)
  const figure = figureOf(take, who, time)
  const place = (drop) => inPicture(view, show.rig, [...figure.at, figure.eye - drop])
  return { view, figure, eyes: place(0), place }
}
const onLine = (line) => ({ line, word: 0, after: 0 })
const key = (line, from, lens = 35) => ({ ...onLine(line), from, at: [-1, 3, 1.6], lens })
const editorOf = ({ show, take }) => new ShotEditor(show.scenes[0], take, show.rig)

test('a 50 mm lens on a full frame at 3:2 sees 27° from top to bottom', () => {
  expect((verticalAngle(50, { sensor: 36, aspect: 1.5 }) * 180) / Math.PI).toBeCloseTo(26.99, 2)
})

describe('placements', () => {
  test.for(PLACEMENTS)(
    '%s has the subject in the picture, with headroom, from the house’s side',
    (kind) => {
      const film = withShots(TALK, { kind })
      const { view, eyes, place } = lookAt(film, 'ANNA', 5)
      expect(Math.abs(eyes[0])).toBeLessThan(0.8)
      expect(eyes[1]).toBeGreaterThan(0)
      expect(place(-0.12)[1]).toBeLessThan(0.95)
      expect(view.from[1]).toBeLessThan(3)
      expect(film.notes).toEqual([])
    },
  )

  test('each size cuts lower than the last, and the look has room', () => {
    const looks = SHOT_SIZES.map((size) =>
      lookAt(withShots(TALK, { kind: 'internal', size }), 'ANNA', 5),
    )
    const cuts = looks.map(({ eyes, place }) => (eyes[1] + 1) / (eyes[1] - place(1)[1]))
    expect(cuts).toEqual(cuts.toSorted((a, b) => a - b))
    expect(cuts[0]).toBeLessThan(0.4)
    expect(cuts[4]).toBeGreaterThan(1.6)
    for (const { eyes } of looks) expect(eyes[0]).toBeLessThan(-0.1)
  })

  test('an external reverse has the other’s head at the edge, and an internal one does not', () => {
    const across = (kind) =>
      Math.abs(lookAt(withShots(TALK, { kind, size: 'bust' }), 'BORIS', 5).eyes[0])
    expect(across('external')).toBeGreaterThan(0.3)
    expect(across('external')).toBeLessThan(1)
    expect(across('internal')).toBeGreaterThan(1)
  })

  test('a longer lens at the same size stands farther off', () => {
    const range = (lens) => {
      const { view, figure } = lookAt(withShots(TALK, { kind: 'parallel', lens }), 'ANNA', 5)
      return distance(view.from, figure.at)
    }
    expect(range(100) / range(50)).toBeCloseTo(2, 1)
  })

  test('a camera shifts to see past a column', () => {
    const { from } = lookAt(withShots(TALK, { kind: 'parallel' }), 'ANNA', 5).view
    const column = box('column', [(from[0] - 1) / 2, (from[1] + 3) / 2], 0.5, 0.5, { height: 4 })
    const film = withShots(still(dialogue(3, 'ANNA', 'BORIS'), { set: { pieces: [column] } }), {
      kind: 'parallel',
    })
    expect(distance(lookAt(film, 'ANNA', 5).view.from, from)).toBeGreaterThan(0.4)
    expect(film.notes).toEqual([])
  })
})

describe('idioms', () => {
  test('two talking: established, then on each speaker, from one side of the line', () => {
    const { take, shots } = filmed(TALK)
    expect(shots.slice(0, 2).map(({ why }) => why)).toEqual(['establishing', 'two talking'])
    for (const line of take.lines.slice(1))
      expect(shotAt(shots, line.start + 1).subjects[0]).toBe(line.speaker)
    expect(
      new Set(shots.map(({ keys }) => Math.sign(sideOf(PAIR.ANNA, PAIR.BORIS, keys[0].slice(1)))))
        .size,
    ).toBe(1)
  })

  test('a long speech is broken by the listener’s reaction', () => {
    const { shots } = filmed(
      still(
        `ANNA\n${'And there is another thing that I meant to say. '.repeat(10)}\n\n${talk('BORIS')}`,
      ),
    )
    const reactions = shots.filter(({ subjects, end }) => subjects[0] === 'BORIS' && end < 38)
    expect(reactions.length).toBeGreaterThan(1)
    for (const { start, end } of reactions) expect(end - start).toBeLessThan(3)
    for (const { start, end } of shots) expect(end - start).toBeLessThan(13)
  })

  test('quick speeches are not cut as quickly', () => {
    const { shots } = filmed(still(Array(15).fill('ANNA\nYes.\n\nBORIS\nNo, never.').join('\n\n')))
    for (const { start, end } of shots) expect(end - start).toBeGreaterThan(1.19)
  })

  test('silence ends the talk', () => {
    const film = edited(TALK, [
      { kind: 'setPause', scene: 's1', pause: { line: 'l4', word: 0, seconds: 8 } },
    ])
    expect(shotAt(film.shots, timeOfWord(film.take, 'l4', 0) - 2)).toMatchObject({ kind: 'master' })
  })

  test('the sample meets every idiom', () => {
    const reasons = new Set(filmed(sample('drawing-room')).shots.map(({ why }) => why))
    for (const why of [
      'establishing',
      'two talking',
      'three talking',
      'a group',
      'a move',
      'an entrance',
    ])
      expect(reasons).toContain(why)
  })

  test('a show’s own idiom comes first', () => {
    const idioms = `void idiom() { pick (Who) {
      test(talking(Who, _) && !subject(Who)); because("faces"); cut(close_up(Who)); } }
      void idiom() { test(talking(Who, _) && subject(Who)); hold(); }`
    const { shots, notes } = edited(TALK, [{ kind: 'setShow', idioms }])
    expect(
      shots.filter(({ why, kind }) => why === 'faces' && kind === 'close-up').length,
    ).toBeGreaterThan(4)
    expect(notes.filter(({ kind }) => kind === 'idiom')).toEqual([])
  })

  test.for([
    ['void idiom() { cut(', /line 1/],
    ['void idiom() { cut(dutch(anna)); }', /dutch\(anna\) is not one of master/],
    ['void idiom() { cut(close_up(clara)); }', /clara is not on stage/],
    ['void idiom() { }', /budget/],
    ['void idiom() { hold(); test(false); }', /fails/],
  ])('%s is noted, and the scene is still covered', ([idioms, cause]) => {
    const { shots, notes, take } = edited(TALK, [{ kind: 'setShow', idioms }])
    expect(notes.find(({ kind }) => kind === 'idiom').text).toMatch(cause)
    expect([shots[0].start, shots.at(-1).end]).toEqual([0, take.duration])
    expect(shots.length).toBeGreaterThan(2)
  })
})

describe('the director’s shots', () => {
  const own = { kind: 'close-up', title: 'Her face', start: onLine('l3'), end: onLine('l4') }

  test('one stays on its words and its subject when the blocking changes', () => {
    const { show } = withShots(TALK, own)
    const move = {
      id: 'x',
      who: 'ANNA',
      kind: 'cross',
      source: 'director',
      line: 'l1',
      word: 1,
      to: [-4, 5],
    }
    const film = edited(show, [
      { kind: 'setPause', scene: 's1', pause: { line: 'l2', word: 0, seconds: 5 } },
      { kind: 'putMove', scene: 's1', move },
    ])
    const shot = film.shots.find(({ title }) => title === 'Her face')
    expect(shot.start).toBeCloseTo(timeOfWord(film.take, 'l3', 0), 2)
    expect(Math.abs(lookAt(film, 'ANNA', shot.start + 1).eyes[0])).toBeLessThan(0.5)
  })

  test('a keyed camera passes through its keys, and can pan with its subject', () => {
    const keys = [key('l1', [0, -3, 1.5], 24), key('l3', [3, 0, 2.5], 70)]
    const film = withShots(TALK, { kind: 'fixed', keys })
    const { from, lens } = lookAt(film, 'ANNA', timeOfWord(film.take, 'l3', 0)).view
    expect([...from, lens].map((value) => Number(value.toFixed(2)))).toEqual([3, 0, 2.5, 70])
    const panning = withShots(TALK, { kind: 'fixed', keys, subjects: ['BORIS'], pans: true })
    expect(lookAt(panning, 'BORIS', 9).eyes[0]).toBeCloseTo(0, 1)
  })

  test.for([
    ['crossed line', [1, 6, 1.6]],
    ['jump cut', [-0.8, 0, 1.6]],
    ['hidden subject', [3, 2.999, 1.6]],
  ])('a %s is noted, and left as it is', ([kind, from]) => {
    const film = withShots(
      TALK,
      { kind: 'fixed', end: onLine('l3'), keys: [key('l1', [-1, 0, 1.6])] },
      { kind: 'fixed', start: onLine('l3'), keys: [key('l3', from)] },
    )
    expect(film.notes.map((note) => note.kind)).toEqual([kind])
    expect(film.shots[1].keys[0].slice(1, 4)).toEqual(from)
  })

  test('a dragged cut lands where it is put, and a split and a run-on undo each other', () => {
    const film = filmed(TALK)
    const [, before, after] = film.shots
    const moved = edited(film.show, editorOf(film).moveCut(before, after, before.end + 0.7))
    expect(moved.shots.find(({ id }) => id).end).toBeCloseTo(before.end + 0.7, 2)
    const whole = withShots(TALK, { kind: 'apex' })
    const split = edited(whole.show, editorOf(whole).split(whole.shots[0], 10))
    expect(split.shots.map(({ start }) => Math.round(start))).toEqual([0, 10])
    expect(edited(split.show, editorOf(split).extend(...split.shots)).shots).toEqual(whole.shots)
  })

  test('they survive the source, a renaming, a deleted line, and a scene split and joined', () => {
    const { show } = withShots(TALK, { ...own, end: onLine('l6') })
    expect(readSource(writeSource(show), '', () => '').scenes[0].shots).toEqual(
      show.scenes[0].shots,
    )
    const changed = applyEdits(show, [
      { kind: 'putCharacter', was: 'ANNA', character: { ...show.cast[0], name: 'ANYA' } },
      { kind: 'removeLine', scene: 's1', line: 'l4' },
      { kind: 'splitScene', scene: 's1', line: 'l5', opening: [] },
      { kind: 'joinScenes', scene: 's1' },
    ]).show
    expect(
      changed.scenes[0].shots.map(({ start, end, subjects }) => [
        start.line,
        end.line,
        subjects[0],
      ]),
    ).toEqual([
      ['l3', 'l5', 'ANYA'],
      ['l5', 'l6', 'ANYA'],
    ])
  })

  test('one whose words have closed up is kept, and noted', () => {
    const { notes, shots } = withShots(TALK, { ...own, end: onLine('l2') })
    expect(notes.map(({ kind }) => kind)).toContain('lost shot')
    expect(shots.some(({ id }) => id)).toBe(false)
  })
})

test('any show is covered end to end, with the subject’s head somewhere real', async () => {
  await fc.assert(
    fc.property(anyShow, (show) => {
      const { take, shots, notes } = filmed(show)
      expect(shots.map(({ start }) => start)).toEqual(
        [0, ...shots.map(({ end }) => end)].slice(0, -1),
      )
      expect(shots.at(-1).end).toBe(take.duration)
      expect(shots.flatMap(({ keys }) => keys.flat()).every(Number.isFinite)).toBe(true)
      expect(notes.filter(({ kind }) => kind === 'idiom')).toEqual([])
      for (const shot of shots) {
        const figure = figureOf(take, shot.subjects[0], shot.start)
        const [x, y] = figure
          ? inPicture(viewAt(shot, shot.start, show.rig), show.rig, headOf(figure))
          : [0, 0]
        expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(1)
      }
    }),
    runs(12),
  )
})

test.skipIf(!hasShared).for(['drawing-room', 'saloon', 'screen-scene', 'wilde-earnest'])(
  'the independent checker passes the shots of %s',
  async (name) => {
    const { checkTake } = await sharedTool('check-take')
    const show = name.startsWith('wilde') ? sharedPlay(name) : sample(name)
    const { take, shots } = filmed({ ...show, scenes: show.scenes.slice(0, 1) })
    const { faults, figures } = checkTake({ scenes: [{ ...take, shots }] })
    expect(faults).toEqual([])
    for (const figure of ['subjectFramed', 'cutsKeepTheLine', 'shotsWellTimed'])
      expect(figures[figure]).toBeGreaterThanOrEqual(0.98)
  },
)
