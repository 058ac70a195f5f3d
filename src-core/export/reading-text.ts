import type { Reading } from '../breakdown/reading'
import { wordsBetween } from '../show/words'

type Item = Reading['scenes'][number]['items'][number]

const bracketed = ({ text, understood }: { text: string; understood: boolean }) =>
  `[${understood ? '' : '? '}${text}]`

function itemText(item: Item): string {
  if (item.kind === 'direction') return bracketed(item)
  const cuts = [0, ...item.directions.map(({ word }) => word), Infinity]
  const parts = cuts
    .slice(1)
    .flatMap((end, at) => [
      wordsBetween(item.text, cuts[at]!, end),
      item.directions[at] && bracketed(item.directions[at]),
    ])
  return `${item.speaker}${item.offstage ? ' (off)' : ''}: ${parts.filter(Boolean).join(' ')}`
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
