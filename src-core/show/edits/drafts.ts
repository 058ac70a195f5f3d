import { current } from 'immer'
import { wordsOf } from '../line'
import { sceneCalled } from '../show'
import { type Editors, found, freshId, put, removeWhere } from './lists'

export const DRAFT_EDITS: Editors<'replaceScript' | 'reattach' | 'dropStrays' | 'settle'> = {
  replaceScript: (show, { kind, ...parts }) => void Object.assign(show, parts),

  reattach(show, { id, scene: sceneId, line, word: wanted }) {
    const scene = sceneCalled(show, sceneId)
    const { list, item } = current(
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
    else if (list === 'focus') put(scene.focus, { ...item, line }, isHere)
    else if (list === 'remarks') {
      const { move, ...remark } = item
      scene.remarks.push({ ...remark, id: freshId('r', scene.remarks), line, word })
    } else if (list === 'shots') {
      const next = scene.lines[scene.lines.indexOf(target) + 1]
      const keys = item.keys.map((key, at) => ({ ...key, ...moment, after: 2 * at }))
      const { end, ...shot } = item
      const ends = { start: moment, ...(next && { end: { line: next.id, word: 0, after: 0 } }) }
      scene.shots.push({ ...shot, id: freshId('c', scene.shots), keys, ...ends })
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
