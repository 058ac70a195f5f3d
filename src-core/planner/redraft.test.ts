import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readFountain } from '../import/formats/fountain'
import { writeFountain } from '../import/formats/write-fountain'
import { read } from '../import/read'
import { applyEdits } from '../show/edits/apply'
import { wordsOf } from '../show/words'
import { TALK } from '../testing/scripts'
import { sample, showOf } from '../testing/shows'
import { composeShow, takeOf } from './pipeline'
import { redraft } from './redraft'

const over = (show, scenes) =>
  redraft(show, read(readFountain(writeFountain(scenes)), [], show.cast), {
    file: 'second.fountain',
  })
const movesIn = ({ scenes }) =>
  scenes.flatMap(({ moves }) => moves).filter(({ kind }) => kind !== 'place')

/** The drawing room in three scenes, with a director's move on a word of every third speech. */
function blockedPlay() {
  const [{ lines }] = sample('drawing-room').scenes
  const third = Math.ceil(lines.length / 3)
  const parts = [0, 1, 2].map((at) => ({
    title: `INT. ROOM ${at}`,
    lines: lines.slice(at * third, (at + 1) * third),
  }))
  const show = structuredClone(composeShow(showOf(writeFountain(parts), true)))
  for (const scene of show.scenes)
    scene.lines.forEach(({ id, kind, speaker, text }, at) => {
      const move = { kind: 'turn', facing: 0, source: 'director', gait: 'walk' }
      if (kind === 'speech' && at % 3 === 0)
        scene.moves.push({
          ...move,
          id: `m${900 + at}`,
          who: speaker,
          line: id,
          word: wordsOf(text).length >> 1,
        })
    })
  for (const move of movesIn(show))
    move.why = { reasons: [], plan: `${movesIn(show).indexOf(move)}` }
  return show
}

test('through random revisions, each move on a surviving line stays on its word, and every other is listed', async () => {
  const show = blockedPlay()
  const lines = new Map(show.scenes.flatMap((scene) => scene.lines).map((line) => [line.id, line]))
  const fate = fc.constantFrom('keep', 'keep', 'keep', 'keep', 'cut', 'reword', 'follow')
  const fates = fc.array(fate, { minLength: lines.size, maxLength: lines.size })
  const order = fc.shuffledSubarray([0, 1, 2], { minLength: 2 })
  const property = fc.property(fates, order, (each, places) => {
    const fateOf = (line) => each[[...lines.keys()].indexOf(line.id)]
    const revised = (line, at) => {
      const isLong = line.kind === 'speech' && wordsOf(line.text).length > 5
      const directions = line.directions?.map((aside) => ({
        ...aside,
        word: aside.word && aside.word + 2,
      }))
      if (fateOf(line) === 'reword' && isLong)
        return { ...line, directions, text: `Now listen. ${line.text} Truly.` }
      const added = { kind: 'speech', speaker: 'OSKAR', text: TALK[at % 8][1], directions: [] }
      return fateOf(line) === 'cut' ? [] : fateOf(line) === 'follow' ? [line, added] : line
    }
    const scenes = places.map((at) => ({
      ...show.scenes[at],
      lines: show.scenes[at].lines.flatMap(revised),
    }))
    const next = over(show, scenes).show
    const [intended, got] = [scenes, next.scenes].map((some) =>
      some.flatMap((scene) => scene.lines),
    )
    intended.forEach(({ id }, at) => id && expect(got[at].id).toBe(id))
    for (const move of movesIn(show)) {
      const line = got[intended.findIndex(({ id }) => id === move.line)]
      const kept = movesIn(next).find(({ why }) => why?.plan === move.why.plan)
      expect(next.strays.some(({ item }) => item.why?.plan === move.why.plan)).toBe(!line)
      expect(kept?.line).toBe(line?.id)
      const word = wordsOf(lines.get(move.line).text)[move.word]
      if (line && word && move.word > 0) expect(wordsOf(line.text)[kept.word]).toBe(word)
    }
    expect(takeOf(next).scenes).toHaveLength(places.length)
  })
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 20) })
})

test('the same draft changes nothing', () => {
  const show = blockedPlay()
  const { show: next, preview } = over(show, show.scenes)
  expect(movesIn(next)).toMatchObject(movesIn(show))
  expect(preview).toMatchObject({ lines: [], others: [], strays: [] })
})

test('a renamed part keeps its moves, a shot keeps its line, and a cue that lost its own can be put back', () => {
  const given = blockedPlay()
  const { id, lines } = given.scenes[0]
  const [cut, kept] = lines.filter(({ kind }) => kind === 'speech').slice(2)
  const { show } = applyEdits(given, [
    {
      kind: 'putRemark',
      scene: id,
      remark: { id: 'r1', kind: 'light', number: '4', text: 'Dusk', line: cut.id, word: 1 },
    },
    {
      kind: 'putShot',
      scene: id,
      shot: {
        id: 'c1',
        kind: 'master',
        subjects: [],
        keys: [],
        start: { line: kept.id, word: 1, after: 0 },
      },
    },
  ])
  const renamed = (line) => (line.speaker === kept.speaker ? { ...line, speaker: 'ZELDA' } : line)
  const scenes = show.scenes.map((scene) => ({
    ...scene,
    lines: scene.lines.filter((line) => line.id !== cut.id).map(renamed),
  }))
  const next = over(show, scenes).show
  expect(next.cast.map(({ name }) => name)).toEqual(
    show.cast.map(({ name }) => (name === kept.speaker ? 'ZELDA' : name)),
  )
  expect(next.scenes[0].shots[0].start).toMatchObject({ line: kept.id, word: 1 })
  const stray = next.strays.find(({ what }) => what === 'LX 4: Dusk')
  const mended = applyEdits(next, [
    { kind: 'reattach', id: stray.id, scene: id, line: kept.id, word: 2 },
  ]).show
  expect(mended.scenes[0].remarks).toMatchObject([{ text: 'Dusk', line: kept.id, word: 2 }])
  expect(mended.strays).not.toContainEqual(stray)
})

test('a formation stays on its word when a speech is put before it, and a renamed part in its group', () => {
  const given = blockedPlay()
  const [scene] = given.scenes
  const move = scene.moves.findLast(({ source }) => source === 'director')
  Object.assign(move, { kind: 'cross', to: [0, 1], formation: { name: 'Line', seconds: 4 } })
  const groups = [{ name: 'Altos', colour: '#5bb8e8', members: [move.who] }]
  const added = { ...scene.lines.find(({ id }) => id === move.line), text: 'Places, please.' }
  const renamed = (line) => (line.speaker === move.who ? { ...line, speaker: 'ZELDA' } : line)
  const next = over(
    { ...given, groups },
    given.scenes.map((each) => ({
      ...each,
      lines: (each === scene ? each.lines.toSpliced(1, 0, added) : each.lines).map(renamed),
    })),
  )
  const { formation, line, word, to } = move
  expect(movesIn(next.show).filter((each) => each.formation)).toMatchObject([
    { who: 'ZELDA', formation, line, word, to },
  ])
  expect(next.show.groups[0].members).toEqual(['ZELDA'])
})
