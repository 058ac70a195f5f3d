import { numberFrom } from '../../import/label/numbers'
import { isTransition } from '../../show/line'
import type { StageSet } from '../../show/set'
import type { Scene } from '../../show/show'
import { type SceneStory, storyOf } from '../search/story-of'
import type { Described } from '../parts/portraits'
import { furnish } from './furnish'
import { sidesOf } from './sides'

type Unset = Pick<Scene, 'title' | 'lines'>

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
export function setsFor(
  scenes: Unset[],
  cast: Described[],
  sides = sidesOf(scenes.flatMap(({ lines }) => lines)),
  stories: SceneStory[] = scenes.map(({ lines }) => storyOf({ lines }, cast, { sides })),
): StageSet[] {
  const owners: number[] = []
  scenes.forEach((_, index) => owners.push(owners[sameAs(scenes, index)] ?? index))
  const sets = new Map<number, StageSet>()
  for (const [owner, own] of Map.groupBy(scenes, (_, index) => owners[index]!)) {
    const unstaged = own.map((each) => ({ title: each.title, ...stories[scenes.indexOf(each)]! }))
    sets.set(owner, furnish(`Set ${sets.size + 1}`, unstaged, sides))
  }
  return owners.map((owner) => sets.get(owner)!)
}
