import type { Point } from '../geometry/point'
import type { Door } from '../show/set'
import type { Mention } from './mentions'

const DOORWAYS: Record<string, Point> = {
  UC: [0, 7],
  L: [5, 3.5],
  R: [-5, 3.5],
  UL: [5, 5.7],
  UR: [-5, 5.7],
  DL: [5, 1.2],
  DR: [-5, 1.2],
  ULC: [2.6, 7],
  URC: [-2.6, 7],
}
const NEIGHBOURS: Record<string, string[]> = {
  UC: ['URC', 'ULC'],
  ULC: ['UC'],
  URC: ['UC'],
  L: ['UL', 'DL'],
  R: ['UR', 'DR'],
}
const WINGS = ['DR', 'DL', 'UR', 'UL']
/** Past this many, a room that is only spoken of gets no door of its own. */
const MOST_DOORS = 6

/** What is in each doorway: "door", "window", or the room that it leads to. */
type Walls = Map<string, string>

function doorwayIn(area: string): string {
  if (area in DOORWAYS) return area
  return /[RL]C/.test(area) ? `U${area.slice(-2)}` : 'UC'
}

const isDoor = (noun: string | undefined) => noun !== undefined && noun !== 'window'

function place(walls: Walls, { noun, area, isSetting }: Mention & { area: string }) {
  if (noun !== 'door' && [...walls.values()].includes(noun)) return
  const doorway = doorwayIn(area)
  const there = walls.get(doorway)
  // "Goes out on the left" means a door that the setting has put somewhere on the left.
  const isProvided = [...walls].some(([each, what]) => each.includes(area) && isDoor(what))
  if (!isSetting && noun === 'door' && /^[RL]$/.test(area) && isProvided) return
  if (there === undefined || (there === 'door' && isDoor(noun))) walls.set(doorway, noun)
  else if (isSetting && isDoor(there) !== isDoor(noun)) {
    const beside = NEIGHBOURS[doorway]?.find((each) => !walls.has(each))
    if (beside) walls.set(beside, noun)
  }
}

/** The doors and windows that a scene speaks of, on a stage of 10 by 7 m. */
export function doorsFor(mentions: Mention[]): Door[] {
  const walls: Walls = new Map()
  const doors = mentions.filter(({ type }) => type === 'door')
  for (const { area, ...door } of doors) if (area) place(walls, { ...door, area })
  // A room with a door to the music room must also have one by which people arrive.
  const isWayIn = (noun: string) => /^(door|hall|street|house|passage|corridor)$/.test(noun)
  if (doors.some(({ noun }) => isDoor(noun)) && !doors.some(({ noun }) => isWayIn(noun)))
    doors.unshift({ type: 'door', noun: 'hall' })
  for (const { noun, area } of doors) {
    const isThere = [...walls.values()].some(noun === 'door' ? isDoor : (each) => each === noun)
    if (area || isThere || walls.size >= MOST_DOORS) continue
    walls.set(
      Object.keys(DOORWAYS).find((doorway) => !walls.has(doorway))!,
      noun,
    )
  }
  return [...walls].map(([doorway, noun]) => ({
    name:
      noun === 'door'
        ? `door ${doorway}`
        : noun === 'window' || noun.startsWith('stair')
          ? noun
          : `${noun} door`,
    at: DOORWAYS[doorway]!,
    kind: noun === 'window' ? 'window' : 'door',
  }))
}

export const wingsBeside = (doors: Door[]) =>
  WINGS.filter((wing) => doors.every(({ at }) => at !== DOORWAYS[wing])).map((wing): Door => ({
    name: `wing ${wing}`,
    at: DOORWAYS[wing]!,
    kind: 'wing',
  }))
