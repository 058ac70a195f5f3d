import {
  type Accessor,
  type Animation,
  ColorUtils,
  Document,
  type GLTF,
  type Node,
  type Scene,
  WebIO,
} from '@gltf-transform/core'
import { mat4, vec3 } from 'gl-matrix'
import type { Player } from '../body/company'
import { mannequinOf, restPlaces } from '../body/mannequin'
import { sceneryOf } from '../body/scenery'
import { POSE_SIZE, turnIn } from '../body/skeleton'
import type { SceneTake } from '../take/take'
import { FRAME_RATE } from './bvh'

class Writer {
  readonly document = new Document()
  private readonly buffer = this.document.createBuffer()
  private readonly scene: Scene
  private animation: Animation | undefined

  constructor(private readonly take: SceneTake) {
    this.scene = this.document.createScene(take.title)
    this.document.getRoot().setDefaultScene(this.scene).getAsset().generator = 'Apprentice'
    for (const { name, colour, positions, normals } of sceneryOf(take.set))
      this.addMesh(name, colour, positions, normals)
  }

  addPlayer(player: Player) {
    const { document } = this
    const { skeleton, character } = player
    const mesh = mannequinOf(skeleton, character.height)
    const bones = skeleton.map(({ name, offset }) =>
      document.createNode(`${character.name} ${name}`).setTranslation(offset),
    )
    skeleton.forEach(({ parent }, index) => (bones[parent] ?? this.scene).addChild(bones[index]!))
    const binds = restPlaces(skeleton).flatMap((at) => [
      ...mat4.fromTranslation(mat4.create(), vec3.negate([0, 0, 0], at)),
    ])
    const skin = document
      .createSkin(character.name)
      .setSkeleton(bones[0]!)
      .setInverseBindMatrices(this.data('MAT4', new Float32Array(binds)))
    for (const bone of bones) skin.addJoint(bone)
    const { node, primitive } = this.addMesh(
      character.name,
      character.colour,
      mesh.positions,
      mesh.normals,
    )
    node.setSkin(skin)
    primitive
      .setIndices(this.data('SCALAR', new Uint16Array(mesh.indices)))
      .setAttribute(
        'COLOR_0',
        this.data('VEC3', new Float32Array(mesh.shades.flatMap((shade) => [shade, shade, shade]))),
      )
      .setAttribute('JOINTS_0', this.data('VEC4', new Uint8Array(mesh.joints)))
      .setAttribute('WEIGHTS_0', this.data('VEC4', new Float32Array(mesh.weights)))
    this.animate(player, bones)
  }

  private data(
    type: GLTF.AccessorType,
    values: Float32Array<ArrayBuffer> | Uint16Array<ArrayBuffer> | Uint8Array<ArrayBuffer>,
  ): Accessor {
    return this.document.createAccessor().setType(type).setArray(values).setBuffer(this.buffer)
  }

  private addMesh(name: string, colour: string, positions: number[], normals: number[]) {
    const { document } = this
    const material = document
      .createMaterial(name)
      .setBaseColorFactor(ColorUtils.hexToFactor(parseInt(colour.slice(1), 16), [0, 0, 0, 1]))
      .setMetallicFactor(0)
      .setRoughnessFactor(0.7)
    const primitive = document
      .createPrimitive()
      .setMaterial(material)
      .setAttribute('POSITION', this.data('VEC3', new Float32Array(positions)))
      .setAttribute('NORMAL', this.data('VEC3', new Float32Array(normals)))
    const node = document
      .createNode(name)
      .setMesh(document.createMesh(name).addPrimitive(primitive))
    this.scene.addChild(node)
    return { node, primitive }
  }

  private addChannel(
    node: Node,
    path: GLTF.AnimationChannelTargetPath,
    times: Accessor,
    values: Accessor,
    interpolation: GLTF.AnimationSamplerInterpolation = 'LINEAR',
  ) {
    this.animation ??= this.document.createAnimation(this.take.title)
    const sampler = this.document
      .createAnimationSampler()
      .setInput(times)
      .setOutput(values)
      .setInterpolation(interpolation)
    this.animation
      .addSampler(sampler)
      .addChannel(
        this.document
          .createAnimationChannel()
          .setTargetNode(node)
          .setTargetPath(path)
          .setSampler(sampler),
      )
  }

  /** Frames are written only for the time on stage. glTF cannot hide a figure, so off stage it has no size. */
  private animate(player: Player, bones: Node[]) {
    const stays = player.posers.map(
      ({ track }) =>
        [Math.ceil(track.start * FRAME_RATE), Math.floor(track.end * FRAME_RATE)] as const,
    )
    const frames = stays.flatMap(([first, last]) =>
      Array.from({ length: Math.max(1, last - first + 1) }, (_, at) => first + at),
    )
    const places = new Float32Array(3 * frames.length)
    const turns = bones.map(() => new Float32Array(4 * frames.length))
    const pose = new Float32Array(POSE_SIZE)
    frames.forEach((frame, index) => {
      player.pose(frame / FRAME_RATE, pose)
      places.set(pose.subarray(0, 3), 3 * index)
      turns.forEach((values, joint) => values.set(turnIn(pose, joint), 4 * index))
    })
    const timesOf = (some: number[]) =>
      this.data(
        'SCALAR',
        Float32Array.from(some, (frame) => frame / FRAME_RATE),
      )
    const times = timesOf(frames)
    this.addChannel(bones[0]!, 'translation', times, this.data('VEC3', places))
    turns.forEach((values, joint) => {
      const isUnturned = values.every((value, at) => value === (at % 4 === 3 ? 1 : 0))
      if (!isUnturned) this.addChannel(bones[joint]!, 'rotation', times, this.data('VEC4', values))
    })
    const sizes = new Map([
      [0, 0],
      ...stays.flatMap(([first, last]) => [
        [first, 1],
        [last + 1, 0],
      ]),
    ] as [number, number][])
    if (player.posers.at(-1)!.track.end >= this.take.duration) sizes.delete(stays.at(-1)![1] + 1)
    this.addChannel(
      bones[0]!,
      'scale',
      timesOf([...sizes.keys()]),
      this.data(
        'VEC3',
        new Float32Array([...sizes.values()].flatMap((size) => [size, size, size])),
      ),
      'STEP',
    )
  }
}

/** A scene's set and its figures, skinned and animated: binary, or as JSON with its data inside it. */
export async function gltfOf(
  take: SceneTake,
  players: Player[],
  asText = false,
): Promise<Uint8Array> {
  const writer = new Writer(take)
  for (const player of players) writer.addPlayer(player)
  if (!asText) return new WebIO().writeBinary(writer.document)
  const { json, resources } = await new WebIO().writeJSON(writer.document)
  for (const buffer of json.buffers!) {
    const bytes = resources[buffer.uri!]!
    const chunks = Array.from({ length: Math.ceil(bytes.length / 6000) }, (_, at) =>
      btoa(String.fromCharCode(...bytes.subarray(6000 * at, 6000 * (at + 1)))),
    )
    buffer.uri = `data:application/octet-stream;base64,${chunks.join('')}`
  }
  return new TextEncoder().encode(JSON.stringify(json))
}
