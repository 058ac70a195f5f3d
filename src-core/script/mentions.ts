import { furnitureCalled } from '../show/furniture'
import { directionsIn, type Line } from '../show/line'
import { type Direction, parseDirection } from './directions/parse-direction'
import type { Vocabulary } from './directions/vocabulary'
import { sceneryIn } from './scenery'

/** A door or a piece that a direction speaks of. */
export interface Mention {
  type: 'door' | 'piece'
  noun: string
  area?: string
  /** What it stands by. */
  near?: string
  satAt?: boolean
  /** Whether it is in the words that set the scene. */
  isSetting?: boolean
}

const OUTDOORS = /\b(garden|wood|forest|park|orchard|field|avenue|yard|heath|road|lawn)\b/i

function mentionsIn({ tokens, actions }: Direction, isSetting: boolean): Mention[] {
  const mentions: Mention[] = []
  for (const { type, noun, areas, near } of sceneryIn(tokens, isSetting)) {
    const satAt = actions.some(({ act, aim }) => act === 'sit' && aim.piece === noun)
    if (type === 'door' && areas.length === 0 && /^(door|window)$/.test(noun)) continue
    for (const area of areas.length > 0 ? areas : [undefined])
      mentions.push({ type, noun, area, near, satAt, isSetting })
  }
  for (const { act, aim } of actions) {
    const usesDoor = act === 'enter' || act === 'exit'
    if (aim.door && (usesDoor || /^(door|window)$/.test(aim.door)))
      mentions.push({ type: 'door', noun: aim.door, area: aim.area })
    else if (usesDoor && aim.area && !aim.piece)
      mentions.push({ type: 'door', noun: 'door', area: aim.area })
  }
  return mentions
}

/** What a scene's directions need on stage. Sitting needs something to sit on, named or not. */
export function mentionsOf(lines: Line[], vocabulary: Vocabulary): Mention[] {
  const directions = lines.flatMap(directionsIn).map(({ text }) => parseDirection(text, vocabulary))
  const opening = lines.slice(
    0,
    Math.max(
      0,
      lines.findIndex(({ kind }) => kind === 'speech'),
    ),
  )
  const isOutdoors = OUTDOORS.test(opening[0]?.text.slice(0, 80) ?? '')
  const actions = directions.flatMap(({ actions }) => actions)
  const all = directions.flatMap((direction, index) =>
    mentionsIn(direction, index < opening.length),
  )
  // Indoors a tree is seen through the window, and a fire burns in the stove.
  const hasStove = all.some(({ noun }) => noun === 'stove')
  const hasTree = isOutdoors || actions.some(({ aim }) => aim.piece === 'tree')
  const mentions = all.filter(({ noun, area }) =>
    noun === 'fire' ? !hasStove : noun !== 'tree' || hasTree || !!area,
  )
  const sittings = actions.filter(({ act }) => act === 'sit').length
  const hasSeat = mentions.some(
    ({ type, noun, satAt }) => type === 'piece' && (satAt || furnitureCalled(noun)?.use === 'seat'),
  )
  if (sittings > 0 && !hasSeat) mentions.push({ type: 'piece', noun: 'bench' })
  if (sittings > 2) mentions.push({ type: 'piece', noun: 'chair' })
  return mentions
}
