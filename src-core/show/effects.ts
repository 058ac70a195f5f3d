// Cues that do something to the stage.
import { degrees } from '../geometry/angle'
import { boundsOf, contains } from '../geometry/polygon'
import { finerAreaAt } from './areas'
import { inProse } from './character'
import { stateInWords } from './light'
import type { Remark, SceneryMove } from './remark'
import type { Piece, StageSet } from './set'
import { Arrangement } from './shift'
import type { Scene } from './show'
import { lengthInWords, type Units } from './units'

type Cued = Pick<Scene, 'lines' | 'remarks'>

export const isOnFirstWord = ({ line, word, count }: Remark, { lines }: Cued) =>
  !count && word === 0 && line === lines[0]?.id

const isPreset = (cue: Remark, scene: Cued) =>
  cue.scenery?.seconds === 0 && isOnFirstWord(cue, scene)

export const isEffect = ({ light, scenery }: Remark) => !!(light ?? scenery)

/** The cues that change the stage while a scene runs, by their lines' ids. */
export const effectsIn = (scene: Cued) =>
  Map.groupBy(
    scene.remarks.filter((cue) => isEffect(cue) && !isPreset(cue, scene)),
    ({ line }) => line,
  )

/** A scene opens on its set as that is drawn, but for any cue on its first word that takes no time. */
export const openingOn = (set: StageSet, scene: Cued) =>
  scene.remarks
    .filter((cue) => isPreset(cue, scene))
    .reduce((sofar, { scenery }) => {
      const index = sofar.indexOf(scenery!.piece)
      return index < 0 ? sofar : sofar.after(index, sofar.goalFor(index, scenery!))
    }, new Arrangement(set))

function sceneryInWords(
  { piece, to, turn, lift, seconds }: SceneryMove,
  set: StageSet,
  units: Units,
): string {
  const { rigged } = set.pieces.find(({ name }) => name === piece) ?? {}
  const height = (metres: number) =>
    metres === 0
      ? rigged === 'trap'
        ? 'up'
        : 'in'
      : `${metres < 0 ? 'down' : rigged === 'trap' ? 'up' : 'out'} ${lengthInWords(Math.abs(metres), units)}`
  const parts = [
    to && (contains(set.floor, to) ? `to ${finerAreaAt(to, boundsOf(set.floor))}` : 'off'),
    turn !== undefined && `turned to ${Math.round(turn / degrees(1))}°`,
    lift !== undefined && height(lift),
  ]
  return `${piece} ${parts.filter(Boolean).join(', ') || 'stays'}, over ${seconds}\u00a0s`
}

/** What a cue is for: its own words, and what it does to the stage. */
export function effectInWords(
  { text, light, scenery, costume }: Remark,
  set: StageSet,
  units: Units,
): string {
  const effect = light
    ? stateInWords(light)
    : scenery
      ? sceneryInWords(scenery, set, units)
      : costume && `${inProse(costume.who)} changes, in ${costume.seconds} s`
  return effect && text.trim() ? `${text.trim()} (${effect})` : (effect ?? text)
}

/** The department that runs a piece. */
export const departmentFor = ({ rigged }: Piece) =>
  rigged === 'flown' || rigged === 'curtain' ? 'FLY' : 'STAGE'
