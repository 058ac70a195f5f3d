import { takeOf } from '../planner/pipeline'
import { sample } from '../testing/shows'
import { inTurns, report } from '../testing/timing'
import { playersIn } from './company'
import { POSE_SIZE } from './skeleton'

const POSES = 50_000
const show = sample('drawing-room')
const [take] = takeOf(show).scenes
const players = playersIn(take, show.cast)
const walks = take.moves.filter(({ path }) => path.length > 1)
const walkers = walks.map(({ who }) => players.find(({ character }) => character.name === who))
const pose = new Float32Array(POSE_SIZE)

const [time] = inTurns(7, 2, () => {
  for (let count = 0; count < POSES; count++) {
    const { start, end } = walks[count % walks.length]
    walkers[count % walks.length].pose(start + (end - start) * ((count * 0.618) % 1), pose)
  }
})
report(
  'Poses a second on one thread, at scattered instants of walks',
  POSES / time,
  'thousand',
  'at least 50',
)
