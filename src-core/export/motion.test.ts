import { validateBytes } from 'gltf-validator'
import { AnimationMixer, Vector3 } from 'three'
import { BVHLoader } from 'three/addons/loaders/BVHLoader.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { expect, test } from 'vitest'
import { playersIn } from '../body/company'
import { placesIn } from '../body/skeleton'
import { takeOf } from '../planner/pipeline'
import { ROOM, scene, talk } from '../testing/shows'
import { bvhOf } from './bvh'
import { glbOf } from './gltf'
import { Reel, studioOf, wholeRun } from './reel'
import { TOLERANCE } from './thinning'

const SHOW = scene({
  cast: { ANNA: [0, 4], BORIS: {} },
  set: ROOM,
  script: `ANNA sits on the sofa.\n\nBORIS enters.\n\n${talk('BORIS')}\n\nBORIS exits.`,
})
const [TAKE] = takeOf(SHOW).scenes
const [ANNA, BORIS] = playersIn(TAKE, SHOW.cast)
const STUDIO = studioOf(TAKE, [ANNA, BORIS])
const GLB = glbOf(new Reel(STUDIO, wholeRun(STUDIO, 30)))

/** The farthest that a reader puts any joint from where we do, in metres. */
function worstGap(root, clip, player, times, nameOf, scale) {
  const mixer = new AnimationMixer(root)
  mixer.clipAction(clip).play()
  const gaps = times.flatMap((time) => {
    mixer.setTime(time)
    return placesIn(player.skeleton, player.poseAt(time)).map(({ at }, joint) =>
      root
        .getObjectByName(nameOf(player.skeleton[joint].name))
        .getWorldPosition(new Vector3())
        .multiplyScalar(scale)
        .distanceTo(new Vector3(...at)),
    )
  })
  return Math.max(...gaps)
}

test('a glTF has no error or warning', async () => {
  const { issues } = await validateBytes(GLB)
  expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([])
})

test('three.js puts the joints of a glTF within the tolerance at every frame, from a third of the keys', async () => {
  const {
    scene: root,
    animations: [clip],
  } = await new GLTFLoader().parseAsync(GLB.slice().buffer, '')
  for (const player of [ANNA, BORIS]) {
    const { start, end } = player.posers[0].track
    const times = Array.from(
      { length: 30 * Math.floor(end - start - 1) },
      (_, at) => (Math.ceil(30 * start) + at) / 30,
    )
    expect(
      worstGap(root, clip, player, times, (name) => `${player.character.name}_${name}`, 1),
    ).toBeLessThan(TOLERANCE)
  }
  const own = clip.tracks.filter(({ name }) => name.startsWith('ANNA'))
  expect(own.reduce((sum, { times }) => sum + times.length, 0)).toBeLessThan(
    (30 * TAKE.duration * own.length) / 3,
  )
})

test('and those of a BVH', () => {
  const { skeleton, clip } = new BVHLoader().parse(bvhOf(ANNA, TAKE.duration))
  expect(
    worstGap(skeleton.bones[0], clip, ANNA, [0, 1.5, 3, 9], (name) => name, 0.01),
  ).toBeLessThan(1e-3)
})
