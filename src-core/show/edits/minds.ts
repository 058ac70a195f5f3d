import { BadInput } from '../bad-input'
import { sceneCalled } from '../show'
import { linesOf } from '../stretches'
import { type Editors, put, removeWhere } from './lists'

export const MIND_EDITS: Editors<
  'putRequirement' | 'removeRequirement' | 'putPlan' | 'removePlan'
> = {
  putRequirement(show, { scene, requirement }) {
    if (requirement.who === requirement.whom)
      throw new BadInput('A requirement is between two people.')
    put(sceneCalled(show, scene).requirements, requirement, ({ id }) => id === requirement.id)
  },

  removeRequirement: (show, { scene, id }) =>
    removeWhere(sceneCalled(show, scene).requirements, (each) => each.id === id),

  putPlan(show, { scene, plan }) {
    const { plans, lines } = sceneCalled(show, scene)
    const [first, last] = linesOf(plan, lines)
    for (const other of plans.filter(({ id, who }) => who === plan.who && id !== plan.id)) {
      const [from, to] = linesOf(other, lines)
      if (from <= last && first <= to)
        throw new BadInput(`${plan.who} has a sketch plan for some of those lines already.`)
    }
    put(plans, plan, ({ id }) => id === plan.id)
  },

  removePlan: (show, { scene, id }) =>
    removeWhere(sceneCalled(show, scene).plans, (each) => each.id === id),
}
