// A model's skeleton, and how its meshes hang on it.
import type { GLTF, Node, Primitive } from '@gltf-transform/core'
import { mat4 } from 'gl-matrix'
import { z } from 'zod'
import type { Bone } from './fitting'

const onNode = z.object({ node: z.int() })
/** VRM 0 lists them, and VRM 1 has them by name. */
const humanoidSchema = z.object({
  humanoid: z.object({
    humanBones: z.union([
      z.array(onNode.extend({ bone: z.string() })),
      z
        .record(z.string(), onNode)
        .transform((all) => Object.entries(all).map(([bone, { node }]) => ({ bone, node }))),
    ]),
  }),
})

/** Every node is one, with a name of its own. None if nothing in the file is rigged. */
export function bonesIn(nodes: Node[], { extensions = {}, skins = [] }: GLTF.IGLTF): Bone[] {
  const declared = humanoidSchema.safeParse(extensions.VRMC_vrm ?? extensions.VRM).data?.humanoid
    .humanBones
  const indexes = new Map(nodes.map((node, at) => [node as Node | null, at]))
  const names = new Set<string>()
  return (declared ?? skins).length === 0
    ? []
    : nodes.map((node, at) => {
        const wanted = node.getName().slice(0, 150)
        const name = !wanted || names.has(wanted) ? `${wanted || 'node'} (${at})` : wanted
        names.add(name)
        const role = declared?.find((each) => each.node === at)?.bone
        return {
          name,
          role,
          parent: indexes.get(node.getParentNode()) ?? -1,
          at: node.getWorldTranslation(),
        }
      })
}

/** For each corner of a mesh: its bones, their weights, and the matrix that puts it where the model stands. */
export function hangingOf(node: Node, primitive: Primitive, nodes: Node[]) {
  const [skin, own, shares] = [
    node.getSkin(),
    primitive.getAttribute('JOINTS_0'),
    primitive.getAttribute('WEIGHTS_0'),
  ]
  const corners = Array.from(
    { length: primitive.getAttribute('POSITION')!.getCount() },
    (_, at) => at,
  )
  if (!skin || !own || !shares) {
    const [bone, placing] = [nodes.indexOf(node), node.getWorldMatrix()]
    return {
      joints: corners.flatMap(() => [bone, 0, 0, 0]),
      weights: corners.flatMap(() => [1, 0, 0, 0]),
      placingOf: (): mat4 => placing,
    }
  }
  const bones = skin.listJoints().map((joint, at) => ({
    index: nodes.indexOf(joint),
    placing: mat4.multiply(
      [],
      joint.getWorldMatrix(),
      skin.getInverseBindMatrices()?.getElement(at, []) ?? mat4.create(),
    ),
  }))
  const used = corners.flatMap((at) =>
    own.getElement(at, [] as number[]).map((joint) => bones[joint] ?? bones[0]!),
  )
  const weights = corners.flatMap((at) => shares.getElement(at, [] as number[]))
  function placingOf(corner: number): mat4 {
    const parts = [0, 1, 2, 3].map((part) => 4 * corner + part)
    const whole = parts.reduce((sum, at) => sum + weights[at]!, 0)
    if (whole === 0) return used[4 * corner]!.placing
    return parts.reduce<mat4>(
      (sum, at) => mat4.multiplyScalarAndAdd(sum, sum, used[at]!.placing, weights[at]! / whole),
      Array<number>(16).fill(0),
    )
  }
  return { joints: used.map(({ index }) => index), weights, placingOf }
}
