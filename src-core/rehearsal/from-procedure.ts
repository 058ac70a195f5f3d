import { clearance } from '../geometry/polygon'
import { compound, type Value } from '../logic/cells'
import { commonKnowledge, repertoireFor } from '../mind/business/briefing'
import { Evaluator } from '../mind/business/evaluator'
import { DIRECTED } from '../mind/business/cast'
import { Senses } from '../mind/business/senses'
import { inCml } from '../mind/cml/library'
import { refusalAt } from '../mind/cml/syntax'
import type { Primitive } from '../mind/cml/tasks'
import { buildCall } from '../mind/cml/values'
import { Mind } from '../mind/mind'
import { pointTerm } from '../mind/viewpoint'
import { BadInput } from '../show/bad-input'
import type { Staging } from '../show/show'
import type { SceneTake } from '../take/take'
import {
  type Link,
  personIn,
  placeOfProp,
  type Step,
  type TaskModel,
  type World,
} from './task-model'

export const proceduresIn = (behaviour: string) =>
  repertoireFor(DIRECTED, behaviour).program.procedures

/** A task from the show's CML, to be done by `who` once the scene is over. */
export function modelOfProcedure(
  staging: Staging,
  take: SceneTake,
  name: string,
  who: string,
): TaskModel {
  const repertoire = repertoireFor(DIRECTED, staging.behaviour)
  const [procedure, character] = [
    repertoire.program.procedures.get(name),
    staging.cast.find((each) => each.name === who),
  ]
  if (!procedure || !character) throw new BadInput(`There is no task called ${name} for ${who}.`)
  const { set } = take
  const common = commonKnowledge({ ...staging, set }, Math.max(0, staging.scene.lines.length - 1))

  /** A coach sees everything. */
  function judgeOf(world: World) {
    const placeOf = (name: string) => (name === who ? world.at : personIn(world, name))
    const propCalled = (name: string) => world.props.find((prop) => prop.name === name)!
    const senses = new Senses(character!, new Mind(who, take), common, {
      placeOf,
      propCalled,
      senses: () => 'see',
      sinceUseOf: () => Infinity,
      states: new Map(),
    })
    senses.at = world.at ?? set.doors[0]?.at ?? senses.at
    senses.takeStock()
    const judge = new Evaluator(repertoire.program, senses)
    judge.sense({
      here: [pointTerm(senses.at)],
      sitting: [],
      holding: world.props.filter(({ holder }) => holder === who).map(({ name }) => compound(name)),
    })
    return { judge, senses }
  }

  function stepOf({ id, label, within, action }: Primitive): Step {
    const told: Step = { id, label, within: within.slice(1), kind: 'told', aim: () => undefined }
    if (!action) return told
    const { judge, senses } = judgeOf({ props: set.props, people: [] })
    const { key, args } = judge.termOf(
      { term: buildCall(action, [], repertoire.program.domain), priority: 0 },
      [],
    )
    const needed = <T>(found: T | undefined, value: Value): T => {
      if (found === undefined)
        throw refusalAt(
          action.site,
          `the step ${id} names ${inCml(value)}, which this scene does not have`,
        )
      return found
    }
    const prop = () => needed(senses.itemIn(set.props, args[0]!), args[0]!).name
    const place = (value: Value): Pick<Step, 'aim' | 'gapFrom'> => {
      const [at, piece] = [needed(senses.placeOf(value), value), senses.itemIn(set.pieces, value)]
      return {
        aim: () => at,
        gapFrom: piece && ((point) => Math.max(0, clearance(point, piece.outline))),
      }
    }
    const signature = `${key}/${args.length}`
    if (signature === 'go/1' || signature === 'leave/1')
      return { ...told, kind: key === 'go' ? 'go' : 'exit', ...place(args[0]!) }
    if (signature === 'take/1')
      return { ...told, kind: 'take', prop: prop(), aim: (world) => placeOfProp(world, prop()) }
    if (signature === 'put/2') return { ...told, kind: 'put', prop: prop(), ...place(args[1]!) }
    if (signature !== 'give/2')
      throw refusalAt(action.site, 'a step does go, leave, take, put or give')
    const receiver = needed(senses.characterIn(args[1]!), args[1]!).name
    return {
      ...told,
      kind: 'give',
      prop: prop(),
      receiver,
      aim: (world) => personIn(world, receiver),
    }
  }

  const links = procedure.links.map(({ test: condition, ...link }): Link => {
    const test = condition && repertoire.test(condition, [])
    return { ...link, test: test && ((world) => judgeOf(world).judge.holds(test, [])) }
  })
  // A step that is said to achieve nothing is still to be done.
  const idle = procedure.steps.filter(
    ({ id }) => !links.some(({ from, goal }) => from === id && goal),
  )
  const ends = idle.map(({ id, within }) => ({ from: id, goal: within.at(-1) }))
  return {
    who,
    label: procedure.label,
    steps: procedure.steps.map(stepOf),
    links: [...links, ...ends],
    end: take.duration,
  }
}
