import { type BeatReport, beatReports } from '../breakdown/drama/beat-report'
import type { Move } from '../show/move'
import type { SceneTake } from '../take/take'
import { type Prepared, takeOfScene } from './pipeline'
import { Situation } from './composition/situation'

/** All that a window needs to show a scene, beyond the show itself. */
export interface SceneView {
  take: SceneTake
  /** The moves that the take was made from. */
  moves: Move[]
  /** Of the nine areas, by the show's knowledge. */
  strengths: number[]
  /** By line id, for each of its directions. */
  understood: Record<string, boolean[]>
  beats: BeatReport[]
}

export function sceneViewOf(prepared: Prepared): SceneView {
  const { staging, reading } = prepared
  return {
    take: takeOfScene(prepared),
    moves: staging.scene.moves,
    beats: beatReports(reading),
    strengths: new Situation(staging, reading.glosses).strengths,
    understood: Object.fromEntries(
      reading.glosses.map(({ line, understood }) => [line.id, understood]),
    ),
  }
}
