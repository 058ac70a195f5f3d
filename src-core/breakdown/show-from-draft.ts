import type { Draft } from '../import/text/draft'
import { kept } from '../import/keeping'
import { type Manuscript, textOf } from '../import/text/manuscript'
import { read } from '../import/read'
import { reviewOf } from '../import/review/findings'
import { withGaits } from '../knowledge/catalogue'
import { colourFor, USUAL_PACE } from '../show/character'
import { type Line } from '../show/line'
import { noMarginalia } from '../show/marginalia'
import { type Scene, type Show, validShow } from '../show/show'
import { gaitsDescribed } from './parts/gaits'
import { describe } from './parts/descriptions'
import { storyOf } from './search/story-of'
import { withFindings } from './findings'
import { setsFor } from './set/sets'
import { sidesOf } from './set/sides'
import { withSilentParts } from './parts/silent-parts'

type Unset = Omit<Scene, 'set'>

export function scenesOf(draft: Pick<Draft, 'scenes'>): Unset[] {
  let count = 0
  return draft.scenes.map(({ title, number, lines }, index) => ({
    id: `s${index + 1}`,
    ...(number && { number }),
    title: title || `Scene ${index + 1}`,
    composed: false,
    lines: lines.map((line): Line => ({ ...line, id: `l${++count}` })),
    moves: [],
    ...noMarginalia(),
  }))
}

/** Metres. */
const CHILD = { height: 1.3, radius: 0.2 }

const bodyFor = (gaits: string[]) =>
  gaits.length > 0 && {
    ...withGaits({ pace: USUAL_PACE }, gaits, ''),
    ...(gaits.includes('child') && CHILD),
  }

/** A new show, not yet blocked, with the review of its import. `file` is the source's name. */
export function showFromManuscript(
  manuscript: Manuscript,
  file: string,
  fallbackTitle: string,
): Show {
  const reading = read(manuscript)
  const { draft } = reading
  const cast = describe(withSilentParts(reading.cast, draft), draft)
  const scenes = scenesOf(draft)
  const sides = sidesOf(
    scenes.flatMap(({ lines }) => lines),
    manuscript.paragraphs.map(textOf).join('\n'),
  )
  const stories = scenes.map((scene) => storyOf(scene, cast, { sides }))
  const sets = setsFor(scenes, cast, sides, stories)
  const ids = new Map(
    draft.scenes.flatMap(({ lines }, scene) =>
      lines.map((line, at) => [line, scenes[scene]!.lines[at]!.id] as const),
    ),
  )
  const gaits = gaitsDescribed(cast, draft)
  return validShow(
    withFindings(
      validShow({
        title: draft.title || fallbackTitle,
        titlePage: draft.titlePage,
        seed: 1,
        cast: cast.map((part, index) => ({
          ...part,
          colour: colourFor(index),
          ...bodyFor(gaits[index]!),
        })),
        sets: [...new Set(sets)],
        knowledge: '',
        scenes: scenes.map((scene, index) => ({ ...scene, set: sets[index]!.id })),
        review: reviewOf(reading, file, (line) => ids.get(line)),
        manuscript: kept(manuscript),
      }),
      undefined,
      stories,
    ),
  )
}
