import {
  Bone,
  BufferGeometry,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  type PerspectiveCamera,
  RepeatWrapping,
  Skeleton,
  SkinnedMesh,
  SRGBColorSpace,
  Texture,
  Uint16BufferAttribute,
} from 'three'
import { mannequinOf } from '#core/body/mannequin'
import type { Solid } from '#core/body/fitting'
import { skeletonOf } from '#core/body/skeleton'
import { inBodySpace, verticalAngle, type View } from '#core/camera/lens'
import type { Character } from '#core/show/character'
import type { Rig } from '#core/show/shot'

function geometryOf({
  positions,
  normals,
  indices,
  tints,
  texture,
}: Omit<Solid, 'name' | 'colour'>) {
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setIndex(indices ?? null)
  if (tints) geometry.setAttribute('color', new Float32BufferAttribute(tints, 3))
  if (texture) geometry.setAttribute('uv', new Float32BufferAttribute(texture.uvs, 2))
  return geometry
}

async function paint(
  material: MeshStandardMaterial,
  { image, type }: NonNullable<Solid['texture']>,
) {
  const map = new Texture(await createImageBitmap(new Blob([image.slice()], { type })))
  Object.assign(map, { colorSpace: SRGBColorSpace, flipY: false, needsUpdate: true })
  map.wrapS = map.wrapT = RepeatWrapping
  Object.assign(material, { map, needsUpdate: true })
}

export const meshOf = (solid: Solid) =>
  new Mesh(
    geometryOf(solid),
    new MeshStandardMaterial({ color: solid.colour, roughness: 0.9, vertexColors: !!solid.tints }),
  )

/** Adds to `loading` a promise for each picture that has yet to be decoded. */
export function solidsModel(solids: Solid[], loading: Promise<unknown>[]): Group {
  const group = new Group()
  for (const solid of solids) {
    const mesh = meshOf(solid)
    if (solid.texture) loading.push(paint(mesh.material, solid.texture))
    group.add(Object.assign(mesh, { castShadow: solid.name !== 'walls', receiveShadow: true }))
  }
  return group
}

export function figureModel({ height, colour }: Pick<Character, 'height' | 'colour'>): SkinnedMesh {
  const skeleton = skeletonOf(height)
  const mannequin = mannequinOf(skeleton, height)
  const geometry = geometryOf(mannequin)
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

export function lookThrough(camera: PerspectiveCamera, { from, at, lens }: View, rig: Rig) {
  camera.fov = (verticalAngle(lens, rig) * 180) / Math.PI
  camera.position.fromArray(inBodySpace(from))
  camera.lookAt(...inBodySpace(at))
}

export function discard(model: Object3D) {
  model.removeFromParent().traverse((part) => {
    if (!(part instanceof Mesh)) return
    part.geometry.dispose()
    part.material.map?.dispose()
    part.material.dispose()
  })
}
