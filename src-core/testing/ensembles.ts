import { ensembleOf } from '../ensemble/run'
import { rectangle } from '../geometry/polygon'
import { composeShow, prepare, takeOfScene, withEnsemble } from '../planner/pipeline'
import { stagingOf } from '../show/show'
import { poseAt } from '../take/sample'
import { scene } from './shows'

export function playedWith(show, index = 0) {
  const staging = stagingOf(show, show.scenes[index])
  const bare = takeOfScene(prepare(staging))
  const take = withEnsemble(bare, staging)
  const member = (name) => take.ensemble.members.find((each) => each.name === name)
  return {
    take,
    member,
    of: (kind) => take.ensemble.members.filter((each) => each.kind === kind),
    at: (name, time) => poseAt(member(name).keys, time).at,
    notes: take.ensemble?.notes.map(({ text }) => text),
    watch: (watched) => ensembleOf(bare, staging, { watched }).deliberations,
  }
}

/** An empty square of that side, about the origin. */
export const field = (knowledge, { side = 40, seed = 1, set = {}, ...more } = {}) => ({
  ...composeShow(
    scene({
      script: 'Time passes.',
      knowledge,
      set: { floor: rectangle([0, 0], side, side, 0), ...set },
      ...more,
    }),
  ),
  seed,
})

export const instants = (from, to, step) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, at) => from + at * step)
