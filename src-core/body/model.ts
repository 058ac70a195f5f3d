import { ColorUtils, Logger, type Node, type Primitive, WebIO } from '@gltf-transform/core'
import { ALL_EXTENSIONS } from '@gltf-transform/extensions'
import { mat3, type mat4, vec3 } from 'gl-matrix'
import { BadInput, isBadInput } from '../show/bad-input'
import type { Model } from '../show/model'
import type { Solid } from './fitting'
import { bonesIn, hangingOf } from './model-bones'
import type { Models } from './scenery'

const MOST_TRIANGLES = 500_000
const MOST_VALUES = 10_000_000
const TRIANGLES = 4

function valuesOf(primitive: Primitive, attribute: string, size: number): number[][] | undefined {
  const accessor = primitive.getAttribute(attribute)
  if (!accessor) return undefined
  return Array.from({ length: accessor.getCount() }, (_, at) =>
    accessor.getElement(at, [] as number[]).slice(0, size),
  )
}

/** For a mesh that has none of its own: each corner takes those of the faces round it. */
function normalsFor(points: number[][], indices: number[]): number[][] {
  const normals = points.map(() => [0, 0, 0])
  for (let at = 0; at < indices.length; at += 3) {
    const corners = indices.slice(at, at + 3)
    const [a, b, c] = corners.map((index) => points[index]!) as [vec3, vec3, vec3]
    const normal = vec3.cross([], vec3.subtract([], b, a), vec3.subtract([], c, a))
    for (const index of corners) vec3.add(normals[index]!, normals[index]!, normal)
  }
  return normals
}

function solidOf(name: string, primitive: Primitive, placingOf: (corner: number) => mat4): Solid {
  const points = valuesOf(primitive, 'POSITION', 3)!
  const indices = Array.from(primitive.getIndices()?.getArray() ?? points.keys())
  indices.length -= indices.length % 3
  if (indices.some((index) => index >= points.length) || !points.flat().every(Number.isFinite))
    throw new BadInput('its mesh is damaged')
  const normals = valuesOf(primitive, 'NORMAL', 3) ?? normalsFor(points, indices)
  const turningOf = (at: number) =>
    mat3.normalFromMat4(mat3.create(), placingOf(at)) ?? mat3.create()
  const material = primitive.getMaterial()
  const picture = material?.getBaseColorTexture()
  const uvs = valuesOf(
    primitive,
    `TEXCOORD_${material?.getBaseColorTextureInfo()?.getTexCoord() ?? 0}`,
    2,
  )
  const isTextured = picture?.getImage() && uvs && /^image\/(png|jpeg)$/.test(picture.getMimeType())
  const hex = ColorUtils.factorToHex(material?.getBaseColorFactor() ?? [0.6, 0.6, 0.6, 1])
  return {
    name,
    colour: `#${hex.toString(16).padStart(6, '0')}`,
    positions: points.flatMap(
      (point, at) => vec3.transformMat4([], point, placingOf(at)) as number[],
    ),
    normals: points.flatMap(
      (_, at) => vec3.transformMat3([], normals[at] ?? [0, 1, 0], turningOf(at)) as number[],
    ),
    indices: mat3.determinant(turningOf(0)) < 0 ? indices.reverse() : indices,
    tints: valuesOf(primitive, 'COLOR_0', 3)?.flat(),
    texture: isTextured
      ? {
          uvs: uvs.flat(),
          image: picture!.getImage()!,
          type: picture!.getMimeType(),
          isCutOut: material!.getAlphaMode() !== 'OPAQUE',
        }
      : undefined,
  }
}

async function documentIn(bytes: Uint8Array) {
  const io = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(ALL_EXTENSIONS)
  const file = await io.binaryToJSON(bytes)
  const { extensionsRequired = [], accessors = [] } = file.json
  if (extensionsRequired.some((name) => /draco|meshopt/i.test(name)))
    throw new BadInput('its meshes are compressed. Export it again without compression.')
  if (accessors.reduce((sum, { count }) => sum + count, 0) > MOST_VALUES)
    throw new BadInput(`it has more than ${MOST_TRIANGLES.toLocaleString('en')} triangles`)
  file.json.extensionsUsed = file.json.extensionsUsed?.filter(
    (name) => !/draco|meshopt/i.test(name),
  )
  file.json.extensionsRequired = extensionsRequired.filter((name) => !name.startsWith('VRM'))
  return { root: (await io.readJSON(file)).getRoot(), json: file.json }
}

/** A model's meshes as they stand, with their base colours and pictures. Its lights, cameras and animation are left. */
export async function solidsIn({ name, glb }: Model): Promise<Solid[]> {
  try {
    const { root, json } = await documentIn(
      Uint8Array.from(atob(glb), (byte) => byte.charCodeAt(0)),
    )
    const bones = bonesIn(root.listNodes(), json)
    const nodes: Node[] = []
    ;(root.getDefaultScene() ?? root.listScenes()[0])?.traverse((node) => nodes.push(node))
    let triangles = 0
    const solids = nodes.flatMap((node) =>
      (node.getMesh()?.listPrimitives() ?? [])
        .filter(
          (primitive) => primitive.getMode() === TRIANGLES && primitive.getAttribute('POSITION'),
        )
        .map((primitive) => {
          triangles +=
            (primitive.getIndices() ?? primitive.getAttribute('POSITION')!).getCount() / 3
          if (triangles > MOST_TRIANGLES)
            throw new BadInput(`it has more than ${MOST_TRIANGLES.toLocaleString('en')} triangles`)
          const placing = node.getWorldMatrix()
          if (bones.length === 0) return solidOf(name, primitive, () => placing)
          const { placingOf, ...hanging } = hangingOf(node, primitive, root.listNodes())
          return { ...solidOf(name, primitive, placingOf), rigging: { bones, ...hanging } }
        }),
    )
    if (triangles < 1) throw new BadInput('it has no mesh in it')
    return solids.filter(({ indices }) => indices!.length > 0)
  } catch (error) {
    const cause = isBadInput(error)
      ? error.message
      : 'it is not a whole .glb file, with its pictures inside it'
    throw new BadInput(`${name}: ${cause}`)
  }
}

export const readModels = async (models: Model[]): Promise<Models> =>
  new Map(
    await Promise.all(models.map(async (model) => [model.name, await solidsIn(model)] as const)),
  )
