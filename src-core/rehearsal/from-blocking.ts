import { actionOf, enters, leaves } from '../actions/catalogue'
import { least } from '../geometry/least'
import { distance, type Point } from '../geometry/point'
import { boundsOf, clearance } from '../geometry/polygon'
import { lengthOf } from '../geometry/polyline'
import { REACH } from '../route/prop-tracks'
import { areaInWords, finerAreaAt } from '../show/areas'
import { inProse } from '../show/character'
import { cueInWords } from '../show/line'
import type { Move } from '../show/move'
import type { Scene } from '../show/show'
import type { StageSet } from '../show/set'
import { figuresAt } from '../take/sample'
import type { SceneTake, TimedMove } from '../take/take'
import {
  holderOf,
  type Link,
  personIn,
  placeOfProp,
  type Step,
  type TaskModel,
  type World,
} from './task-model'

/** Metres: the least walk worth learning, how near is "by" something, and how near a mark leads on to a prop. */
const LEAST_WALK = 0.5
const BY = { piece: 0.8, door: 1.5 }
const AT_HAND = 2.5

/** "by the hall door", or "down left". */
function placeInWords(at: Point, set: StageSet): string {
  const door = set.doors.find((each) => distance(each.at, at) < BY.door)
  const piece = least(
    set.pieces.filter(({ outline }) => clearance(at, outline) < BY.piece),
    ({ outline }) => clearance(at, outline),
  )
  const thing = door ?? piece
  return thing
    ? `by the ${thing.name}`
    : areaInWords(finerAreaAt(at, boundsOf(set.floor))).replace(/^(?=centre|left|right)/, 'at ')
}

const towards = (place: string) => place.replace(/^(by|at) /, 'to ')

type Deed = Pick<Step, 'label' | 'kind' | 'aim' | 'prop' | 'receiver'> & { goal: string }

/** The coach tests who has a prop and where it lies, and not what is in a pocket. */
const isHandling = ({ kind }: TimedMove) => kind === 'take' || kind === 'give' || kind === 'put'

function handling({ who, kind, end }: TimedMove, { props, set }: SceneTake): Deed | undefined {
  const changes = props.flatMap(({ name, spells }) =>
    spells.flatMap((spell, at) =>
      at > 0 && Math.abs(spell.start - end) < 0.02
        ? [{ name, spell, before: spells[at - 1]! }]
        : [],
    ),
  )
  const change = changes.find(
    ({ spell, before }) => (kind === 'take' ? spell : before).holder === who,
  )
  if (!change) return undefined
  const {
    name: prop,
    spell: { at, holder: receiver },
  } = change
  if (kind === 'take')
    return {
      kind,
      prop,
      label: `take the ${prop}`,
      goal: `have the ${prop}`,
      aim: (world) => placeOfProp(world, prop),
    }
  if (kind === 'give') {
    const label = `give the ${prop} to ${inProse(receiver!)}`
    return {
      kind,
      prop,
      receiver,
      label,
      goal: `let ${inProse(receiver!)} have the ${prop}`,
      aim: (world) => personIn(world, receiver),
    }
  }
  const piece = set.pieces.findLast(({ outline }) => clearance(at, outline) <= 0)
  const where = piece ? `on the ${piece.name}` : placeInWords(at, set)
  return {
    kind: 'put',
    prop,
    label: `put the ${prop} ${where}`,
    goal: `leave the ${prop} ${where}`,
    aim: () => at,
  }
}

/** Nothing for a gesture, which has no place to be learned. */
function deedOf(move: TimedMove, take: SceneTake): Deed | undefined {
  if (isHandling(move)) return handling(move, take)
  const { kind, path, who, end } = move
  const { set } = take
  const doorBy = (at: Point) => least(set.doors, (door) => distance(door.at, at))
  if (path.length === 0 || kind === 'place' || (kind !== 'sit' && lengthOf(path) < LEAST_WALK))
    return undefined
  const mark = figuresAt(take, end).find((figure) => figure.who === who)?.at ?? path.at(-1)!
  const door = doorBy(leaves({ kind }) ? path.at(-1)! : path[0]!)
  if (leaves({ kind }))
    return {
      kind: 'exit',
      label: `go off by the ${door?.name}`,
      goal: 'be off stage',
      aim: () => door?.at,
    }
  const seat = set.pieces.find(
    ({ use, outline }) => use === 'seat' && clearance(mark, outline) <= 0.05,
  )
  const place = seat ? `on the ${seat.name}` : placeInWords(mark, set)
  const isPlain = kind === 'cross' || kind === 'sit' || enters(move)
  const action = `${move.notation[0]!.toLowerCase()}${move.notation.slice(1)}`
  const walk = isPlain
    ? seat
      ? `sit ${place}`
      : `cross ${towards(place)}`
    : actionOf(move).placement
      ? action
      : `${actionOf(move).title.toLowerCase()} ${place}`
  return {
    kind: 'go',
    label: enters({ kind }) ? `enter by the ${door?.name} and ${walk}` : walk,
    goal: `be ${place}`,
    aim: () => mark,
  }
}

