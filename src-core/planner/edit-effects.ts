import { isSame } from '../show/edits/lists'
import { chorusesOf } from '../show/group'
import type { Line } from '../show/line'
import type { Move } from '../show/move'
import type { StageSet } from '../show/set'
import { type Scene, setOf, type Show, type Staging, stagingOf } from '../show/show'
import { linesOf } from '../show/stretches'

/** What an edit did to one scene that the planner's choices may have to follow. */
export interface EditEffects {
  /** The set as it was, if it has changed. */
  set?: StageSet
  /** The director's moves that are new or altered. */
  directed: Move[]
  /** The first and last of the lines that now ask for something else. */
  lines?: [string, string]
  /** Someone who has been given another part's moves as well as their own. */
  merged?: string
  /** The scene as it was, if the director has since settled something about its story. */
  retold?: Staging
}

const asksFor = (line: Line) =>
  JSON.stringify(
    line.kind === 'speech' ? [line.speaker, line.directions.map(({ text }) => text)] : line.text,
  )

function reworded(before: Show, was: Scene, after: Show, scene: Scene): EditEffects['lines'] {
  if (scene.byHand) return undefined
  const required = scene.requirements.find((each) => !was.requirements.includes(each))
  if (required && was.lines === scene.lines && before.cast === after.cast)
    return linesOf(required, scene.lines).map((index) => scene.lines[index]!.id) as [string, string]
  if (was.lines === scene.lines) return undefined
  // A change of name alters no line's sense.
  if (before.cast.some(({ name }) => after.cast.every((each) => each.name !== name)))
    return undefined
  const old = new Map(was.lines.map((line) => [line.id, asksFor(line)]))
  const changed = scene.lines.filter((line) => old.get(line.id) !== asksFor(line))
  return changed.length > 0 ? [changed[0]!.id, changed.at(-1)!.id] : undefined
}

/** From where a chorus that has gained or lost people first moves. */
function regrouped(before: Show, after: Show, scene: Scene): EditEffects['lines'] {
  if (scene.byHand || before.groups === after.groups) return undefined
  const [old, now] = [chorusesOf(before), chorusesOf(after)]
  // A change of name alone has been followed already.
  const isRenamed = before.cast !== after.cast && before.cast.length === after.cast.length
  if (isRenamed) return undefined
  const changed = [...old, ...now].filter(
    (each) => ![old, now].every((some) => some.some((other) => isSame(each, other))),
  )
  const first = scene.lines.find(({ id }) =>
    scene.moves.some(({ who, line }) => line === id && changed.some(({ part }) => part === who)),
  )
  return first && [first.id, scene.lines.at(-1)!.id]
}

function mergedIn(before: Show, { moves, byHand }: Scene, after: Show): string | undefined {
  if (byHand || after.cast.length >= before.cast.length) return undefined
  const movers = new Set(moves.map(({ who }) => who))
  const gone = [...movers].filter((who) => after.cast.every(({ name }) => name !== who))
  return after.cast.find(
    ({ name, aliases }) => movers.has(name) && gone.some((who) => aliases.includes(who)),
  )?.name
}

/** What only follows a change of words, of name or of furniture settles nothing new. */
function isRetold(before: Show, was: Scene, after: Show, scene: Scene): boolean {
  const [old, now] = [setOf(before, was), setOf(after, scene)]
  const [leads, portraits] = [
    ({ doors }: StageSet) => doors.map((door) => door.leads).filter(Boolean),
    ({ cast }: Show) => cast.map(({ sex }) => sex),
  ]
  if (scene.byHand || was.lines !== scene.lines) return false
  if (before.cast !== after.cast)
    return before.cast.length === after.cast.length && !isSame(portraits(before), portraits(after))
  if (old !== now) return old.doors.length === now.doors.length && !isSame(leads(old), leads(now))
  return was.rulings !== scene.rulings || was.presets !== scene.presets
}

const shiftsIn = ({ remarks, moves }: Scene) => [
  remarks.flatMap(({ scenery, line, word, count }) =>
    scenery ? [scenery, line, word, count] : [],
  ),
  moves.filter(({ kind, source }) => kind === 'shift' && source === 'director'),
]

const groundPlanOf = ({ floor, pieces, doors, marks }: StageSet) => [floor, pieces, doors, marks]

/** Nothing where the planner has nothing to follow. `directed` are the ids of the moves that were put. */
export function upsetIn(
  before: Show,
  after: Show,
  scene: Scene,
  directed: string[],
): EditEffects | undefined {
  const was = before.scenes.find(({ id }) => id === scene.id)
  if (!was || scene.moves.length + scene.lines.length === 0) return undefined
  const [old, now] = [groundPlanOf(setOf(before, was)), groundPlanOf(setOf(after, scene))]
  const effects: EditEffects = {
    set:
      old.some((part, index) => part !== now[index]) || !isSame(shiftsIn(was), shiftsIn(scene))
        ? stagingOf(before, was).set
        : undefined,
    directed: scene.moves.filter(
      ({ id, source }) => source === 'director' && directed.includes(id),
    ),
    lines: reworded(before, was, after, scene) ?? regrouped(before, after, scene),
    merged: mergedIn(before, was, after),
    retold: isRetold(before, was, after, scene) ? stagingOf(before, was) : undefined,
  }
  const { directed: moves, ...others } = effects
  return moves.length > 0 || Object.values(others).some(Boolean) ? effects : undefined
}
