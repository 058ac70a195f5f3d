import { distance } from '#core/geometry/point'
import type { Stage, Target } from './gesture'

export const extraTargets = ({ ensemble, slop }: Stage): Target[] =>
  (ensemble?.extras ?? []).map(({ member: { name }, at, look }) => ({
    ...{ key: `extra ${name}`, name, at },
    isUnder: (point) => distance(point, at) < Math.max(look.radius, 0.7 * slop),
    grab: () => ({ click: () => ({ picks: { extra: name } }) }),
  }))
