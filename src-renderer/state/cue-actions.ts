// Cues that do something to the stage. Each is made at once, on the picked word, and then set up on its card.
import { add, centreOf, rounded, roundedPoint } from '#core/geometry/point'
import { hangerOf } from '#core/show/counted-cues'
import { freshId } from '#core/show/edits/lists'
import { departmentFor } from '#core/show/effects'
import { BLACKOUT } from '#core/show/light'
import type { Remark, SceneryMove } from '#core/show/remark'
import type { Piece } from '#core/show/set'
import { UNSHIFTED } from '#core/show/shift'
import { shiftAt } from '#core/take/set-at'
import { freeNumberFor } from './blocking-actions'
import { useMessages } from './messages'
import { playhead } from './playback'
import { useScene } from './scene-store'
import { useSelection } from './selection'
import { useShow } from './show-store'
import { useWorkspace } from './workspace'

/** Metres. */
export const FLOWN_OUT = 6
const TRAP_DOWN = -2.4

function addCue(
  label: string,
  made: Pick<Remark, 'kind' | 'department' | 'light' | 'scenery' | 'costume'>,
) {
  const [scenes, selection] = [useScene(), useSelection()]
  const cue = selection.cue()!
  const remark: Remark = {
    id: freshId('r', scenes.scene!.remarks),
    text: '',
    ...hangerOf(cue),
    ...made,
  }
  selection.pickWord(cue)
  useWorkspace().tab = 'blocking'
  return useShow().edit(label, {
    kind: 'putRemark',
    scene: scenes.id,
    remark: { ...remark, number: freeNumberFor(remark) },
  })
}

export const addBlackout = () => addCue('Add a blackout', { kind: 'light', light: BLACKOUT })

/** What a piece would usually do next, from where it is at the playhead. */
export function usualMoveOf({ name, rigged, outline }: Piece): SceneryMove {
  const keyed = useScene().take!.set.pieces.find((piece) => piece.name === name)
  const [dx, dy, lift, angle] = keyed ? shiftAt(keyed, playhead.value) : UNSHIFTED
  const move = { piece: name, seconds: 6 }
  if (rigged === 'revolve') return { ...move, turn: rounded(angle + Math.PI), seconds: 10 }
  if (rigged === 'truck' || !rigged)
    return { ...move, to: roundedPoint(add(centreOf(outline), [0, dx || dy ? 0 : -1.5])) }
  return { ...move, lift: lift !== 0 ? 0 : rigged === 'trap' ? TRAP_DOWN : FLOWN_OUT }
}

export function addSceneryCue(piece = useScene().set!.pieces.find(({ rigged }) => rigged)) {
  if (!piece)
    return useMessages().refuse(
      'Nothing on this set is rigged. Add a truck, a revolve, a flown piece, a trap or a curtain in Set.',
    )
  return addCue(`Cue the ${piece.name}`, {
    kind: 'other',
    department: departmentFor(piece),
    scenery: usualMoveOf(piece),
  })
}

export function addCostumeChange() {
  const who = useSelection().figures[0] ?? useScene().take!.cast[0]?.name
  if (!who) return useMessages().refuse('Nobody is in this scene.')
  return addCue('Add a change of costume', {
    kind: 'other',
    department: 'WARDROBE',
    costume: { who, seconds: 45 },
  })
}
