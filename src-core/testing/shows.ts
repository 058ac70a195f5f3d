import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { showFromManuscript } from '../breakdown/show-from-draft'
import { FULL_FRONT } from '../geometry/angle'
import { rectangle } from '../geometry/polygon'
import { isFountain, readFountain } from '../import/formats/fountain'
import { readText } from '../import/formats/text'
import { composeShow, prepare, takeOf } from '../planner/pipeline'
import { readSource } from '../script/source/read-source'
import { stagingOf } from '../show/show'
import { figuresAt } from '../take/sample'
import { ROOT, sharedText } from './shared'

export const FLOOR = [
  [-5, 0],
  [5, 0],
  [5, 7],
  [-5, 7],
]

export const box = (name, centre, width, depth, more = {}) => ({
  name,
  outline: rectangle(centre, width, depth, FULL_FRONT),
  ...more,
})

export const DOORS = [
  { name: 'hall door', at: [0, 7] },
  { name: 'garden door', at: [-5, 2] },
  { name: 'study door', at: [5, 1] },
]

export const ROOM = {
  doors: DOORS,
  pieces: [
    box('sofa', [2.6, 2.6], 1.9, 0.8, { use: 'seat', height: 0.85 }),
    box('armchair', [-3.4, 4.4], 0.8, 0.8, { use: 'seat', height: 0.9 }),
    box('table', [-1.9, 2.8], 1.2, 0.8),
  ],
}

/** A one-scene show. `cast` maps names to where they start, or to nothing for those who are off. */
export function scene({
  script,
  cast = {},
  set = {},
  knowledge = '',
  moves = [],
  composed = false,
}) {
  const parts = Object.entries(cast).map(([name, start]) =>
    Array.isArray(start) ? { name, start } : { name, ...start },
  )
  const source = {
    format: 'apprentice-source/1',
    set: { floor: FLOOR, ...set },
    cast: parts,
    script: `INT. ROOM\n\n${script}\n`,
    knowledge,
    scenes: [{ composed, moves }],
  }
  return readSource(JSON.stringify(source), 'Test', () => '')
}

export const talk = (...speakers) =>
  speakers
    .map(
      (who) =>
        `${who}\nI have thought it over with some care, and I find that I cannot agree with you at all.`,
    )
    .join('\n\n')

export const dialogue = (rounds, ...speakers) =>
  Array(rounds)
    .fill(talk(...speakers))
    .join('\n\n')

export const blocked = (given) => takeOf(scene(given)).scenes[0]

export const prepared = (show, index = 0) => prepare(stagingOf(show, show.scenes[index]))

export const figureOf = (take, who, time = take.duration) =>
  figuresAt(take, time).find((each) => each.who === who)

export const movesOf = (take, who) =>
  take.moves.filter((move) => move.who === who && move.kind !== 'place')

export function sample(name) {
  const read = (coding) => (file) => readFileSync(join(ROOT, 'projects', name, file), coding)
  return composeShow(readSource(read('utf8')('show.json'), name, read('utf8'), read('base64')))
}

export const sharedCase = (name) =>
  readSource(sharedText(`data/cases/${name}.show.json`), name, () => '')

export const manuscriptOf = (text, isNamedFountain = false) =>
  isFountain(text, isNamedFountain) ? readFountain(text) : readText(text)

export const showOf = (text, isNamedFountain = false) =>
  showFromManuscript(manuscriptOf(text, isNamedFountain), 'play.txt', 'Untitled')

export const sharedPlay = (name) => showOf(sharedText(`data/plays/${name}.txt`))
