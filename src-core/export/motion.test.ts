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
import { gltfOf } from './gltf'
import { studioOf, wholeReel } from './reel'

const SHOW = scene({
  cast: { ANNA: [0, 4], BORIS: {} },
  set: ROOM,
  script: `ANNA sits on the sofa.\n\nBORIS enters.\n\n${talk('BORIS')}\n\nBORIS exits.`,
})
const [TAKE] = takeOf(SHOW).scenes
const [ANNA, BORIS] = playersIn(TAKE, SHOW.cast)
const REEL = wholeReel(studioOf(TAKE, [ANNA, BORIS]), 30)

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

test.for([false, true])('glTF, as text: %s, has no error or warning', async (asText) => {
  const { issues } = await validateBytes(await gltfOf(REEL, asText))
  expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([])
})

test('three.js puts the joints of a glTF where we do', async () => {
  const bytes = await gltfOf(REEL)
  const { scene: root, animations } = await new GLTFLoader().parseAsync(bytes.slice().buffer, '')
  expect(
    worstGap(root, animations[0], ANNA, [0, 1.5, 3, 9], (name) => `ANNA_${name}`, 1),
  ).toBeLessThan(1e-4)
  expect(worstGap(root, animations[0], BORIS, [7, 9], (name) => `BORIS_${name}`, 1)).toBeLessThan(
    1e-4,
  )
})

test('and those of a BVH', () => {
  const { skeleton, clip } = new BVHLoader().parse(bvhOf(ANNA, TAKE.duration))
  expect(
    worstGap(skeleton.bones[0], clip, ANNA, [0, 1.5, 3, 9], (name) => name, 0.01),
  ).toBeLessThan(1e-3)
})
