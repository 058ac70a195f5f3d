import { stagingOf, type Show } from '../show/show'
import type { Gloss } from './story/intent'
import { breakDown } from './break-down'

function itemOf({ line, speakers, onstage, offstage, understood }: Gloss) {
  const { id, ...asWritten } = line
  if (line.kind === 'direction')
    return { ...asWritten, kind: line.kind, understood: understood[0] ?? true }
  const isJoint = speakers.length !== 1 || speakers[0] !== line.speaker
  return {
    ...asWritten,
    kind: line.kind,
    speaker: line.speaker,
    ...(isJoint && { speakers }),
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
    titlePage: show.titlePage,
    cast: show.cast.map(({ name, aliases }) => ({ name, aliases })),
    scenes: show.scenes.map((scene) => ({
      title: scene.title,
      number: scene.number,
      items: breakDown(scene, show.cast, stagingOf(show, scene).set).glosses.map(itemOf),
    })),
  }
}

export type Reading = ReturnType<typeof readingOf>
