import { momentsIn } from './shot'
import type { Scene } from './show'
import type { OnWord } from './word-trail'
import { wordsOf } from './words'

type Hung = Partial<Pick<Scene, 'moves' | 'remarks' | 'pauses' | 'shots' | 'versions'>>

export const onWordsIn = ({
  moves = [],
  remarks = [],
  pauses = [],
  shots = [],
  versions = [],
}: Hung): OnWord[] => [
  ...[...moves, ...remarks, ...pauses],
  ...shots.flatMap(momentsIn),
  ...versions.flatMap((version) => version.moves),
]

/** Shows before format 3 count words only by spaces. This gives each item the number that its word has by `wordsOf`. */
export function recountWords(lines: { id: string; text: string }[], items: OnWord[]) {
  const texts = new Map(lines.map(({ id, text }) => [id, text]))
  for (const item of items) {
    const runs = texts.get(item.line)?.match(/\S+/g) ?? []
    if (item.word <= runs.length) item.word = wordsOf(runs.slice(0, item.word).join(' ')).length
  }
}
