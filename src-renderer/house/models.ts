import {
  Bone,
  BufferGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  Matrix4,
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
import type { Solid } from '#core/body/fitting'
import type { Puppet } from '#core/body/puppet'
import { inBodySpace, verticalAngle, type View } from '#core/camera/lens'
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
  { image, type, isCutOut }: NonNullable<Solid['texture']>,
) {
  const map = new Texture(await createImageBitmap(new Blob([image.slice()], { type })))
  Object.assign(map, { colorSpace: SRGBColorSpace, flipY: false, needsUpdate: true })
  map.wrapS = map.wrapT = RepeatWrapping
  Object.assign(
    material,
    { map, needsUpdate: true },
    isCutOut && { alphaTest: 0.5, side: DoubleSide },
  )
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

/** A character's body. Adds to `loading` a promise for each picture that has yet to be decoded. */
export class FigureModel extends Group {
  readonly skins: SkinnedMesh[]
  readonly bones: Bone[]

  constructor(
    readonly puppet: Puppet,
    loading: Promise<unknown>[] = [],
  ) {
    super()
    this.bones = puppet.skeleton.map(() => new Bone())
    puppet.skeleton.forEach(({ parent, offset }, index) => {
      this.bones[index]!.position.fromArray(offset)
      ;(this.bones[parent] ?? this).add(this.bones[index]!)
    })
    const skeleton = new Skeleton(
      this.bones,
      puppet.binds.map((bind) => new Matrix4().fromArray(bind)),
    )
    this.skins = puppet.skins.map((skin) => {
      const { geometry, material } = meshOf(skin)
      geometry
        .setAttribute('skinIndex', new Uint16BufferAttribute(skin.joints, 4))
        .setAttribute('skinWeight', new Float32BufferAttribute(skin.weights, 4))
      material.roughness = 0.55
      if (skin.texture) loading.push(paint(material, skin.texture))
      const mesh = new SkinnedMesh(geometry, material)
      mesh.bind(skeleton, new Matrix4())
      // Its bounds are those of the rest pose at the origin, where it never is.
      return Object.assign(mesh, { castShadow: true, frustumCulled: false })
    })
    this.add(...this.skins)
  }

  /** The pose is changed to suit the puppet. */
  pose(pose: Float32Array) {
    this.puppet.fit?.(pose)
    this.bones[0]!.position.fromArray(pose)
    this.bones.forEach((bone, index) => bone.quaternion.fromArray(pose, 3 + 4 * index))
  }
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
