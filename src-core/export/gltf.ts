import {
  type Accessor,
  type Animation,
  ColorUtils,
  Document,
  type GLTF,
  type Mesh,
  type Node,
  type Scene,
  type Texture,
  type TypedArray,
  type vec4,
  WebIO,
} from '@gltf-transform/core'
import { KHRLightsPunctual } from '@gltf-transform/extensions'
import { mat4, vec3 } from 'gl-matrix'
import type { Solid } from '../body/fitting'
import { LAMPS } from '../body/lighting'
import { mannequinOf, restPlaces } from '../body/mannequin'
import { POSE_SIZE } from '../body/skeleton'
import { verticalAngle } from '../camera/lens'
import { type Course, type Reel, type Showing, turnTowards } from './reel'

export const linearOf = (colour: string) =>
  ColorUtils.hexToFactor(parseInt(colour.slice(1), 16), [0, 0, 0]) as [number, number, number]

class Writer {
  readonly document = new Document()
  private readonly buffer = this.document.createBuffer()
  private readonly textures = new Map<Uint8Array, Texture>()
  private readonly meshes = new Map<Solid[], Mesh>()
  private readonly scene: Scene
  private animation: Animation | undefined

  constructor(private readonly reel: Reel) {
    this.scene = this.document.createScene(reel.studio.take.title)
    this.document.getRoot().setDefaultScene(this.scene).getAsset().generator = 'Apprentice'
    for (const solid of reel.studio.scenery) this.addMesh(solid.name, [solid])
    for (const figure of reel.figures) this.addFigure(figure)
    for (const prop of [...reel.props, ...reel.extras]) {
      const node = this.addMesh(prop.name, prop.solids)
      this.addCourse(node, prop)
      this.addShowing(node, prop.showing)
    }
    if (reel.camera) this.addCameraAndLamps(reel.camera)
  }

  private addFigure({ player, frames, poses, showing }: Reel['figures'][number]) {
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
      .setInverseBindMatrices(this.floats('MAT4', binds))
    for (const bone of bones) skin.addJoint(bone)
    this.addMesh(character.name, [{ ...character, ...mesh }])
      .setSkin(skin)
      .getMesh()!
      .listPrimitives()[0]!
      .setAttribute('JOINTS_0', this.data('VEC4', new Uint8Array(mesh.joints)))
      .setAttribute('WEIGHTS_0', this.floats('VEC4', mesh.weights))

    const times = this.timesOf(frames)
    const column = (first: number, size: number) => {
      const values = new Float32Array(size * frames.length)
      for (let at = 0; at < values.length; at++)
        values[at] = poses[Math.floor(at / size) * POSE_SIZE + first + (at % size)]!
      return values
    }
    this.addChannel(bones[0]!, 'translation', times, this.data('VEC3', column(0, 3)))
    bones.forEach((bone, joint) => {
      const values = column(3 + 4 * joint, 4)
      const isUnturned = values.every((value, at) => value === (at % 4 === 3 ? 1 : 0))
      if (!isUnturned) this.addChannel(bone, 'rotation', times, this.data('VEC4', values))
    })
    this.addShowing(bones[0]!, showing)
  }

  /** glTF has no zoom, so the camera has its first lens. */
  private addCameraAndLamps(course: NonNullable<Reel['camera']>) {
    const { document } = this
    const { rig, lenses } = course
    const camera = document
      .createCamera('camera')
      .setYFov(verticalAngle(lenses[0]!, rig))
      .setAspectRatio(rig.aspect)
      .setZNear(0.05)
      .setZFar(2000)
    const node = document.createNode('camera').setCamera(camera)
    this.scene.addChild(node)
    this.addCourse(node, course)
    const lights = document.createExtension(KHRLightsPunctual)
    for (const { name, colour, strength, from } of LAMPS) {
      const light = lights
        .createLight(name)
        .setType('directional')
        .setColor(linearOf(colour))
        .setIntensity(strength)
      const turn = turnTowards(from, [0, 0, 0]) as vec4
      this.scene.addChild(
        document
          .createNode(`${name} light`)
          .setRotation(turn)
          .setExtension(lights.extensionName, light),
      )
    }
  }

  private data(type: GLTF.AccessorType, values: TypedArray): Accessor {
    return this.document.createAccessor().setType(type).setArray(values).setBuffer(this.buffer)
  }

