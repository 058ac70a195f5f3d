import { leaves } from '../actions/catalogue'
import { FULL_FRONT } from '../geometry/angle'
import { paired } from '../geometry/pairing'
import { distance, type Point, rounded } from '../geometry/point'
import { groundOf } from '../route/ground'
import { BadInput } from '../show/bad-input'
import { inProse } from '../show/character'
import { counted } from '../show/counted'
import { type Hung, isOnCue } from '../show/counted-cues'
import type { Edit } from '../show/edits/schema'
import { type Move, moveIdsAfter } from '../show/move'
import type { Scene } from '../show/show'
import { timeOfCue } from '../take/counts'
import { formationsIn } from '../take/formations'
import { figuresAt } from '../take/sample'
import { setAt } from '../take/set-at'
import type { SceneTake } from '../take/take'

/** Metres of air that two need between them. */
const AIR = 0.05

/** Where each is on a word, once all that they have begun before it is done. */
export function placesOn(take: SceneTake, cue: Hung): Map<string, Point> {
  const [{ line, word }, time] = [cue, timeOfCue(take, cue)]
  const places = new Map(figuresAt(take, time).map(({ who, at }) => [who, at]))
  const order = new Map(take.cues.map((cue, at) => [cue.line, at]))
  for (const move of take.moves) {
    const isBefore =
      cue.count || move.count
        ? timeOfCue(take, move) < time - 0.002
        : (order.get(move.line)! - order.get(line)! || move.word - word) < 0
    if (move.end < time || !isBefore) continue
    if (leaves(move)) places.delete(move.who)
    else if (move.path.length > 0) places.set(move.who, move.path.at(-1)!)
  }
  return places
}

const isRoomy = (places: Point[], gap: number) =>
  places.every((place, at) => places.slice(0, at).every((other) => distance(place, other) >= gap))

/** Edits that send some people to a formation on a word. `placesFor` lays it out for so many. */
export function formationEdits(
  [scene, take]: [Scene, SceneTake],
  cue: Hung,
  names: string[],
  formation: NonNullable<Move['formation']>,
  placesFor: (count: number) => Point[],
): Edit[] {
  const [here, places] = [placesOn(take, cue), placesFor(names.length)]
  const off = names.find((who) => !here.has(who))
  if (off) throw new BadInput(`${inProse(off)} is off stage at that word.`)
  if (places.length !== names.length)
    throw new BadInput(`It has ${places.length} places, for ${names.length} people.`)
  const radius = Math.max(
    ...take.cast.filter(({ name }) => names.includes(name)).map(({ radius }) => radius),
  )
  const gap = 2 * radius + AIR
  if (!isRoomy(places, gap)) {
    let room = names.length - 1
    while (room > 1 && !isRoomy(placesFor(room), gap)) room--
    throw new BadInput(
      room > 1
        ? `It has room for ${room}, and there are ${names.length}. Make it larger.`
        : 'Two of its places are too close.',
    )
  }
  const ground = groundOf(setAt(take.set, timeOfCue(take, cue)))
  const barred = places.filter((at) => !ground.isFree(at, radius))
  if (barred.length > 0) {
    const [piece] = ground.piecesInTheWay(barred[0]!, barred[0]!, radius)
    throw new BadInput(
      `${counted(barred.length, 'place')} cannot be stood on: ${piece ? `the ${piece.name} is there` : 'the stage is too small'}.`,
    )
  }
  const [stranger] =
    [...here].find(
      ([who, at]) => !names.includes(who) && places.some((place) => distance(place, at) < gap),
    ) ?? []
  if (stranger) throw new BadInput(`${inProse(stranger)} is standing on one of its places.`)

  const replaced = scene.moves
    .filter(isOnCue(scene, cue))
    .filter(({ kind, who }) => kind === 'cross' && names.includes(who))
  const nextId = moveIdsAfter(scene.moves)
  const moves = paired(
    names.map((who) => here.get(who)!),
    places,
  ).map((place, at): Move => ({
    ...{
      id: nextId(),
      who: names[at]!,
      kind: 'cross',
      source: 'director',
      line: cue.line,
      word: cue.word,
      count: cue.count,
    },
    ...{ to: places[place], facing: rounded(FULL_FRONT), formation },
  }))
  return [
    { kind: 'removeMoves', scene: scene.id, ids: replaced.map(({ id }) => id) },
    ...moves.map((move): Edit => ({ kind: 'putMove', scene: scene.id, move })),
  ]
}

/** Two people change places in the last formation that both are in by a time. Nothing if there is none. */
export function swapEdits(
  [scene, take]: [Scene, SceneTake],
  pair: string[],
  time: number,
): Edit[] | undefined {
  const theirs = formationsIn(take)
    .map(({ moves }) => moves.filter(({ who, start }) => pair.includes(who) && start <= time + 0.1))
    .findLast(({ length }) => length === 2)
  const moves = scene.moves.filter(({ id }) => theirs?.some((move) => move.id === id))
  return moves.length === 2
    ? moves.map((move, at) => ({
        kind: 'putMove',
        scene: scene.id,
        move: { ...move, to: moves[1 - at]!.to },
      }))
    : undefined
}
