import type { Reading } from '../script/reading'
import { wordsOf } from '../show/line'

type Item = Reading['scenes'][number]['items'][number]

const bracketed = ({ text, understood }: { text: string; understood: boolean }) =>
  `[${understood ? '' : '? '}${text}]`

function itemText(item: Item): string {
  if (item.kind === 'direction') return bracketed(item)
  const words = wordsOf(item.text)
  for (const direction of item.directions.toReversed())
    words.splice(direction.word, 0, bracketed(direction))
  return `${item.speaker}${item.offstage ? ' (off)' : ''}: ${words.join(' ')}`
}

/** The script as it was understood, for a person to check. */
export const readingText = ({ title, cast, scenes }: Reading) =>
  [
    title,
    `Cast: ${cast.map(({ name }) => name).join(', ')}`,
    'A direction that was not understood is marked [? like this].',
    ...scenes.flatMap((scene) => ['', `== ${scene.title}`, ...scene.items.map(itemText)]),
    '',
  ].join('\n')
