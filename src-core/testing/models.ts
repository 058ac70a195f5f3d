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
