// glTF is written here and not by a library, since those hold a whole file in memory, and give a .glb no second buffer.
import { ColorUtils, type GLTF } from '@gltf-transform/core'
import type { Solid } from '../body/fitting'
import { LAMPS } from '../body/lighting'
import { verticalAngle } from '../camera/lens'
import { BadInput } from '../show/bad-input'
import { accessorOf, bytesIn, type Kind, type Packed, packOf, padded } from './gltf-meshes'
import { type Course, type Posed, type Reel, type Showing, turnTowards } from './reel'
import { endingOf, type SharedFiles } from './shared-files'
import { type Channel, channelsOf, type Samples, thinned } from './thinning'

const LIGHTS = 'KHR_lights_punctual'

export const linearOf = (colour: string) =>
  ColorUtils.hexToFactor(parseInt(colour.slice(1), 16), [0, 0, 0]) as [number, number, number]

const added = <T>(list: T[], item: T) => list.push(item) - 1

class Writer {
  private readonly lists = {
    ...{
      nodes: [] as GLTF.INode[],
      meshes: [] as GLTF.IMesh[],
      skins: [] as GLTF.ISkin[],
      cameras: [] as GLTF.ICamera[],
    },
    ...{
      materials: [] as GLTF.IMaterial[],
      textures: [] as GLTF.ITexture[],
      images: [] as GLTF.IImage[],
    },
    ...{
      accessors: [] as GLTF.IAccessor[],
      bufferViews: [] as GLTF.IBufferView[],
      buffers: [{ byteLength: 0 }] as GLTF.IBuffer[],
    },
  }
  private readonly animation = {
    samplers: [] as GLTF.IAnimationSampler[],
    channels: [] as GLTF.IAnimationChannel[],
  }
  private readonly roots: number[] = []
  private readonly lights: object[] = []
  /** The indexes of what is written once and used often. */
  private readonly known = new Map<object, number>()

  constructor(
    private readonly reel: Reel,
    private readonly write: (bytes: Uint8Array) => void,
    private readonly shared?: SharedFiles,
  ) {
    const { scenery } = reel.studio
    const { primitives } = this.primitivesOf(scenery)
    scenery.forEach(({ name }, at) =>
      this.addRoot({
        name,
        mesh: added(this.lists.meshes, { name, primitives: [primitives[at]!] }),
      }),
    )
    for (const figure of reel.figures()) this.addFigure(figure)
    for (const things of [reel.props(), reel.extras()])
      for (const { name, solids, showing, ...course } of things) {
        const mesh = this.once(solids, () =>
          added(this.lists.meshes, { name, primitives: this.primitivesOf(solids).primitives }),
        )
        const node = this.addRoot({ name, mesh })
        this.addCourse(node, course)
        this.addShowing(node, showing)
      }
    if (reel.camera) this.addCameraAndLamps(reel.camera)
    // Where nothing moves, the file's own buffer must still have something in it.
    if (this.lists.buffers[0]!.byteLength === 0) this.store(new Uint8Array(4))
  }

  get json(): GLTF.IGLTF {
    const { title: name } = this.reel.studio.take
    const animations = this.animation.channels.length > 0 ? [{ name, ...this.animation }] : []
    return {
      ...{
        asset: { version: '2.0', generator: 'Apprentice' },
        scene: 0,
        scenes: [{ name, nodes: this.roots }],
      },
      ...Object.fromEntries(
        Object.entries({ ...this.lists, animations }).filter(([, list]) => list.length > 0),
      ),
      ...(this.lights.length > 0 && {
        extensionsUsed: [LIGHTS],
        extensions: { [LIGHTS]: { lights: this.lights } },
      }),
    }
  }

  private once(owner: object, make: () => number): number {
    return this.known.get(owner) ?? this.known.set(owner, make()).get(owner)!
  }

  private addRoot(node: GLTF.INode): number {
    this.roots.push(added(this.lists.nodes, node))
    return this.roots.at(-1)!
  }

  /** In the file's own buffer. Gives where. */
  private store(bytes: Uint8Array): number {
    const own = this.lists.buffers[0]!
    const at = own.byteLength
    this.write(bytes)
    if (bytes.length % 4) this.write(new Uint8Array(padded(bytes.length) - bytes.length))
    own.byteLength += padded(bytes.length)
    return at
  }

  private viewOf(bytes: Uint8Array): number {
    return added(this.lists.bufferViews, {
      buffer: 0,
      byteOffset: this.store(bytes),
      byteLength: bytes.length,
    })
  }

  private floats(type: Kind, values: Float32Array): number {
    return added(this.lists.accessors, {
      ...accessorOf(type, values, type === 'SCALAR'),
      bufferView: this.viewOf(bytesIn(values)),
    })
  }

  private primitivesOf(solids: Solid[], binds?: number[]) {
    const { lists, shared } = this
    const { bytes, ...pack } = packOf(solids, binds)
    const [buffer, base] = shared
      ? [
          added(lists.buffers, {
            uri: shared.keep(solids, 'bin', () => bytes),
            byteLength: bytes.length,
          }),
          0,
        ]
      : [0, this.store(bytes)]
    const place = ({ accessor, byteOffset, ...view }: Packed) =>
      added(lists.accessors, {
        ...accessor,
        bufferView: added(lists.bufferViews, { ...view, buffer, byteOffset: base + byteOffset }),
      })
    const primitives = pack.solids.map(({ indices, ...attributes }, at) => ({
      attributes: Object.fromEntries(
        Object.entries(attributes).map(([name, each]) => [name, place(each)]),
      ),
      indices: indices && place(indices),
      material: this.materialOf(solids[at]!),
    }))
    return { primitives, inverseBindMatrices: pack.binds && place(pack.binds) }
  }

