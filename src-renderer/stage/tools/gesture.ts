import type { View } from '#core/camera/lens'
import type { ShotEditor } from '#core/camera/shot-edits'
import { distance, type Point } from '#core/geometry/point'
import type { Segment } from '#core/geometry/segment'
import type { Character } from '#core/show/character'
import type { Edit } from '#core/show/edits/apply'
import type { SetList } from '#core/show/edits/schema'
import type { Remark } from '#core/show/remark'
import type { StageSet } from '#core/show/set'
import type { Scene } from '#core/show/show'
import type { Units } from '#core/show/units'
import type { Extra } from '#core/take/ensemble'
import type { Figure } from '#core/take/sample'
import type { Region, SceneTake, Shot, TimedMove } from '#core/take/take'
import type { Picked, Word } from '../../state/selection'

/** The stage as it was when a gesture began. Tools know nothing else, so they need no canvas. */
export interface Stage {
  scene: Scene
  set: StageSet
  cast: Character[]
  take: SceneTake
  time: number
  figures: Figure[]
  shown: TimedMove[]
  /** The word that a new move would hang on. Absent before the curtain, when a drag places someone instead. */
  cue?: Word
  picked: Picked
  pickedFigures: string[]
  /** While the Cameras overlay is on. */
  camera?: { shot: Shot; view: View; editor: ShotEditor }
  /** `kind` is the one that its tool puts down, and `scope` the scene that a new fact must name. */
  ensemble?: {
    extras: Extra[]
    regions: Region[]
    knowledge: string
    kind?: string
    scope?: string
  }
  /** Whoever is being rehearsed. Nothing else can then be touched, and `isHeld` once the keys have moved them. */
  rehearsing?: { who: string; isHeld: boolean }
  /** For a new cue. */
  numberFor(cue: Remark): string
  isBuilding: boolean
  units: Units
  snaps: boolean
  /** The kind of furniture that the piece tool puts down. */
  furniture: string
  /** Metres by which a pointer may miss. */
  slop: number
}

export interface Pointer {
  at: Point
  shift?: boolean
  /** Turns snapping off. */
  alt?: boolean
  byKey?: boolean
}

/** What a gesture shows that is not in the show. */
export interface Sketch {
  figures?: Figure[]
  camera?: View
  outline?: Point[]
  measure?: Segment
  caption?: { text: string; at: Point }
  isRefused?: boolean
}

/** What would happen if the gesture ended here. */
export interface Outcome {
  /** For the history. */
  label?: string
  edits?: Edit[]
  sketch?: Sketch
  /** Why it cannot be done, or how it was mended. */
  refusal?: string
  remark?: string
  picks?: Picked
  /** Where an actor in rehearsal has put their figure. With the arrow keys it is not final until Enter. */
  rehearsed?: { at: Point; isFinal: boolean }
  /** Two points of the designer's plan whose true distance is to be asked for. */
  scaleBy?: Segment
}

export interface Gesture {
  drag?(pointer: Pointer): Outcome
  click?(pointer: Pointer): Outcome
  /** For one made of many clicks: takes another, and says whether that was the last. */
  addPoint?(pointer: Pointer): boolean
  /** And what comes of those so far. */
  close?(): Outcome
}

/** Something on the stage that can be picked or dragged. */
export interface Target {
  key: string
  name: string
  at: Point
  isUnder(point: Point): boolean
  grab(pointer: Pointer): Gesture
  /** For a handle: how it is drawn, and what it hangs from. */
  shape?: 'round' | 'hollow' | 'square'
  anchor?: Point
}

export const figureKey = (who: string) => `figure ${who}`
export const moveKey = (id: string) => `move ${id}`
export const seatKey = (index: number) => `seat ${index}`
export const itemKey = (list: SetList, name: string) => `${list} ${name}`

export const refused = (refusal: string, at: Point, sketch: Sketch = {}): Outcome => ({
  refusal,
  sketch: { ...sketch, isRefused: true, caption: { text: refusal, at } },
})

export const handle = (
  stage: Stage,
  key: string,
  name: string,
  at: Point,
  shape: Target['shape'],
  gesture: Gesture,
): Target => ({
  ...{ key, name, at, shape, grab: () => gesture },
  isUnder: (point) => distance(point, at) < stage.slop,
})
