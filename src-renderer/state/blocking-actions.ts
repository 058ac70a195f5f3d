import type { Scope } from '#core/planner/compose'
import { inProse } from '#core/show/character'
import { hangerOf } from '#core/show/counted-cues'
import type { Edit } from '#core/show/edits/apply'
import { freshId } from '#core/show/edits/lists'
import type { Move } from '#core/show/move'
import { cuesIn, numberFor, type Remark } from '#core/show/remark'
import { WordTrail } from '#core/show/word-trail'
import { useMessages } from './messages'
import { useScene } from './scene-store'
import { useSelection, type Word } from './selection'
import { useShow } from './show-store'
import { useWorkspace } from './workspace'

/** Whatever the director alters becomes the director's. */
export const directed = (move: Move, changes: Partial<Move>): Move => ({
  ...move,
  ...changes,
  source: 'director',
})

export const putMove = (label: string, move: Move) =>
  useShow().edit(label, { kind: 'putMove', scene: useScene().id, move })

export const rehung = (move: Move, word: Word) =>
  directed(move, { ...hangerOf(word), step: undefined })

export const hangMove = (move: Move, word: Word) =>
  putMove('Hang a move on another word', rehung(move, word))

export const hangRemark = (remark: Remark, word: Word) =>
  useShow().edit('Hang a cue on another word', {
    kind: 'putRemark',
    scene: useScene().id,
    remark: { ...remark, ...hangerOf(word), move: undefined },
  })

/** Says whether it was made. It is on the picked word, and `who` does it if the text names nobody. */
export async function typeMove(text: string, who: string | undefined): Promise<boolean> {
  const [scenes, selection] = [useScene(), useSelection()]
  const [cue, { word, picked }] = [selection.cue(), selection]
  const made = cue && (await useShow().change('direct', scenes.id, { text, ...cue, who }))
  if (!made) return false
  useMessages().dismiss()
  // By then they may have picked the word for their next move.
  void scenes.caughtUp().then(() => {
    if (selection.word === word && selection.picked === picked)
      selection.pickMove(made.value.at(-1)!, true)
  })
  return true
}

export function togglePin(move: Move) {
  if (move.source !== 'director') return putMove('Pin a move', directed(move, {}))
  return putMove('Unpin a move', { ...move, source: 'planner' })
}

export async function deleteSelection() {
  const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
  const { item } = selection.picked
  const isDone = item
    ? await shows.edit(`Delete the ${item.name}`, {
        kind: 'removeItem',
        set: scenes.set!.id,
        ...item,
      })
    : await shows.edit('Delete a move', {
        kind: 'removeMoves',
        scene: scenes.id,
        ids: [selection.move!.id],
      })
  if (isDone) selection.picked = {}
}

/** The picked lines, where there are several. */
export function pickedRange(): Scope['lines'] {
  const { lines } = useSelection()
  return lines.length > 1 ? [lines[0]!, lines.at(-1)!] : undefined
}

export async function block(scope: Scope) {
  const [shows, scenes] = [useShow(), useScene()]
  const before = shows.open!.revision
  if (!(await shows.change('compose', scenes.id, scope))) return
  const whose = scope.who ? `${inProse(scope.who)}’s moves` : 'the blocking'
  if (shows.open?.revision === before)
    useMessages().say(
      `The planner would not change ${whose}. Alternatives will show you other ways.`,
    )
}

export async function findAlternatives() {
  const [shows, scenes] = [useShow(), useScene()]
  const [show, id] = [shows.show, scenes.id]
  // Asking again gives others.
  const variation = Math.max(0, ...scenes.alternatives.map((each) => each.variation))
  useWorkspace().tab = 'versions'
  const found = await shows.attempt('alternatives', id, { lines: pickedRange(), variation })
  if (!found || shows.show !== show || scenes.id !== id) return
  scenes.tryOut()
  scenes.alternatives = found.value
  if (found.value.length === 0)
    useMessages().say('Your moves and the script’s leave no other way to play it.')
}

export function toggleByHand() {
  const { id: scene, byHand, moves } = useScene().scene!
  const ids = moves.filter(({ source }) => source !== 'director').map(({ id }) => id)
  const clearing: Edit[] = byHand ? [] : [{ kind: 'removeMoves', scene, ids }]
  const label = byHand ? 'Let the planner block' : 'Block by hand'
  return useShow().edit(label, { kind: 'setByHand', scene, byHand: !byHand }, ...clearing)
}

export function nameFocus(who: string | undefined) {
  const selection = useSelection()
  const lines = selection.lines.length > 0 ? selection.lines : [selection.cue()!.line]
  return useShow().edit('Name the focus', { kind: 'setFocus', scene: useScene().id, lines, who })
}

export function addPause() {
  const [{ id: scene, pauses }, selection] = [useScene().scene!, useSelection()]
  const cue = selection.cue()!
  const seconds =
    2 + (pauses.find(({ line, word }) => line === cue.line && word === cue.word)?.seconds ?? 0)
  selection.pickWord(cue)
  useWorkspace().tab = 'blocking'
  return useShow().edit('Add a pause', { kind: 'setPause', scene, pause: { ...cue, seconds } })
}

/** For a cue of this scene that is new, or new to its department. */
export function freeNumberFor(cue: Remark): string {
  const scenes = useShow().show!.scenes.map((scene) =>
    scene.id === useScene().id
      ? { ...scene, remarks: [...scene.remarks.filter(({ id }) => id !== cue.id), cue] }
      : scene,
  )
  return numberFor(cue, scenes)
}

const REMARK_COMMANDS = {
  remark: 'addRemark',
  light: 'addLight',
  sound: 'addSound',
  other: 'addCue',
}

export function addRemark(kind: Remark['kind']) {
  const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
  const [picked, move, { id: scene, lines }] = [selection.cue()!, selection.move?.id, scenes.scene!]
  const title = `Add a ${{ remark: 'remark', light: 'light cue', sound: 'sound cue', other: 'cue' }[kind]}`

  function accept(text: string) {
    // Another window may have reworded the line meanwhile.
    const cue = new WordTrail(lines, scenes.scene!.lines).follow(picked)
    if (!cue) return 'Its word has been taken out of the script. Copy this, and pick another.'
    const all = shows.show!.scenes
    const department =
      kind === 'other'
        ? (cuesIn(all).findLast((each) => each.department)?.department ?? 'FLY')
        : undefined
    const remark: Remark = {
      id: freshId('r', scenes.scene!.remarks),
      kind,
      department,
      text,
      ...cue,
      count: picked.count,
      move,
    }
    if (kind !== 'remark') remark.number = freeNumberFor(remark)
    if (!move) selection.pickWord(cue)
    useWorkspace().tab = 'blocking'
    return shows.edit(title, { kind: 'putRemark', scene, remark })
  }

  const place = { scene, line: picked.line, word: picked.word, command: REMARK_COMMANDS[kind] }
  useMessages().ask({ title, label: 'What it says', action: 'Add', isLong: true, place, accept })
}

export function keepVersion() {
  const scene = useScene().id
  useMessages().ask({
    title: 'Keep this blocking as a version',
    label: 'Name',
    value: `${new Date().toLocaleDateString('en-GB', { weekday: 'long' })} run`,
    action: 'Keep',
    place: { scene, command: 'keepVersion' },
    accept(name) {
      useWorkspace().tab = 'versions'
      return useShow().edit('Keep a version', { kind: 'keepVersion', scene, name })
    },
  })
}
