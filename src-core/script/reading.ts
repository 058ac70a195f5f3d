import { setOf, type Show } from '../show/show'
import type { Beat } from './intent'
import { interpret } from './interpret'

function itemOf({ line, speakers, onstage, offstage, understood }: Beat) {
  if (line.kind === 'direction')
    return { kind: line.kind, text: line.text, understood: understood[0]! }
  const isJoint = speakers.length !== 1 || speakers[0] !== line.speaker
  return {
    kind: line.kind,
    speaker: line.speaker,
    ...(isJoint && { speakers }),
    text: line.text,
    onstage,
    offstage,
    directions: line.directions.map((direction, index) => ({
      ...direction,
      understood: understood[index]!,
    })),
  }
}

/** The script as it was understood. */
export function readingOf(show: Show) {
  return {
    format: 'apprentice-script/1' as const,
    title: show.title,
    cast: show.cast.map(({ name, aliases }) => ({ name, aliases })),
    scenes: show.scenes.map((scene) => ({
      title: scene.title,
      items: interpret(scene.lines, show.cast, setOf(show, scene)).beats.map(itemOf),
    })),
  }
}

export type Reading = ReturnType<typeof readingOf>
