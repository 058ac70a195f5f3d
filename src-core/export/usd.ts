import { vec3 } from 'gl-matrix'
import type { Player } from '../body/company'
import type { Solid } from '../body/fitting'
import { LAMPS, spotlightsOf } from '../body/lighting'
import { mannequinOf, restPlaces } from '../body/mannequin'
import { POSE_SIZE, type Vector } from '../body/skeleton'
import { gateHeight } from '../camera/lens'
import { degrees } from '../geometry/angle'
import { linearOf } from './gltf'
import { type Course, type Reel, type Showing, turnTowards } from './reel'
import { list, Namer, prim, quaternion, quoted, tuple, tuples } from './usd-text'

const MATERIAL = '/Shot/Paint'
/** USD gives a lens and a sensor in tenths of its unit, which here is the metre. */
const MILLIMETRE = 0.01

/** One material for everything, which takes its colour from the mesh. */
const PAINT = prim('Material', 'Paint', [
  `token outputs:surface.connect = <${MATERIAL}/Surface.outputs:surface>`,
  prim('Shader', 'Surface', [
    'uniform token info:id = "UsdPreviewSurface"',
    `color3f inputs:diffuseColor.connect = <${MATERIAL}/Colour.outputs:result>`,
    'float inputs:roughness = 0.7',
    'token outputs:surface',
  ]),
  prim('Shader', 'Colour', [
    'uniform token info:id = "UsdPrimvarReader_float3"',
    'string inputs:varname = "displayColor"',
    'float3 outputs:result',
  ]),
])

/** A scene's shots share their meshes, whose text is most of a short shot. */
const written = new WeakMap<Solid | Player, string>()
const once = (owner: Solid | Player, write: () => string) =>
  written.get(owner) ?? written.set(owner, write()).get(owner)!

function meshLines({ colour, positions, normals, indices, tints }: Solid): string[] {
  const corners = indices ?? Array.from({ length: positions.length / 3 }, (_, at) => at)
  const linear = linearOf(colour)
  const colours = tints?.map((tint, at) => tint * linear[at % 3]!) ?? linear
  return [
    `rel material:binding = <${MATERIAL}>`,
    'uniform token subdivisionScheme = "none"',
    `int[] faceVertexCounts = ${list(Array<number>(corners.length / 3).fill(3))}`,
    `int[] faceVertexIndices = ${list(corners)}`,
    `point3f[] points = ${tuples(positions, 3)}`,
    `normal3f[] normals = ${tuples(normals, 3)} (interpolation = "vertex")`,
    `color3f[] primvars:displayColor = ${tuples(colours, 3)} (interpolation = "${tints ? 'vertex' : 'constant'}")`,
  ]
}

const meshOf = (solid: Solid, name: string) =>
  prim('Mesh', name, [once(solid, () => meshLines(solid).join('\n'))], {
    label: solid.name,
    schemas: ['MaterialBindingAPI'],
  })

const shiftBy = (at: Vector) => `((1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), ${tuple([...at, 1])})`

class Writer {
  constructor(
    private readonly reel: Reel,
    private readonly firstFrame: number,
  ) {}

