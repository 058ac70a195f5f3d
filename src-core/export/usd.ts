import { vec3 } from 'gl-matrix'
import type { Solid } from '../body/fitting'
import { LAMPS, spotlightsOf } from '../body/lighting'
import { POSE_SIZE } from '../body/skeleton'
import { gateHeight } from '../camera/lens'
import { degrees } from '../geometry/angle'
import { linearOf } from './gltf'
import { type Course, type Posed, type Reel, type Rigid, type Showing, turnTowards } from './reel'
import { endingOf, type SharedFiles } from './shared-files'
import { channelsOf, type Samples, thinned } from './thinning'
import { jointPaths, meshesAt, type Pictures, skeletonLines } from './usd-shapes'
import {
  list,
  Namer,
  prim,
  quaternion,
  quoted,
  type Text,
  tuple,
  wholeText,
  writeText,
} from './usd-text'

/** USD gives a lens and a sensor in tenths of its unit, which here is the metre. */
const MILLIMETRE = 0.01
const UNITS = ['upAxis = "Y"', 'metersPerUnit = 1']

/** Where meshes and pictures go, if not in the file itself. A picture cannot, and is left out if it has nowhere. */
export interface Beside {
  meshes?: SharedFiles
  pictures?: SharedFiles
}

type Contents = (root: string, pictures: Pictures) => Text

class Writer {
  /** Those that several extras have, which are written once, under a class. */
  private readonly shapes = new Map<Solid[], string>()

  constructor(
    private readonly reel: Reel,
    private readonly firstFrame: number,
    private readonly beside: Beside,
  ) {}

  get text(): Text {
    const { reel } = this
    const { studio, camera, rate, count } = reel
    const header = [
      'defaultPrim = "Shot"',
      `doc = ${quoted(studio.take.title)}`,
      ...UNITS,
      ...[`timeCodesPerSecond = ${rate}`, `framesPerSecond = ${rate}`],
      ...[`startTimeCode = ${this.firstFrame}`, `endTimeCode = ${this.firstFrame + count - 1}`],
    ]
    const lamps = LAMPS.map(({ name, colour, strength, from }) =>
      prim('DistantLight', name, [
        `color3f inputs:color = ${tuple(linearOf(colour))}`,
        this.intensity(strength, 0),
        'bool inputs:normalize = 1',
        `quatf xformOp:orient = ${quaternion(turnTowards(from, [0, 0, 0]))}`,
        'uniform token[] xformOpOrder = ["xformOp:orient"]',
      ]),
    )

    const [things, people, members] = [new Namer(), new Namer(), new Namer()]
    const shot = prim('Xform', 'Shot', [
      this.shaped(
        'Scope',
        '/Shot/Set',
        studio.scenery,
        (root, pictures) => meshesAt(root, studio.scenery, pictures),
        [],
      ),
      prim(
        'Scope',
        'Cast',
        reel.figures().map((each) => this.figure(each, `/Shot/Cast/${people.of(each.name)}`)),
      ),
      prim(
        'Scope',
        'Props',
        reel.props().map((each) => this.rigid(each, `/Shot/Props/${things.of(each.name)}`)),
      ),
      studio.take.ensemble
        ? [
            prim(
              'Scope',
              'Ensemble',
              reel.extras().map((each) => this.extra(each, members.of(each.name))),
            ),
            prim('class', 'Shapes', this.classes()),
          ]
        : [],
      prim('Scope', 'Lights', [lamps, reel.dimmers ? this.spotlights() : []]),
      camera ? this.camera(camera) : [],
    ])
    return ['#usda 1.0', '(', header, ')', shot]
  }

  private readonly pictures: Pictures = (texture) =>
    this.beside.pictures?.keep(texture.image, endingOf(texture), () => texture.image)

