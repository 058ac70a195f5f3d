import { current } from 'immer'
import { BadInput } from '../bad-input'
import { homesIn } from '../counted-cues'
import type { Move } from '../move'
import { countOrder } from '../music'
import { cueName, cuesIn, departmentOf } from '../remark'
import { type Scene, sceneCalled } from '../show'
import { type Editors, put, removeWhere } from './lists'
import { followMusic, keepCountsHome } from './music'

/** A remark goes where its move goes, and stays on the word if the move is taken away. */
function followMoves(scene: Scene) {
  for (const remark of scene.remarks) {
    if (remark.move === undefined) continue
    const move = scene.moves.find(({ id }) => id === remark.move)
    if (!move) {
      delete remark.move
      continue
    }
    Object.assign(remark, { line: move.line, word: move.word })
    if (countOrder(remark) !== countOrder(move)) remark.count = move.count && [...move.count]
  }
  keepCountsHome(scene)
}

function setMoves(scene: Scene, given: Move[]) {
  keepCountsHome(scene)
  const homeOf = homesIn(scene)
  const moves = given.map((move) => (move.count ? { ...move, line: homeOf(move), word: 0 } : move))
  scene.composed = true
  const keepsIds =
    scene.moves.length === moves.length && moves.every(({ id }, at) => scene.moves[at]!.id === id)
  if (keepsIds) for (const move of moves) put(scene.moves, move, ({ id }) => id === move.id)
  else scene.moves = moves
  // The planner uses ids again, so a remark cannot trust one that now means someone else's word.
  for (const remark of scene.remarks) {
    const move = moves.find(({ id }) => id === remark.move)
    if (move && (move.line !== remark.line || move.word !== remark.word)) delete remark.move
  }
  followMoves(scene)
}

export const BLOCKING_EDITS: Editors<
  | 'putMove'
  | 'removeMoves'
  | 'setMoves'
  | 'setByHand'
  | 'setChange'
  | 'acceptNotes'
  | 'putRemark'
  | 'renumberCues'
  | 'removeRemark'
  | 'setPause'
  | 'setFocus'
> = {
  putMove(show, { scene: id, move }) {
    const scene = sceneCalled(show, id)
    put(scene.moves, move, (each) => each.id === move.id)
    followMoves(scene)
  },

  removeMoves(show, { scene: id, ids }) {
    const scene = sceneCalled(show, id)
    scene.moves = current(scene).moves.filter((move) => !ids.includes(move.id))
    followMoves(scene)
  },

  setMoves: (show, { scene, moves }) => setMoves(sceneCalled(show, scene), moves),

  setByHand(show, { scene, byHand }) {
    sceneCalled(show, scene).byHand = byHand
  },

  setChange(show, { scene, change }) {
    sceneCalled(show, scene).change = change
  },

  acceptNotes(show, { scene, accepted }) {
    sceneCalled(show, scene).accepted = accepted
  },

  renumberCues({ scenes }) {
    for (const alike of Map.groupBy(cuesIn(scenes), departmentOf).values())
      alike.forEach((cue, index) => (cue.number = String(index + 1)))
  },

  putRemark(show, { scene: id, remark }) {
    const scene = sceneCalled(show, id)
    const isTwin = show.scenes
      .flatMap((each) => each.remarks.filter((other) => each.id !== id || other.id !== remark.id))
      .some((other) => other.number && cueName(other) === cueName(remark))
    if (isTwin)
      throw new BadInput(
        `There is already a ${remark.kind === 'other' ? departmentOf(remark) : remark.kind} cue ${remark.number}.`,
      )
    const { isFound, ...given } = remark
    const own = given.music ? { ...given, word: 0, count: undefined, move: undefined } : given
    followMusic(
      scene,
      scene.remarks.find((each) => each.id === own.id),
      own,
    )
    put(scene.remarks, own, (each) => each.id === remark.id)
    followMoves(scene)
  },

  removeRemark(show, edit) {
    const scene = sceneCalled(show, edit.scene)
    followMusic(
      scene,
      scene.remarks.find(({ id }) => id === edit.id),
      undefined,
    )
    removeWhere(scene.remarks, ({ id }) => id === edit.id)
  },

  setPause(show, { scene, pause }) {
    const { pauses } = sceneCalled(show, scene)
    const isThere = ({ line, word }: typeof pause) => line === pause.line && word === pause.word
    if (pause.seconds > 0) put(pauses, pause, isThere)
    else removeWhere(pauses, isThere)
  },

  setFocus(show, { scene, lines, who }) {
    const { focus } = sceneCalled(show, scene)
    for (const line of lines)
      if (who) put(focus, { line, who }, (each) => each.line === line)
      else removeWhere(focus, (each) => each.line === line)
  },
}
