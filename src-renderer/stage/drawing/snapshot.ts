import type { View } from '#core/camera/lens'
import type { Point } from '#core/geometry/point'
import type { Awareness } from '#core/mind/awareness'
import type { Move } from '#core/show/move'
import type { StageSet } from '#core/show/set'
import type { Rig } from '#core/show/shot'
import type { Units } from '#core/show/units'
import type { Deliberation, Extra } from '#core/take/ensemble'
import type { Figure } from '#core/take/sample'
import type { Region, SceneTake, Shot, TimedMove, WindKey } from '#core/take/take'
import type { Footprint } from '#main/host/api'
import type { Picked } from '../../state/selection'
import type { Overlay } from '../../state/workspace'
import type { Sketch, Target } from '../tools/gesture'
import type { Palette } from './palette'
import type { Viewport } from './viewport'

/** All that the stage draws at one instant. */
export interface Snapshot {
  view: Viewport
  palette: Palette
  /** As it stands at this instant, or as it is drawn while it is being built. */
  set: StageSet
  take: SceneTake
  moves: Move[]
  strengths: number[]
  time: number
  /** With any that is being dragged where the pointer has it. */
  figures: Figure[]
  /** Whom the house should be watching. */
  speakers: string[]
  /** The moves whose paths are drawn. */
  shown: TimedMove[]
  /** A kept version's figures and paths at the same word. */
  ghosts?: { figures: Figure[]; moves: TimedMove[] }
  footprints?: Footprint[]
  awareness?: Awareness
  /** `trails` is in seconds, and `isOpen` is whether its panel is. */
  ensemble: {
    take?: SceneTake
    extras: Extra[]
    regions: Region[]
    wind: WindKey[]
    deliberation?: Deliberation
    trails: number
    isOpen: boolean
  }
  cameras?: { shots: Shot[]; shot: Shot; view: View; rig: Rig }
  colours: Map<string, string>
  overlays: Set<Overlay>
  picked: Picked
  pickedFigures: string[]
  handles: Target[]
  sketch?: Sketch
  isBuilding: boolean
  units: Units
}

/** Text on the stage. It is set in the page rather than on the canvas, so it is sharp and can be reached by Tab. */
export interface Label {
  key: string
  text: string
  at: Point
  style: 'area' | 'thing' | 'name' | 'number' | 'tag' | 'handle'
  colour?: string
  /** In pixels, after the text's own place. */
  lift?: number
  /** What it is called aloud, where it stands for something that can be picked. Its key is then the target's. */
  name?: string
  title?: string
}
