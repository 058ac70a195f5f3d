import { vec3 } from 'gl-matrix'
import { landmarkOn, PALM } from '../../body/landmarks'
import { jointCalled, placesIn } from '../../body/skeleton'
import { ACTIONS } from '../catalogue'
import { suitedTo } from '../pose'

const trunkOf = (player, time) => ({
  height: player.character.height,
  joints: placesIn(player.skeleton, player.poseAt(time)),
})

const palmsOf = ({ height, joints }) =>
  ['LeftHand', 'RightHand'].map(jointCalled).map((hand) => {
    const palm = vec3.transformQuat([], [0, -PALM * height, 0], joints[hand].turn)
    return vec3.add(palm, palm, joints[hand].at)
  })

const nearest = (some, others) =>
  Math.min(...some.flatMap((a) => others.map((b) => vec3.distance(a, b))))

function spineOf({ joints }) {
  const [hips, neck] = ['Hips', 'Neck'].map((name) => joints[jointCalled(name)].at)
  return Array.from({ length: 9 }, (_, step) => vec3.lerp([], hips, neck, step / 8))
}

const instants = ({ start, end }) =>
  Array.from(
    { length: Math.floor((Math.min(end, start + 14) - start) / 0.07) + 1 },
    (_, step) => start + 0.07 * step,
  )

/** From finished poses: how far each hand or mouth stays from its target, in metres. One that is passed through need only be reached. */
export function missesIn(move, players) {
  const { pose } = ACTIONS[move.posedAs ?? move.kind]
  const pair = [move.who, move.partner].map((who) =>
    players.find(({ character }) => character.name === who),
  )
  const frames = instants(move.posed).map((time) =>
    pair.map((player) => player && trunkOf(player, time)),
  )
  const placesOf = (target, other) => {
    const suited = [target, suitedTo(target, 1, 2), suitedTo(target, 2, 1)]
    if (target.startsWith('their '))
      return suited.flatMap((each) => [0, 1].map((side) => landmarkOn(other, each.slice(6), side)))
    return other ? palmsOf(other) : [[move.towards[0], move.height, -move.towards[1]]]
  }
  const gestures = [pose.own, pair[1] && pose.theirs]
  return gestures.flatMap((gesture, part) =>
    ['near', 'far', 'mouth'].flatMap((member) => {
      const targets = [gesture?.[member] ?? []].flat()
      return targets
        .filter((target) => !/^own |towards/.test(target))
        .map((target) => {
          const gaps = frames.map((trunks) => {
            const own =
              member === 'mouth' ? [landmarkOn(trunks[part], 'mouth', 0)] : palmsOf(trunks[part])
            // Two hands on one thing are either side of it.
            const isShared = target === 'thing' && gesture.far?.includes(target)
            return nearest(
              isShared ? [vec3.lerp([], ...own, 0.5)] : own,
              placesOf(target, trunks[1 - part]),
            )
          })
          return { target, metres: Math[targets.length > 1 ? 'min' : 'max'](...gaps) }
        })
    }),
  )
}

/** The least room between two spines, as a share of what the two torsos' depths take up. */
export function roomIn({ start, end }, [a, b]) {
  const depths = 0.055 * (a.character.height + b.character.height)
  const areOn = (time) => [a, b].every((player) => time <= player.poserAt(time).track.end)
  const gaps = instants({ start, end })
    .filter(areOn)
    .map((time) => nearest(spineOf(trunkOf(a, time)), spineOf(trunkOf(b, time))))
  return Math.min(...gaps) / depths
}
