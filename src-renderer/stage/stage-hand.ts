import type { Ref } from 'vue'
import { between, distance, rounded, roundedPoint } from '#core/geometry/point'
import type { Segment } from '#core/geometry/segment'
import { lengthInWords, parseLength } from '#core/show/units'
import { useCameras } from '../state/cameras-store'
import { useRehearsalStage } from '../state/rehearsal-stage'
import { useMessages } from '../state/messages'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import type { Outcome, Sketch } from './tools/gesture'

/** Shows what a gesture would do, and in the end does it. */
export function useStageHand(sketch: Ref<Sketch | undefined>) {
  const [shows, scenes, selection, workspace, messages] = [
    useShow(),
    useScene(),
    useSelection(),
    useWorkspace(),
    useMessages(),
  ]

  function show(outcome?: Outcome) {
    sketch.value = outcome?.sketch
    // A camera changes no path, so it is shown where it is held without asking for the scene.
    useCameras().held = outcome?.sketch?.camera
    scenes.tryOut(outcome?.sketch?.camera ? [] : outcome?.edits)
  }

  /** The plan grows or shrinks about the first point, which stays where it is. */
  function scalePlan([from, to]: Segment) {
    const { id: set, backdrop } = scenes.set!
    function accept(typed: string) {
      const factor = (parseLength(typed, shows.units) ?? 0) / distance(from, to)
      if (!(factor > 0)) return `“${typed}” is not a length.`
      const scaled = backdrop && {
        width: rounded(backdrop.width * factor),
        at: roundedPoint(between(from, backdrop.at, factor)),
      }
      return !scaled || shows.edit('Scale the plan', { kind: 'setBackdrop', set, backdrop: scaled })
    }
    messages.ask({
      ...{ title: 'Scale the plan', label: 'The true distance between those points' },
      ...{ value: lengthInWords(distance(from, to), shows.units), action: 'Scale', accept },
    })
  }

  function pick({ picks, edits }: Outcome) {
    if (!picks) return
    if (picks.move && (edits ? !!sketch.value?.figures : true))
      selection.pickMove(picks.move, !!edits)
    selection.picked = picks
    if (picks.extra) workspace.tab = 'kinds'
    const isAboutBlocking = picks.move ?? picks.figures?.[0] ?? picks.seat
    if (isAboutBlocking !== undefined && workspace.tab !== 'cast') workspace.tab = 'blocking'
  }

  async function finish(outcome: Outcome) {
    const { label, edits, refusal, remark, scaleBy } = outcome
    // At once, since the next tool may be picked up before this edit is saved.
    if (!refusal && (edits || scaleBy)) workspace.tool = 'select'
    show(outcome)
    if (refusal) messages.refuse(refusal)
    else if (outcome.rehearsed) useRehearsalStage().put(outcome.rehearsed)
    else if (scaleBy) await scalePlan(scaleBy)
    else if (!edits) pick(outcome)
    else if (await shows.edit(label!, ...edits)) {
      if (outcome.sketch?.camera) return void (sketch.value = undefined)
      await scenes.caughtUp()
      pick(outcome)
      if (remark) messages.say(remark)
    }
    // A measurement stays to be read, and another gesture may have begun meanwhile.
    if (workspace.tool === 'measure') return
    if (
      sketch.value === outcome.sketch &&
      (!edits || scenes.draft === edits || scenes.draft.length === 0)
    )
      show()
  }

  return { show, finish: (outcome: Outcome) => finish(outcome) }
}