  get text(): string {
    const { studio, figures, props, camera, rate, count } = this.reel
    const [pieces, things, people] = [new Namer(), new Namer(), new Namer()]
    const header = [
      'defaultPrim = "Shot"',
      `doc = ${quoted(studio.take.title)}`,
      ...['upAxis = "Y"', 'metersPerUnit = 1'],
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
    const shot = prim('Xform', 'Shot', [
      PAINT,
      prim(
        'Scope',
        'Set',
        studio.scenery.map((solid) => meshOf(solid, pieces.of(solid.name))),
      ),
      prim(
        'Scope',
        'Props',
        props.map((prop) => this.prop(prop, things.of(prop.name))),
      ),
      prim(
        'Scope',
        'Cast',
        figures.map((each) => this.figure(each, people.of(each.player.character.name))),
      ),
      ...(this.reel.extras.length > 0 ? this.ensemble() : []),
      prim('Scope', 'Lights', [...lamps, ...(this.reel.dimmers ? this.spotlights() : [])]),
      ...(camera ? [this.camera(camera)] : []),
    ])
    return `#usda 1.0\n(\n${header.join('\n')}\n)\n\n${shot}\n`
  }

  private samples(attribute: string, frames: number[], valueOf: (index: number) => string) {
    const rows = frames.map((frame, at) => `${this.firstFrame + frame}: ${valueOf(at)},`)
    return `${attribute}.timeSamples = {\n${rows.join('\n')}\n}`
  }

  private intensity(strength: number, dimmer: number): string {
    const levels = this.reel.dimmers?.map((each) => each[dimmer]!)
    if (!levels) return `float inputs:intensity = ${strength}`
    const frames = [...levels.keys()].filter(
      (at) => levels[at] !== levels[at - 1] || levels[at] !== levels[at + 1],
    )
    return this.samples('float inputs:intensity', frames, (at) =>
      (strength * levels[frames[at]!]!).toFixed(3),
    )
  }

  private spotlights(): string[] {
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

  private visibility(showing: Showing): string {
    const frames = showing.map(([frame]) => frame)
    return this.samples('token visibility', frames, (at) =>
      showing[at]![1] ? '"inherited"' : '"invisible"',
    )
  }

  private course({ frames, places, turns }: Course): string[] {
    return [
      this.samples('double3 xformOp:translate', frames, (at) => tuple(places[at]!)),
      this.samples('quatf xformOp:orient', frames, (at) => quaternion(turns[at]!)),
      'uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:orient"]',
    ]
  }

  private prop(prop: Reel['props'][number], name: string): string {
    const meshes = prop.solids.map((solid, at) => meshOf(solid, `part_${at + 1}`))
    const lines = [this.visibility(prop.showing), ...this.course(prop), ...meshes]
    return prim('Xform', name, lines, { label: prop.name })
  }

  /** Each shape is written once, under a class, which is never drawn itself. */
  private ensemble(): string[] {
    const [{ extras }, names] = [this.reel, new Namer()]
    const shapes = [...new Set(extras.map(({ solids }) => solids))]
    const defined = shapes.map((solids, at) =>
      prim(
        'Xform',
        `shape_${at}`,
        solids.map((solid, part) => meshOf(solid, `part_${part + 1}`)),
      ),
    )
    const members = extras.map((extra) =>
      prim('Xform', names.of(extra.name), [this.visibility(extra.showing), ...this.course(extra)], {
        label: extra.name,
        like: `/Shot/Shapes/shape_${shapes.indexOf(extra.solids)}`,
      }),
    )
    return [
      prim('Scope', 'Shapes', defined).replace(/^def/, 'class'),
      prim('Scope', 'Ensemble', members),
    ]
  }

  private camera(camera: NonNullable<Reel['camera']>): string {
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

  private figure({ player, frames, poses, showing }: Reel['figures'][number], name: string) {
    const { skeleton, character } = player
    const paths: string[] = []
    for (const joint of skeleton)
      paths.push(joint.parent < 0 ? joint.name : `${paths[joint.parent]}/${joint.name}`)
    const joints = `uniform token[] joints = ${list(paths.map(quoted))}`
    const offsets = skeleton
      .slice(1)
      .map(({ offset }) => tuple(offset))
      .join(', ')
    const part = (at: number, first: number, size: number) =>
      poses.subarray(at * POSE_SIZE + first, at * POSE_SIZE + first + size)
    const motion = prim('SkelAnimation', 'Motion', [
      joints,
      // Without scales a skeleton passes every check, and never moves.
      `half3[] scales = ${list(skeleton.map(() => '(1, 1, 1)'))}`,
      this.samples(
        'float3[] translations',
        frames,
        (at) => `[${tuple(part(at, 0, 3))}, ${offsets}]`,
      ),
      this.samples('quatf[] rotations', frames, (at) =>
        list(skeleton.map((_, joint) => quaternion(part(at, 3 + 4 * joint, 4)))),
      ),
    ])
    const body = once(player, () => {
      const mesh = mannequinOf(skeleton, character.height)
      const eachCorner = '(interpolation = "vertex"\nelementSize = 4)'
      return [
        ...meshLines({ ...character, ...mesh }),
        `int[] primvars:skel:jointIndices = ${list(mesh.joints)} ${eachCorner}`,
        `float[] primvars:skel:jointWeights = ${list(mesh.weights)} ${eachCorner}`,
        `matrix4d primvars:skel:geomBindTransform = ${shiftBy([0, 0, 0])}`,
      ].join('\n')
    })
    const path = `/Shot/Cast/${name}/Skeleton`
    const bones = [
      joints,
      `uniform matrix4d[] bindTransforms = ${list(restPlaces(skeleton).map(shiftBy))}`,
      `uniform matrix4d[] restTransforms = ${list(skeleton.map(({ offset }) => shiftBy(offset)))}`,
      `rel skel:animationSource = <${path}/Motion>`,
      motion,
    ]
    const lines = [
      this.visibility(showing),
      prim('Skeleton', 'Skeleton', bones, { schemas: ['SkelBindingAPI'] }),
      prim('Mesh', 'Body', [`rel skel:skeleton = <${path}>`, body], {
        schemas: ['SkelBindingAPI', 'MaterialBindingAPI'],
      }),
    ]
    return prim('SkelRoot', name, lines, { label: character.name })
  }
}

/** A reel as USD text, in which a time code is a frame's number. */
export const usdOf = (reel: Reel, firstFrame: number) => new Writer(reel, firstFrame).text
