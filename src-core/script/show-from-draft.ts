import type { Draft } from '../import/text/draft'
import { kept } from '../import/keeping'
import { numberFrom } from '../import/label/numbers'
import type { Manuscript } from '../import/text/manuscript'
import { read } from '../import/read'
import { reviewOf } from '../import/review/findings'
import { withGaits } from '../knowledge/catalogue'
import { colourFor, USUAL_PACE } from '../show/character'
import type { Part } from '../show/labels'
import { isTransition, type Line } from '../show/line'
import { noMarginalia } from '../show/marginalia'
import type { StageSet } from '../show/set'
import { type Scene, type Show, validShow } from '../show/show'
import { gaitsDescribed } from './descriptions'
import { vocabularyOf } from './directions/vocabulary'
import { furnish } from './furnish'
import { mentionsOf } from './mentions'
import { withSilentParts } from './silent-parts'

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

const AS_IN_ACT =
  /(?:\bsame\b[^.]{0,20}|^[^.]{0,40}\bas (?:in|for) (?:the )?)\b(?:act ([IVX]+|\d+|one|two|three|four)|(first|second|third|fourth) act)\b/i

/** The earlier scene whose set this one says it has: "Same as in Act I", "The same scene". */
function sameAs(scenes: Unset[], index: number): number {
  const opening = scenes[index]!.lines.find((line) => !isTransition(line))
  const text = opening?.kind === 'direction' ? opening.text : ''
  const [, numeral, ordinal] = AS_IN_ACT.exec(text) ?? []
  const act = numeral ?? ordinal
  if (act)
    return scenes.findLastIndex(
      ({ title }, at) => at < index && new RegExp(`Act ${numberFrom(act)}\\b`).test(title),
    )
  return /^((the )?same|as before|(the )?(scene|room|set) (is )?(the same|as before|unchanged))\b/i.test(
    text,
  )
    ? index - 1
    : -1
}

/** A set for each scene, furnished from the text of all the scenes that share it. */
export function setsFor(scenes: Unset[], cast: Part[]): StageSet[] {
  const vocabulary = vocabularyOf(cast)
  const owners: number[] = []
  scenes.forEach((_, index) => owners.push(owners[sameAs(scenes, index)] ?? index))
  const sets = new Map<number, StageSet>()
  for (const owner of new Set(owners)) {
    const lines = scenes
      .filter((_, index) => owners[index] === owner)
      .flatMap((scene) => scene.lines)
    sets.set(owner, furnish(`Set ${sets.size + 1}`, mentionsOf(lines, vocabulary)))
  }
  return owners.map((owner) => sets.get(owner)!)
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
  const cast = withSilentParts(reading.cast, draft)
  const scenes = scenesOf(draft)
  const sets = setsFor(scenes, cast)
  const ids = new Map(
    draft.scenes.flatMap(({ lines }, scene) =>
      lines.map((line, at) => [line, scenes[scene]!.lines[at]!.id] as const),
    ),
  )
  const gaits = gaitsDescribed(cast, draft)
  return validShow({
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
  })
}
