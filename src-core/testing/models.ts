import { Document, WebIO } from '@gltf-transform/core'
import { PNG } from 'pngjs'

/** A blue pyramid, 2 wide, 3 high and 4 deep, off the origin, with a picture and no normals. */
export async function pyramidModel(change = (document) => document) {
  const document = new Document()
  const buffer = document.createBuffer()
  const data = (type, array) =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer)
  const picture = Object.assign(new PNG({ width: 1, height: 1 }), {
    data: Buffer.from([40, 40, 255, 255]),
  })
  const texture = document
    .createTexture()
    .setImage(PNG.sync.write(picture))
    .setMimeType('image/png')
  const primitive = document
    .createPrimitive()
    .setAttribute(
      'POSITION',
      data('VEC3', new Float32Array([-1, 0, -2, 1, 0, -2, 1, 0, 2, -1, 0, 2, 0, 3, 0])),
    )
    .setAttribute('TEXCOORD_0', data('VEC2', new Float32Array(10).fill(0.5)))
    .setIndices(data('SCALAR', new Uint16Array([1, 0, 4, 2, 1, 4, 3, 2, 4, 0, 3, 4])))
    .setMaterial(document.createMaterial().setBaseColorTexture(texture))
  const node = document.createNode().setTranslation([7, 1, 0])
  document.createScene().addChild(node.setMesh(document.createMesh().addPrimitive(primitive)))
  change(document)
  return {
    name: 'pyramid.glb',
    glb: Buffer.from(await new WebIO().writeBinary(document)).toString('base64'),
  }
}

const MIXAMO = {
  hips: 'Hips',
  spine: 'Spine',
  head: 'Head',
  thigh: 'UpLeg',
  shin: 'Leg',
  foot: 'Foot',
  arm: 'Arm',
  forearm: 'ForeArm',
  hand: 'Hand',
}
export const BONE_NAMES = {
  mixamo: (bone, side) => `mixamorig:${side}${MIXAMO[bone]}`,
  blender: (bone, side) => `DEF-${bone === 'arm' ? 'upper_arm' : bone}${side && `.${side[0]}`}`,
  unknown: (bone, side) => `x${side[0] ?? ''}${[...bone].reverse().join('')}`,
}

/** A figure of small triangles in a T, two units tall, with hips so high. `turn` stands it some other way. */
export async function riggedModel({
  nameOf = BONE_NAMES.mixamo,
  hips = 1,
  turn = [0, 0, 0, 1],
} = {}) {
  const rows = [
    ...[
      ['hips', '', undefined, [0, hips, 0]],
      ['spine', '', 'hips', [0, hips + 0.2, 0]],
      ['head', '', 'spine', [0, 1.9, 0]],
    ],
    ...[
      ['Left', 1],
      ['Right', -1],
    ].flatMap(([side, out]) => [
      ['thigh', side, 'hips', [0.14 * out, hips - 0.05, 0]],
      ['shin', side, `thigh${side}`, [0.15 * out, hips / 2, 0.02]],
      ['foot', side, `shin${side}`, [0.16 * out, 0.1, 0]],
      ['arm', side, 'spine', [0.2 * out, 1.6, 0]],
      ['forearm', side, `arm${side}`, [0.5 * out, 1.6, 0]],
      ['hand', side, `forearm${side}`, [0.8 * out, 1.6, 0]],
    ]),
  ]
  return pyramidModel((document) => {
    const [root] = document.getRoot().listNodes()
    const data = (type, array) =>
      document
        .createAccessor()
        .setType(type)
        .setArray(array)
        .setBuffer(document.getRoot().listBuffers()[0])
    const [made, skin] = [new Map(), document.createSkin()]
    const armature = document.createNode('Armature').setRotation(turn)
    document.getRoot().listScenes()[0].addChild(armature)
    for (const [bone, side, parent, at] of rows) {
      const above = made.get(parent) ?? { node: armature, at: [0, 0, 0] }
      const node = document
        .createNode(nameOf(bone, side))
        .setTranslation(at.map((value, axis) => value - above.at[axis]))
      above.node.addChild(node)
      skin.addJoint(node)
      made.set(bone + side, { node, at })
    }
    const corners = rows.flatMap(([, , , [x, y, z]]) => [
      x,
      y - 0.1,
      z,
      x + 0.05,
      y - 0.1,
      z + 0.15,
      x,
      y + 0.1,
      z,
    ])
    const eachCorner = (values) => rows.flatMap((_, bone) => [0, 1, 2].flatMap(() => values(bone)))
    skin.setInverseBindMatrices(
      data(
        'MAT4',
        new Float32Array(
          rows.flatMap(([, , , [x, y, z]]) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1]),
        ),
      ),
    )
    root
      .setSkin(skin)
      .getMesh()
      .listPrimitives()[0]
      .setIndices(null)
      .setAttribute('POSITION', data('VEC3', new Float32Array(corners)))
      .setAttribute('TEXCOORD_0', data('VEC2', new Float32Array(eachCorner(() => [0.5, 0.5]))))
      .setAttribute('JOINTS_0', data('VEC4', new Uint8Array(eachCorner((bone) => [bone, 0, 0, 0]))))
      .setAttribute('WEIGHTS_0', data('VEC4', new Float32Array(eachCorner(() => [1, 0, 0, 0]))))
  })
}
