import { furnitureCalled } from '../show/furniture'
import { directionsIn, type Line } from '../show/line'
import { type Direction, parseDirection } from './directions/parse-direction'
import type { Token } from './directions/tokens'
import type { Vocabulary } from './directions/vocabulary'

/** A door or a piece that a direction speaks of. */
export interface Mention {
  type: 'door' | 'piece'
  noun: string
  area?: string
  satAt?: boolean
}

const LINKS = /^(at|on|in|to|the|is|stands|and|up|down|opens|leading|)$/

/** The areas given for a noun: "R. table", "sofa on the left", "Doors C. and R.". */
function areasFor(tokens: Token[], at: number): string[] {
  const areas: string[] = []
  for (let i = at + 1; i < tokens.length && i < at + 6; i++) {
    const token = tokens[i]!
    const ownsNext = ['piece', 'door'].includes(tokens[i + 1]?.type ?? '') && areas.length > 0
    if (token.type === 'area' && !ownsNext) areas.push(token.area)
    else if (token.word === 'back' || token.word === 'rear') areas.push('U')
    else if ((token.type !== 'word' && token.type !== 'comma') || !LINKS.test(token.word)) break
  }
  const before = tokens[at - 1]
  return before?.type === 'area' && areas.length === 0 ? [before.area] : areas
}

function mentionsIn({ tokens, actions }: Direction): Mention[] {
  const mentions: Mention[] = []
  tokens.forEach((token, at) => {
    const isWay = token.type === 'door' && (token.name === 'door' || token.name === 'window')
    if (token.type !== 'piece' && !isWay) return
    const areas = areasFor(tokens, at)
    const satAt = actions.some(({ act, aim }) => act === 'sit' && aim.piece === token.name)
    // A room's name counts only where someone goes there, which the actions tell.
    if (isWay && areas.length === 0) return
    for (const area of areas.length > 0 ? areas : [undefined])
      mentions.push({ type: isWay ? 'door' : 'piece', noun: token.name, area, satAt })
  })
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
  const mentions = directions.flatMap(mentionsIn)
  const sittings = directions
    .flatMap(({ actions }) => actions)
    .filter(({ act }) => act === 'sit').length
  const hasSeat = mentions.some(
    ({ type, noun, satAt }) => type === 'piece' && (satAt || furnitureCalled(noun)?.use === 'seat'),
  )
  if (sittings > 0 && !hasSeat) mentions.push({ type: 'piece', noun: 'bench' })
  if (sittings > 2) mentions.push({ type: 'piece', noun: 'chair' })
  return mentions
}
