import { characterSchema } from '../show/character'
import type { Gait } from '../show/gait'
import { STOCK_STAGES } from '../show/stock'
import type { Key, SceneTake } from '../take/take'
import { Player } from './company'

const SECONDS = 12

/** Someone who walks along +X in a gait, and a stretch of that walk which can be played round and round. */
export function trialWalk(
  gait: Gait,
  speed: number,
): { player: Player; start: number; end: number } {
  const character = characterSchema.parse({ name: 'walker', colour: '#f5a65b' })
  const keys: Key[] = [0, SECONDS].map((time) => [
    time,
    time * speed,
    0,
    0,
    0,
    0.94 * character.height,
  ])
  const move = {
    who: character.name,
    kind: 'cross',
    start: 0,
    gait: gait.name,
    path: [
      [0, 0],
      [1, 0],
    ],
  } as SceneTake['moves'][number]
  const take: SceneTake = {
    ...{
      id: '',
      title: '',
      duration: SECONDS,
      set: STOCK_STAGES[0]!,
      cast: [{ ...character, fastest: speed }],
    },
    ...{ lines: [], cues: [], props: [], notes: [], moves: [move] },
    appearances: [{ who: character.name, keys, contacts: [] }],
  }
  const player = new Player(character, take, [gait])
  const { steps } = player.posers[0]!
  return { player, start: steps[6]!.land, end: steps[14]!.land }
}
