import { validateBytes } from 'gltf-validator'
import { expect, test } from 'vitest'
import { glbOf } from '../export/gltf'
import { Reel, studioOf } from '../export/reel'
import { usdOf } from '../export/usd'
import { takeOf } from '../planner/pipeline'
import { BONE_NAMES, pyramidModel, riggedModel } from '../testing/models'
import { ROOM, scene, talk } from '../testing/shows'
import { slidingOf } from '../testing/sliding'
import { matchedBones, ROLES } from './bone-names'
import { playersIn } from './company'
import { readModels } from './model'
import { puppetOf } from './puppet'
import { jointCalled, placesIn } from './skeleton'

const SHOW = scene({
  cast: { ANNA: [-4, 6] },
  set: ROOM,
  script: `ANNA crosses down right.\n\nANNA sits on the sofa.\n\n${talk('ANNA')}`,
})
const [TAKE] = takeOf(SHOW).scenes
const wearing = (bones) => playersIn(TAKE, [{ ...SHOW.cast[0], model: 'pyramid.glb', bones }])[0]
const ANNA = wearing()

test.for([
  ['Mixamo’s names and short legs', { hips: 0.8 }],
  [
    'Blender’s names and long legs, facing upstage',
    { nameOf: BONE_NAMES.blender, hips: 1.2, turn: [0, 1, 0, 0] },
  ],
  ['Z upwards', { turn: [Math.SQRT1_2, 0, 0, Math.SQRT1_2] }],
])('a model with %s walks on planted feet, and sits on the seat', async ([, build]) => {
  const puppet = puppetOf(ANNA.character, await readModels([await riggedModel(build)]))
  expect(slidingOf(ANNA, puppet, TAKE.duration)).toBeLessThan(0.01)
  const fitted = (time) => {
    const pose = ANNA.poseAt(time)
    puppet.fit(pose)
    return placesIn(puppet.skeleton, pose)
  }
  expect(fitted(TAKE.duration)[0].at[1]).toBeCloseTo(ANNA.poseAt(TAKE.duration)[1], 2)
  const [hips, head, hand, foot] = ['Hips', 'Head', 'LeftHand', 'LeftFoot'].map(
    (name) => fitted(0)[jointCalled(name)].at,
  )
  expect(head[1]).toBeCloseTo(0.95 * 1.7, 1)
  expect(foot[1]).toBeCloseTo(0.05 * 1.7, 2)
  expect(Math.hypot(hand[0] - hips[0], hand[2] - hips[2])).toBeLessThan(0.35)
})

test('a model with no skeleton or an unknown one says what it lacks, and can be matched by hand', async () => {
  expect(() => puppetOf(ANNA.character, new Map())).not.toThrow()
  const [plain, unknown] = await Promise.all(
    [pyramidModel(), riggedModel({ nameOf: BONE_NAMES.unknown })].map(async (model) =>
      readModels([await model]),
    ),
  )
  expect(() => puppetOf(ANNA.character, plain)).toThrow(/no skeleton.*hips, head, left thigh/)
  const names = {
    Hips: 'hips',
    Head: 'head',
    UpLeg: 'thigh',
    Leg: 'shin',
    Foot: 'foot',
    Arm: 'arm',
    ForeArm: 'forearm',
    Hand: 'hand',
  }
  const bones = Object.fromEntries(
    ROLES.filter(({ isNeeded }) => isNeeded).map(({ joint }) => {
      const [, side = '', bone] = /^(Left|Right)?(.*)/.exec(joint)
      return [joint, BONE_NAMES.unknown(names[bone], side)]
    }),
  )
  expect(() => puppetOf(wearing({ ...bones, LeftFoot: '' }).character, unknown)).toThrow(
    'no bone was found for the left foot',
  )
  expect(() =>
    puppetOf(wearing({ ...bones, LeftFoot: bones.RightFoot }).character, unknown),
  ).toThrow('and for something else')
  expect(slidingOf(ANNA, puppetOf(wearing(bones).character, unknown), TAKE.duration)).toBeLessThan(
    0.01,
  )
})

test.for([
  ['LeftArm', 'J_Bip_L_UpperArm'],
  ['RightLeg', 'calf_r'],
  ['LeftToeBase', 'mixamorigLeftToeBase'],
  ['Hips', 'Bip01 Pelvis'],
  ['RightUpLeg', 'CC_Base_R_Thigh'],
])('%s is known as %s', ([joint, name]) =>
  expect([...matchedBones([{ name }]).keys()]).toEqual([joint]),
)

test('what a VRM says of a bone goes before its name', () => {
  expect([...matchedBones([{ name: 'Head' }, { name: 'b', role: 'leftLowerLeg' }])]).toEqual([
    ['LeftLeg', 1],
  ])
})

test('the model is in the glTF, and its picture in the USD', async () => {
  const reel = new Reel(studioOf(TAKE, [ANNA], await readModels([await riggedModel()])), {
    rate: 24,
    start: 24,
    count: 24,
  })
  const { issues, info } = await validateBytes(glbOf(reel))
  expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([])
  expect(info).toMatchObject({ hasSkins: true, hasTextures: true })
  expect(usdOf(reel, 0, { pictures: { keep: (_, ending) => `./own.${ending}` } })).toMatch(
    /SkelRoot[^]*@\.\/own\.png@[^]*primvars:st/,
  )
})