const cueOf = ({ start, line, word }: TimedMove) => ({ start, line, word })

/** A part's moves. A walk that only leads into a reach is one move with it, and a step aside is nobody's to learn. */
function trackOf(take: SceneTake, who: string): TimedMove[] {
  const own = take.moves
    .filter((move) => move.who === who && !/^(Give way|Back)$/.test(move.notation))
    .sort((a, b) => a.start - b.start)
  const leadsIn = (at: number) =>
    own[at]?.kind === 'cross' &&
    !!own[at].goals &&
    !!own[at + 1] &&
    isHandling(own[at + 1]!) &&
    own[at + 1]!.start - own[at].end < 1
  return own.flatMap((move, at) =>
    leadsIn(at)
      ? []
      : leadsIn(at - 1)
        ? { ...move, ...cueOf(own[at - 1]!), path: [...own[at - 1]!.path, ...move.path] }
        : move,
  )
}

/** As an actor would be told them: with no weights, and one at a time. */
function reasonsFor({ goals, why }: TimedMove, stored: Move | undefined): string[] {
  const reasons = goals?.map((goal) => `It is business: to ${goal}.`).slice(-1) ?? [
    ...(stored?.source === 'director'
      ? ['The director wants it so.']
      : stored?.why?.direction
        ? [`The script says “${stored.why.direction}”`]
        : []),
    ...(stored?.why?.reasons.slice(0, 2) ?? []).map(
      ({ rule }) => `A rule of the stage: “${rule}”.`,
    ),
  ]
  return reasons.length > 0 ? reasons : [why]
}

/** Steve's task model of one part in a scene: a step for each move, a sub-task for each stay, and what each is for. */
export function modelOfPart(take: SceneTake, { lines, moves }: Scene, who: string): TaskModel {
  const stays = take.appearances.filter((stay) => stay.who === who)
  const track = trackOf(take, who).flatMap((move) => {
    const { goal, ...deed } = deedOf(move, take) ?? {}
    const text = cueInWords(
      lines.find(({ id }) => id === move.line)!,
      move.word,
    )
    const stay = stays.findLastIndex(({ keys }) => keys[0]![0] <= move.end)
    const within = [
      stays.length > 1 ? `entrance ${stay + 1} of ${stays.length}` : [],
      move.goals?.[1] ?? [],
    ].flat()
    const step = {
      ...(deed as Deed),
      id: move.id,
      within,
      reasons: reasonsFor(
        move,
        moves.find(({ id }) => id === move.id),
      ),
      cue: { text, start: move.start, end: move.end, path: move.path },
    }
    return goal ? [{ step, goal }] : []
  })
  const links = track.flatMap(({ step, goal }, at): Link[] => {
    const [from, next] = [step.id, track[at + 1]?.step]
    const own: Link[] = [{ from, goal }, ...(next ? [{ from, to: next.id }] : [])]
    const { end, path } = step.cue
    if (step.kind === 'go' && next?.prop && lengthOf(next.cue.path) < AT_HAND) {
      const marks = [
        path.at(-1)!,
        next.cue.path[0] ?? path.at(-1)!,
        step.aim({ props: [], people: [] })!,
      ]
      // There is no going back for a prop that has since been left somewhere else.
      const test = (world: World) =>
        distance(next.aim(world) ?? marks[0]!, next.cue.path.at(-1) ?? marks[0]!) > REACH ||
        marks.some((mark) => world.at && distance(mark, world.at) < 1)
      return [{ from, to: next.id, goal, test }, ...own]
    }
    const parting = take.props
      .find(({ name }) => name === step.prop)
      ?.spells.find(({ start }) => start > end + 0.02)
    const user =
      step.kind === 'take' &&
      track.find(
        (each) =>
          each.step.prop === step.prop &&
          Math.abs(each.step.cue.end - (parting?.start ?? NaN)) < 0.02,
      )
    return user
      ? [
          { from, to: user.step.id, goal, test: (world) => holderOf(world, step.prop) === who },
          ...own,
        ]
      : own
  })
  return {
    who,
    label: `${inProse(who)}’s track`,
    steps: track.map(({ step }) => step),
    links,
    end: track.at(-1)?.step.cue.end ?? 0,
  }
}
