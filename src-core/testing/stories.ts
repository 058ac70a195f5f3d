import { reportOf } from '../breakdown/report'
import { upsetIn } from '../planner/edit-effects'
import { prepare, repair } from '../planner/pipeline'
import { applyEdits } from '../show/edits/apply'
import { stagingOf } from '../show/show'
import { showOf } from './shows'
import { actOf } from './acts'

export const playOf = (lines, setting) => showOf(actOf(lines, setting))

export function reportIn(show, index = 0) {
  const { staging, reading } = prepare(stagingOf(show, show.scenes[index]))
  return reportOf(staging, reading)
}

/** Who is on as the line with some words is said. */
export function companyAt(show, words) {
  const index = show.scenes[0].lines.findIndex(({ text }) => text.includes(words))
  return reportIn(show)
    .people.filter(({ spells }) =>
      spells.some(({ first, last }) => first <= index && index <= last),
    )
    .map(({ who }) => who)
    .sort()
}

/** The show after an edit, and after what the planner mends to follow it. */
export function corrected(before, edit) {
  const after = applyEdits(before, [{ scene: before.scenes[0].id, ...edit }]).show
  const scenes = after.scenes.map((scene) => {
    const effects = upsetIn(before, after, scene, [])
    return effects ? { ...scene, moves: repair(prepare(stagingOf(after, scene)), effects) } : scene
  })
  return { ...after, scenes }
}
