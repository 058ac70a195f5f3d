// Labelled moments of a play, in the form that docs/breakdown.md gives, as examples to fit to.
import { labelKey } from '../../show/labels'
import type { Line } from '../../show/line'
import { type Show, stagingOf } from '../../show/show'
import { wordsOf } from '../../show/words'
import { DOWN, OFF, ON, SEATED, STANDING } from './chain'
import type { Example, Label } from './fit'
import { type ReadScene, readScene } from './steps'

type Names = string[]

export interface Labelled {
  parts: Names[]
  moments: ({ quote: string; on: Names } & Partial<
    Record<'either' | 'seated' | 'standing' | 'down', Names>
  >)[]
}

const lettersOf = (text: string) => text.toLowerCase().replace(/[^a-z]/g, '')

/** The word at which a line has a quotation, if it has. */
function wordOf({ kind, text }: Line, quote: string): number | undefined {
  let left = kind === 'speech' ? lettersOf(text).indexOf(lettersOf(quote)) : -1
  return left < 0
    ? undefined
    : wordsOf(text).findIndex((word) => (left -= lettersOf(word).length) < 0)
}

function stepAt({ lines, steps }: ReadScene, line: number, word: number): number {
  let { step } = lines[line]!
  while (steps[step + 1]?.line === line && steps[step + 1]!.told!.word <= word) step++
  return step
}

export function examplesOf(show: Show, { parts, moments }: Labelled): Example[] {
  const partOf = new Map(
    parts.flatMap((labels) => labels.map((label) => [labelKey(label), labels[0]!])),
  )
  return show.scenes.flatMap((given) => {
    const found = moments.flatMap((moment) =>
      given.lines.flatMap((line, index) => {
        const word = wordOf(line, moment.quote)
        return word === undefined ? [] : { moment, index, word }
      }),
    )
    if (found.length === 0) return []
    const scene = readScene(given.lines, show.cast, { ...stagingOf(show, given).set, props: [] })
    const labels = found.flatMap(({ moment, index, word }) =>
      [...scene.people.keys()].flatMap((who): Label[] => {
        const part = partOf.get(labelKey(who))
        const is = (fact: Exclude<keyof typeof moment, 'quote'>) => moment[fact]?.includes(part!)
        const states = is('seated')
          ? [SEATED]
          : is('standing')
            ? [STANDING]
            : is('down')
              ? [DOWN, SEATED]
              : is('on')
                ? ON
                : [OFF]
        return part && !is('either') ? [{ who, step: stepAt(scene, index, word), states }] : []
      }),
    )
    return { scene, labels }
  })
}