  private materialOf({ name, colour, texture }: Solid): number {
    const { lists, shared } = this
    const imageOf = ({ image, type }: NonNullable<typeof texture>): GLTF.IImage =>
      shared
        ? { uri: shared.keep(image, endingOf({ type }), () => image) }
        : { bufferView: this.viewOf(image), mimeType: type }
    const index =
      texture &&
      this.once(texture.image, () =>
        added(lists.textures, { source: added(lists.images, imageOf(texture)) }),
      )
    return added(lists.materials, {
      name,
      ...(texture?.isCutOut && { alphaMode: 'MASK', doubleSided: true }),
      pbrMetallicRoughness: {
        ...{ baseColorFactor: [...linearOf(colour), 1], metallicFactor: 0, roughnessFactor: 0.7 },
        baseColorTexture: index === undefined ? undefined : { index },
      },
    })
  }

  private addFigure({ name, puppet: { skeleton, skins, binds }, showing, ...poses }: Posed) {
    const { nodes, meshes } = this.lists
    const joints = skeleton.map((joint) =>
      added(nodes, { name: `${name} ${joint.name}`, translation: joint.offset }),
    )
    skeleton.forEach(({ parent }, at) =>
      (parent < 0 ? this.roots : (nodes[joints[parent]!]!.children ??= [])).push(joints[at]!),
    )
    const { primitives, inverseBindMatrices } = this.primitivesOf(skins, binds.flat())
    const skin = added(this.lists.skins, { name, joints, skeleton: joints[0], inverseBindMatrices })
    this.addRoot({ name, skin, mesh: added(meshes, { name, primitives }) })
    channelsOf(skeleton).forEach((channel, at) =>
      this.addKeys(joints[Math.max(0, at - 1)]!, poses, channel),
    )
    this.addShowing(joints[0]!, showing)
  }

  /** glTF has no zoom, so the camera has its first lens. */
  private addCameraAndLamps(course: NonNullable<Reel['camera']>) {
    const { rig, lenses } = course
    const perspective = {
      yfov: verticalAngle(lenses[0]!, rig),
      aspectRatio: rig.aspect,
      znear: 0.05,
      zfar: 2000,
    }
    const camera = added(this.lists.cameras, { name: 'camera', type: 'perspective', perspective })
    this.addCourse(this.addRoot({ name: 'camera', camera }), course)
    for (const { name, colour, strength, from } of LAMPS) {
      const light = added(this.lights, {
        name,
        type: 'directional',
        color: linearOf(colour),
        intensity: strength,
      })
      this.addRoot({
        name: `${name} light`,
        rotation: [...turnTowards(from, [0, 0, 0])],
        extensions: { [LIGHTS]: { light } },
      })
    }
  }

  private addCourse(node: number, course: Course) {
    for (const channel of course.channels) this.addKeys(node, course, channel)
  }

  private addKeys(node: number, samples: Samples, channel: Channel) {
    const [{ frames, values }, path] = [
      thinned(samples, [channel]),
      channel.size === 3 ? ('translation' as const) : ('rotation' as const),
    ]
    this.lists.nodes[node]![path] = Array.from(values.subarray(0, channel.size), (value) =>
      Number(value.toPrecision(8)),
    )
    if (frames.length > 1)
      this.addChannel(node, path, frames, this.floats(`VEC${channel.size}`, values), 'LINEAR')
  }

  /** glTF cannot hide a thing, so off stage it has no size. The step is between frames, where no rounding can move it. */
  private addShowing(node: number, showing: Showing) {
    if (showing.length === 1) return
    const sizes = new Float32Array(
      showing.flatMap(([, isShown]) => Array<number>(3).fill(Number(isShown))),
    )
    this.addChannel(
      node,
      'scale',
      showing.map(([frame]) => Math.max(0, frame - 0.5)),
      this.floats('VEC3', sizes),
      'STEP',
    )
  }

  private addChannel(
    node: number,
    path: GLTF.AnimationChannelTargetPath,
    frames: number[],
    output: number,
    interpolation: GLTF.AnimationSamplerInterpolation,
  ) {
    const input = this.floats(
      'SCALAR',
      Float32Array.from(frames, (frame) => frame / this.reel.rate),
    )
    this.animation.channels.push({
      sampler: added(this.animation.samplers, { input, output, interpolation }),
      target: { node, path },
    })
  }
}

/** Writes the bytes of the file's own buffer as they are made, and gives the JSON that goes before them. */
export const writeGltf = (reel: Reel, write: (bytes: Uint8Array) => void, shared?: SharedFiles) =>
  new Writer(reel, write, shared).json

/** All of a .glb that comes before its buffer. */
export function glbHead(json: GLTF.IGLTF): Uint8Array {
  const [text, { byteLength }] = [new TextEncoder().encode(JSON.stringify(json)), json.buffers![0]!]
  const head = new Uint8Array(28 + padded(text.length)).fill(0x20)
  if (head.length + byteLength >= 2 ** 32)
    throw new BadInput('a .glb can be 4 GB at most. Export the scene as shots.')
  head.set(
    bytesIn(
      Uint32Array.of(0x46546c67, 2, head.length + byteLength, padded(text.length), 0x4e4f534a),
    ),
  )
  head.set(text, 20)
  head.set(bytesIn(Uint32Array.of(byteLength, 0x004e4942)), head.length - 8)
  return head
}

/** For one that is small enough to hold. */
export function glbOf(reel: Reel, shared?: SharedFiles): Uint8Array {
  const pieces: Uint8Array[] = []
  pieces.unshift(glbHead(writeGltf(reel, (bytes) => pieces.push(bytes), shared)))
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0))
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0)
  return whole
}
