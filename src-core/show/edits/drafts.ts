import { current } from 'immer'
import { isOfALine } from '../ruling'
import { type Moment, type OwnShot, withMoments } from '../shot'
import { type Scene, sceneCalled } from '../show'
import { wordsOf } from '../words'
import { type Editors, found, freshId, put, removeWhere } from './lists'

/** The moments that still have their words keep them. A start that has not goes on `moment`, and an end after its line. */
function reattached(
  shot: OwnShot,
  lost: number[] | undefined,
  { lines }: Scene,
  moment: Moment,
): OwnShot {
  const isLost = ({ line }: Moment, at: number) =>
    (lost?.includes(at) ?? true) || !lines.some(({ id }) => id === line)
  const [endAt, firstKey] = [
    shot.end ? Number(!!shot.start) : -1,
    Number(!!shot.start) + Number(!!shot.end),
  ]
  const keepsStart = !shot.start || !isLost(shot.start, 0)
  const next = lines[lines.findIndex(({ id }) => id === moment.line) + 1]
  const placed = withMoments(shot, (own, at) =>
    !isLost(own, at) ? own : { ...moment, after: 2 * Math.max(0, at - firstKey) },
  )
  if (keepsStart || !shot.end || !isLost(shot.end, endAt)) return placed
  return { ...placed, end: next && { line: next.id, word: 0, after: 0 } }
}

export const DRAFT_EDITS: Editors<'replaceScript' | 'reattach' | 'dropStrays' | 'settle'> = {
  replaceScript: (show, { kind, ...parts }) =>
    void Object.assign(show, { asWritten: undefined }, parts),

  reattach(show, { id, scene: sceneId, line, word: wanted }) {
    const scene = sceneCalled(show, sceneId)
    const { list, item, lost } = current(
      found(
        show.strays.find((stray) => stray.id === id),
        'such stray',
      ),
    )
    const target = found(
      scene.lines.find((each) => each.id === line),
      'such line',
    )
    const word = target.kind === 'speech' ? Math.min(wanted, wordsOf(target.text).length) : 0
    const moment = { line, word, after: 0 }
    const isHere = (each: { line: string; word?: number }) =>
      each.line === line && (each.word ?? word) === word
    if (list === 'moves')
      scene.moves.push({ ...item, id: freshId('m', scene.moves), line, word, source: 'director' })
    else if (list === 'pauses') put(scene.pauses, { ...item, line, word }, isHere)
    else if (list === 'ties') put(scene.ties, { ...item, line, word }, isHere)
    else if (list === 'focus') put(scene.focus, { ...item, line }, isHere)
    else if (list === 'rulings')
      scene.rulings.push({ ...item, line, word: isOfALine(item) ? 0 : word })
    else if (list === 'remarks') {
      const { move, ...remark } = item
      scene.remarks.push({ ...remark, id: freshId('r', scene.remarks), line, word })
    } else if (list === 'shots') {
      scene.shots.push({
        ...reattached(item, lost, current(scene), moment),
        id: freshId('c', scene.shots),
      })
    } else
      (scene[list] as (typeof item)[]).push({
        ...item,
        id: freshId('p', scene[list]),
        line,
        until: line,
      })
    removeWhere(show.strays, (stray) => stray.id === id)
  },

  dropStrays: (show, { ids }) => removeWhere(show.strays, ({ id }) => ids.includes(id)),

  settle({ review }, { ids }) {
    for (const items of [review?.doubts ?? [], review?.merges ?? [], review?.warnings ?? []])
      removeWhere<{ id: string }>(items, ({ id }) => ids.includes(id))
  },
}
