// Which way someone faces, as it is measured from the house.
import type { Clause } from './clause'
import type { Path } from './path'

/** Degrees from full front, towards the actor's left. */
const TOWARDS: Record<string, number> = {
  D: 0,
  DL: 45,
  L: 90,
  UL: 135,
  U: 180,
  UR: -135,
  R: -90,
  DR: -45,
}
const POSITIONS: [RegExp, number][] = [
  [/\bthreequarters\b/, 135],
  [/\bquarter\b/, 45],
  [/\b(profile|half)\b/, 90],
]
const THE_HOUSE = /\b(front|out|audience|house|forwards?)$/

/** For "turns out", "faces upstage" and "turns a quarter left". Nothing for a turn to someone or something. */
export function degreesIn({ rest }: Clause, { to, particles }: Path): number | undefined {
  const words = rest
    .flatMap(({ word, stop, person }) => (stop ? [] : word || (person?.words?.[0] ?? [])))
    .join(' ')
  const isSaid =
    to.area?.name && !to.thing && !to.person && particles.has('up') === particles.has('down')
  const way = isSaid ? TOWARDS[to.area!.name] : undefined
  const amount = POSITIONS.find(([pattern]) => pattern.test(words))?.[1]
  if (way !== undefined) return amount && Math.abs(way) === 90 ? Math.sign(way) * amount : way
  if (/\bfull back$|\bback (to|on) (audience|house)$/.test(words)) return 180
  return THE_HOUSE.test(words) && !to.person?.names && to.thing?.type !== 'piece' ? 0 : undefined
}
