import type { Line } from '../../show/line'
import type { Scene } from '../../show/show'
import { textOfLine } from '../line-text'
import type { Worded } from './merge-drafts'
import type { Preview } from './preview'

export const lineInWords = (line?: Worded) =>
  line && `${line.kind === 'speech' ? `${line.speaker}: ` : ''}${textOfLine(line as Line)}`

/** Every line that differs, in the new script's order, with each that is cut after the line that it followed. */
export function lineChanges(olds: Scene[], scenes: Scene[]): Preview['lines'] {
  const rowOf = (some: Scene[]) =>
    some.flatMap(({ title, lines }) => lines.map((line) => ({ scene: title, line })))
  const [before, after] = [rowOf(olds), rowOf(scenes)]
  const [was, places] = [
    new Map(before.map(({ line }) => [line.id, line])),
    new Map(after.map(({ line }, at) => [line.id, at])),
  ]
  let last = -1
  const cuts = before.flatMap(({ scene, line }) => {
    last = places.get(line.id) ?? last
    return places.has(line.id)
      ? []
      : { scene, before: lineInWords(line), after: undefined, place: last + 0.5 }
  })
  const others = after.map(({ scene, line }, place) => ({
    ...{ scene, place },
    before: lineInWords(was.get(line.id)),
    after: lineInWords(line),
  }))
  return [...others, ...cuts]
    .filter((change) => change.before !== change.after)
    .sort((a, b) => a.place - b.place)
    .map(({ place, ...change }) => change)
}

/** `forebears` are the old scenes that the new ones were. */
export function sceneChanges(
  olds: Scene[],
  scenes: Scene[],
  forebears: (Scene | undefined)[],
): string[] {
  const order = forebears.flatMap((old) => (old ? olds.indexOf(old) : []))
  return [
    ...scenes.flatMap(({ title }, at) =>
      !forebears[at]
        ? `${title} is a new scene.`
        : forebears[at].title === title
          ? []
          : `${forebears[at].title} is now ${title}.`,
    ),
    ...olds
      .filter((old) => !forebears.includes(old))
      .map(
        ({ title, versions }) =>
          `${title} is no longer a scene${versions.length > 0 ? ', and its kept versions go to the nearest that is' : ''}.`,
      ),
    ...(order.some((index, at) => index < order[at - 1]!)
      ? ['The scenes are in a new order.']
      : []),
  ]
}
