import {
  Bone,
  BufferGeometry,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  Skeleton,
  SkinnedMesh,
  Uint16BufferAttribute,
} from 'three'
import { mannequinOf } from '#core/body/mannequin'
import { sceneryOf } from '#core/body/scenery'
import { skeletonOf } from '#core/body/skeleton'
import type { Character } from '#core/show/character'
import type { StageSet } from '#core/show/set'

const geometryOf = ({ positions, normals }: { positions: number[]; normals: number[] }) =>
  new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))

export function setModel(set: StageSet): Group {
  const meshes = sceneryOf(set).map((solid) => {
    const mesh = new Mesh(
      geometryOf(solid),
      new MeshStandardMaterial({ color: solid.colour, roughness: 0.9 }),
    )
    return Object.assign(mesh, { castShadow: solid.name !== 'walls', receiveShadow: true })
  })
  return new Group().add(...meshes)
}

export function figureModel({ height, colour }: Pick<Character, 'height' | 'colour'>): SkinnedMesh {
  const skeleton = skeletonOf(height)
  const mannequin = mannequinOf(skeleton, height)
  const geometry = geometryOf(mannequin)
    .setIndex(mannequin.indices)
    .setAttribute(
      'color',
      new Float32BufferAttribute(
        mannequin.shades.flatMap((shade) => [shade, shade, shade]),
        3,
      ),
    )
    .setAttribute('skinIndex', new Uint16BufferAttribute(mannequin.joints, 4))
    .setAttribute('skinWeight', new Float32BufferAttribute(mannequin.weights, 4))
  const mesh = new SkinnedMesh(
    geometry,
    new MeshStandardMaterial({ color: colour, vertexColors: true, roughness: 0.55 }),
  )
  const bones = skeleton.map(() => new Bone())
  skeleton.forEach(({ parent, offset }, index) => {
    bones[index]!.position.fromArray(offset)
    ;(bones[parent] ?? mesh).add(bones[index]!)
  })
  mesh.updateMatrixWorld(true)
  mesh.bind(new Skeleton(bones))
  // Its bounds are those of the rest pose at the origin, where it never is.
  return Object.assign(mesh, { castShadow: true, frustumCulled: false })
}

export function applyPose({ skeleton: { bones } }: SkinnedMesh, pose: Float32Array) {
  bones[0]!.position.fromArray(pose)
  bones.forEach((bone, index) => bone.quaternion.fromArray(pose, 3 + 4 * index))
}

export function discard(model: Object3D) {
  model.removeFromParent().traverse((part) => {
    if (!(part instanceof Mesh)) return
    part.geometry.dispose()
    part.material.dispose()
  })
}