  private floats(type: GLTF.AccessorType, values: number[]): Accessor {
    return this.data(type, new Float32Array(values))
  }

  private timesOf(frames: number[]): Accessor {
    return this.floats(
      'SCALAR',
      frames.map((frame) => frame / this.reel.rate),
    )
  }

  private addMesh(name: string, solids: Solid[]): Node {
    const { document, textures } = this
    const made = this.meshes.get(solids)
    const mesh = made ?? document.createMesh(name)
    this.meshes.set(solids, mesh)
    for (const { colour, positions, normals, indices, tints, texture } of made ? [] : solids) {
      const material = document
        .createMaterial(name)
        .setBaseColorFactor([...linearOf(colour), 1])
        .setMetallicFactor(0)
        .setRoughnessFactor(0.7)
      const primitive = document
        .createPrimitive()
        .setMaterial(material)
        .setAttribute('POSITION', this.floats('VEC3', positions))
        .setAttribute('NORMAL', this.floats('VEC3', normals))
      const Indices = positions.length < 3 * 65535 ? Uint16Array : Uint32Array
      if (indices) primitive.setIndices(this.data('SCALAR', new Indices(indices)))
      if (tints) primitive.setAttribute('COLOR_0', this.floats('VEC3', tints))
      if (texture) {
        const { image, type, uvs } = texture
        if (!textures.has(image))
          textures.set(image, document.createTexture().setImage(image).setMimeType(type))
        material.setBaseColorTexture(textures.get(image)!)
        primitive.setAttribute('TEXCOORD_0', this.floats('VEC2', uvs))
      }
      mesh.addPrimitive(primitive)
    }
    const node = document.createNode(name).setMesh(mesh)
    this.scene.addChild(node)
    return node
  }

  private addCourse(node: Node, { frames, places, turns }: Course) {
    const times = this.timesOf(frames)
    node.setTranslation(places[0]!).setRotation(turns[0] as vec4)
    this.addChannel(node, 'translation', times, this.floats('VEC3', places.flat()))
    this.addChannel(node, 'rotation', times, this.floats('VEC4', (turns as vec4[]).flat()))
  }

  /** glTF cannot hide a thing, so off stage it has no size. The step is between frames, where no rounding can move it. */
  private addShowing(node: Node, showing: Showing) {
    if (showing.length === 1) return
    const times = this.timesOf(showing.map(([frame]) => Math.max(0, frame - 0.5)))
    const sizes = showing.flatMap(([, isShown]) => Array<number>(3).fill(Number(isShown)))
    this.addChannel(node, 'scale', times, this.floats('VEC3', sizes), 'STEP')
  }

  private addChannel(
    node: Node,
    path: GLTF.AnimationChannelTargetPath,
    times: Accessor,
    values: Accessor,
    interpolation: GLTF.AnimationSamplerInterpolation = 'LINEAR',
  ) {
    this.animation ??= this.document.createAnimation(this.reel.studio.take.title)
    const sampler = this.document
      .createAnimationSampler()
      .setInput(times)
      .setOutput(values)
      .setInterpolation(interpolation)
    const channel = this.document.createAnimationChannel().setTargetNode(node).setTargetPath(path)
    this.animation.addSampler(sampler).addChannel(channel.setSampler(sampler))
  }
}

function base64Of(bytes: Uint8Array): string {
  return Array.from({ length: Math.ceil(bytes.length / 6000) }, (_, at) =>
    btoa(String.fromCharCode(...bytes.subarray(6000 * at, 6000 * (at + 1)))),
  ).join('')
}

/** The set, the props and the figures, skinned and animated: binary, or as JSON with its data inside it. */
export async function gltfOf(reel: Reel, asText = false): Promise<Uint8Array> {
  const { document } = new Writer(reel)
  const io = new WebIO().registerExtensions([KHRLightsPunctual])
  if (!asText) return io.writeBinary(document)
  const { json, resources } = await io.writeJSON(document)
  for (const buffer of json.buffers!)
    buffer.uri = `data:application/octet-stream;base64,${base64Of(resources[buffer.uri!]!)}`
  for (const image of json.images ?? [])
    image.uri = `data:${image.mimeType};base64,${base64Of(resources[image.uri!]!)}`
  return new TextEncoder().encode(JSON.stringify(json))
}
