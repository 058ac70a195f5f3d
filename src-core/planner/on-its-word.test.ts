import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyEdits } from '../show/edits/apply'
import { wordsOf } from '../show/words'
import { timeOfWord } from '../take/sample'
import { withTyped } from '../testing/drawing-room'
import { anyShow, runs } from '../testing/random-shows'
import { sample } from '../testing/shows'
import { composeShow, takeOf } from './pipeline'

test('every director’s move starts within 0.3 s of its word, or has a note', async () => {
  const counts = { onTime: 0, noted: 0 }
  await fc.assert(
    fc.property(anyShow, fc.nat(12), (given, word) => {
      const show = structuredClone(given)
      const [{ moves, lines }] = show.scenes
      for (const move of moves) {
        const { kind, text } = lines.find(({ id }) => id === move.line)
        move.word = kind === 'speech' ? word % wordsOf(text).length : 0
      }
      const [take] = takeOf(show).scenes
      const own = take.moves.filter(({ id }) => moves.some((each) => each.id === id))
      // Of several that one person has on one word, each follows the last.
      const firsts = Map.groupBy(own, ({ who, line, word }) => [who, line, word].join())
      for (const [move] of firsts.values()) {
        const isOnTime = Math.abs(move.start - timeOfWord(take, move.line, move.word)) <= 0.3
        expect(
          isOnTime || take.notes.some((note) => note.move === move.id),
          JSON.stringify(move),
        ).toBe(true)
        counts[isOnTime ? 'onTime' : 'noted']++
      }
    }),
    runs(60),
  )
  expect(counts.onTime).toBeGreaterThan(2 * counts.noted)
}, 120_000)

const VASE = composeShow(sample('drawing-room'))

function cueAt(words, word) {
  const { id, text } = VASE.scenes[0].lines.find((line) => line.text.includes(words))
  return { line: id, word: wordsOf(text).findIndex((each) => each.startsWith(word)) }
}

const ownMove = (take) => take.moves.findLast(({ source }) => source === 'director')
const removed = (show, list, name) =>
  takeOf(applyEdits(show, [{ kind: 'removeItem', set: show.sets[0].id, list, name }]).show)
    .scenes[0]

test('a speaker leaves on the word, and finishes from off', () => {
  const cue = cueAt('On the day that I entered your service', 'day')
  const [take] = takeOf(withTyped(VASE, 'dobbs ex hall', cue)).scenes
  const exit = ownMove(take)
  expect(Math.abs(exit.start - timeOfWord(take, cue.line, cue.word))).toBeLessThan(0.3)
  expect(exit.end).toBeLessThan(take.lines.find(({ id }) => id === cue.line).end)
})

test.for([
  ['dobbs ex study', 'doors', 'study door'],
  ['dobbs sit sofa', 'pieces', 'sofa'],
])('“%s” earns a note that names what has been taken off the set', ([text, list, name]) => {
  const show = withTyped(VASE, text, cueAt('On the day that I entered your service', 'day'))
  const take = removed(show, list, name)
  expect(take.notes.find(({ move }) => move === ownMove(take).id).text).toContain(name)
})