  /** A prim with its `own` lines, and with its contents in it or in a shared file. */
  private shaped(
    type: string,
    path: string,
    owner: object,
    contents: Contents,
    own: Text,
    label?: string,
  ): Text {
    const [name, { meshes }] = [path.split('/').at(-1)!, this.beside]
    if (!meshes) return prim(type, name, [contents(path, this.pictures), own], { label })
    const sibling: Pictures = (texture) => `./${this.pictures(texture)!.split('/').at(-1)}`
    const file = meshes.keep(owner, 'usda', () =>
      wholeText([
        '#usda 1.0',
        '(',
        'defaultPrim = "Shape"',
        UNITS,
        ')',
        prim(type, 'Shape', contents('/Shape', sibling)),
      ]),
    )
    return prim(type, name, own, { label, like: `@${file}@` })
  }

  private *samples(
    attribute: string,
    frames: number[],
    valueOf: (index: number) => string,
  ): Generator<string> {
    if (frames.length === 1) return yield `${attribute} = ${valueOf(0)}`
    yield `${attribute}.timeSamples = {`
    for (const [at, frame] of frames.entries()) yield `${this.firstFrame + frame}: ${valueOf(at)},`
    yield '}'
  }

  private keys(
    attribute: string,
    { frames, values }: Samples,
    textOf: (key: Float32Array) => string,
  ): Text {
    const size = values.length / frames.length
    return this.samples(attribute, frames, (at) =>
      textOf(values.subarray(at * size, (at + 1) * size)),
    )
  }

  private intensity(strength: number, dimmer: number): Text {
    const levels = this.reel.dimmers?.map((each) => each[dimmer]!)
    if (!levels) return `float inputs:intensity = ${strength}`
    const frames = [...levels.keys()].filter(
      (at) => levels[at] !== levels[at - 1] || levels[at] !== levels[at + 1],
    )
    return this.samples('float inputs:intensity', frames, (at) =>
      (strength * levels[frames[at]!]!).toFixed(3),
    )
  }

  private spotlights(): Text[] {
    return spotlightsOf(this.reel.studio.take.set).map(
      ({ name, colour, strength, from, at, angle, softness }, index) =>
        prim(
          'SphereLight',
          `spotlight_${index + 1}`,
          [
            `color3f inputs:color = ${tuple(linearOf(colour))}`,
            // USD's lamps fall off, so it is made up for at the distance of the throw.
            this.intensity(4 * strength * vec3.squaredDistance(from, at), index + 1),
            'bool inputs:normalize = 1',
            'float inputs:radius = 0.05',
            `float inputs:shaping:cone:angle = ${(angle / degrees(1)).toFixed(2)}`,
            `float inputs:shaping:cone:softness = ${softness.toFixed(2)}`,
            `double3 xformOp:translate = ${tuple(from)}`,
            `quatf xformOp:orient = ${quaternion(turnTowards(from, at))}`,
            'uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:orient"]',
          ],
          { label: name, schemas: ['ShapingAPI'] },
        ),
    )
  }

  private visibility(showing: Showing): Text {
    const frames = showing.map(([frame]) => frame)
    return this.samples('token visibility', frames, (at) =>
      showing[at]![1] ? '"inherited"' : '"invisible"',
    )
  }

  private course(course: Course): Text[] {
    const [place, turn] = course.channels
    return [
      this.keys('double3 xformOp:translate', thinned(course, [place]), tuple),
      this.keys('quatf xformOp:orient', thinned(course, [turn]), quaternion),
      'uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:orient"]',
    ]
  }

  private rigid(thing: Rigid, path: string): Text {
    const contents: Contents = (root, pictures) =>
      meshesAt(root, thing.solids, pictures, () => 'part')
    return this.shaped(
      'Xform',
      path,
      thing.solids,
      contents,
      [this.visibility(thing.showing), this.course(thing)],
      thing.name,
    )
  }

  private extra(extra: Rigid, name: string): Text {
    const { shapes } = this
    if (this.beside.meshes) return this.rigid(extra, `/Shot/Ensemble/${name}`)
    if (!shapes.has(extra.solids)) shapes.set(extra.solids, `shape_${shapes.size}`)
    const like = `</Shot/Shapes/${shapes.get(extra.solids)}>`
    return prim('Xform', name, [this.visibility(extra.showing), this.course(extra)], {
      label: extra.name,
      like,
    })
  }

  private *classes(): Generator<Text> {
    for (const [solids, name] of this.shapes)
      yield prim(
        'Xform',
        name,
        meshesAt(`/Shot/Shapes/${name}`, solids, this.pictures, () => 'part'),
      )
  }

  private camera(camera: NonNullable<Reel['camera']>): Text {
    const { rig, lenses } = camera
    const frames = [...lenses.keys()].filter(
      (frame) => lenses[frame] !== lenses[frame - 1] || lenses[frame] !== lenses[frame + 1],
    )
    const inTenths = (millimetres: number) => (millimetres * MILLIMETRE).toFixed(6)
    return prim('Camera', 'Camera', [
      'float2 clippingRange = (0.05, 2000)',
      `float horizontalAperture = ${inTenths(rig.sensor)}`,
      `float verticalAperture = ${inTenths(gateHeight(rig))}`,
      this.samples('float focalLength', frames, (at) => inTenths(lenses[frames[at]!]!)),
      ...this.course(camera),
    ])
  }

  /** USD keys all of a skeleton's turns at once, so a joint that never turns is left to its rest. */
  private figure({ name, puppet, showing, ...poses }: Posed, path: string): Text {
    const { skeleton, skins } = puppet
    const [place, ...turns] = channelsOf(skeleton)
    const isTurned = (joint: number) =>
      poses.frames.some((_, at) => Math.abs(poses.values[at * POSE_SIZE + 6 + 4 * joint]!) < 1)
    const moving = [...skeleton.keys()].filter((joint) => joint === 0 || isTurned(joint))
    const [paths, offsets] = [
      jointPaths(puppet),
      moving.slice(1).map((joint) => tuple(skeleton[joint]!.offset)),
    ]
    const motion = prim('SkelAnimation', 'Motion', [
      `uniform token[] joints = ${list(moving.map((joint) => paths[joint]!))}`,
      // Without scales a skeleton passes every check, and never moves.
      `half3[] scales = ${list(moving.map(() => '(1, 1, 1)'))}`,
      this.keys('float3[] translations', thinned(poses, [place!]), (root) =>
        list([tuple(root), ...offsets]),
      ),
      this.keys(
        'quatf[] rotations',
        thinned(
          poses,
          moving.map((joint) => turns[joint]!),
        ),
        (key) => list(moving.map((_, at) => quaternion(key.subarray(4 * at, 4 * at + 4)))),
      ),
    ])
    const moved = [`rel skel:animationSource = <${path}/Skeleton/Motion>`, motion]
    const isShared = !!this.beside.meshes
    const contents: Contents = (root, pictures) => [
      prim('Skeleton', 'Skeleton', [skeletonLines(puppet), isShared ? [] : moved], {
        schemas: ['SkelBindingAPI'],
      }),
      meshesAt(root, skins, pictures, () => 'Body'),
    ]
    const own = [this.visibility(showing), isShared ? prim(undefined, 'Skeleton', moved) : []]
    return this.shaped('SkelRoot', path, puppet, contents, own, name)
  }
}

/** Writes a reel as USD text, in which a time code is a frame's number. */
export const writeUsd = (
  reel: Reel,
  firstFrame: number,
  write: (text: string) => void,
  beside: Beside = {},
) => writeText(new Writer(reel, firstFrame, beside).text, write)

/** For one that is small enough to hold. */
export const usdOf = (reel: Reel, firstFrame: number, beside: Beside = {}) =>
  wholeText(new Writer(reel, firstFrame, beside).text)
