// What things look like, in USD. Each is whole under its own path, so that it can be referred to from anywhere.
import { mat4 } from 'gl-matrix'
import type { Solid } from '../body/fitting'
import type { Puppet, Skin } from '../body/puppet'
import { linearOf } from './gltf'
import { list, Namer, prim, quoted, type Text, tuple, tuples } from './usd-text'

/** Gives the path of a picture's file, or nothing if there is nowhere to put one. */
export type Pictures = (texture: NonNullable<Solid['texture']>) => string | undefined

const matrix = (values: mat4) => `(${tuples([...values], 4).slice(1, -1)})`

const shader = (name: string, id: string, lines: string[]) =>
  prim('Shader', name, [`uniform token info:id = "${id}"`, lines])

const material = (root: string, name: string, surface: string[], shaders: Text) =>
  prim('Material', name, [
    `token outputs:surface.connect = <${root}/${name}/Surface.outputs:surface>`,
    shader('Surface', 'UsdPreviewSurface', [
      `color3f inputs:diffuseColor.connect = <${root}/${name}/Colour.outputs:${surface[0]}>`,
      ...['float inputs:roughness = 0.7', 'token outputs:surface', ...surface.slice(1)],
    ]),
    shaders,
  ])

/** It takes its colour from the mesh. */
const paint = (root: string) =>
  material(
    root,
    'Paint',
    ['result'],
    shader('Colour', 'UsdPrimvarReader_float3', [
      'string inputs:varname = "displayColor"',
      'float3 outputs:result',
    ]),
  )

function pictured(root: string, name: string, { colour, texture }: Solid, file: string): Text {
  const cutOut = [
    `float inputs:opacity.connect = <${root}/${name}/Colour.outputs:a>`,
    'float inputs:opacityThreshold = 0.5',
  ]
  return material(
    root,
    name,
    ['rgb', ...(texture!.isCutOut ? cutOut : [])],
    [
      shader('Place', 'UsdPrimvarReader_float2', [
        'string inputs:varname = "st"',
        'float2 outputs:result',
      ]),
      shader('Colour', 'UsdUVTexture', [
        ...[`asset inputs:file = @${file}@`, 'token inputs:sourceColorSpace = "sRGB"'],
        `float2 inputs:st.connect = <${root}/${name}/Place.outputs:result>`,
        `float4 inputs:scale = ${tuple([...linearOf(colour), 1])}`,
        ...[
          'token inputs:wrapS = "repeat"',
          'token inputs:wrapT = "repeat"',
          'float3 outputs:rgb',
          'float outputs:a',
        ],
      ]),
    ],
  )
}

function meshLines({ colour, positions, normals, indices, tints, texture }: Solid): string[] {
  const corners = indices ?? Array.from({ length: positions.length / 3 }, (_, at) => at)
  const linear = linearOf(colour)
  const colours = tints?.map((tint, at) => tint * linear[at % 3]!) ?? linear
  // A picture's rows count down in glTF, and up in USD.
  const places = texture?.uvs.map((value, at) => (at % 2 ? 1 - value : value))
  return [
    'uniform token subdivisionScheme = "none"',
    `int[] faceVertexCounts = ${list(Array<number>(corners.length / 3).fill(3))}`,
    `int[] faceVertexIndices = ${list(corners)}`,
    `point3f[] points = ${tuples(positions, 3)}`,
    `normal3f[] normals = ${tuples(normals, 3)} (interpolation = "vertex")`,
    `color3f[] primvars:displayColor = ${tuples(colours, 3)} (interpolation = "${tints ? 'vertex' : 'constant'}")`,
    ...(places
      ? [`texCoord2f[] primvars:st = ${tuples(places, 2)} (interpolation = "vertex")`]
      : []),
  ]
}

function skinLines(root: string, { joints, weights }: Skin): string[] {
  const eachCorner = '(interpolation = "vertex"\nelementSize = 4)'
  return [
    `rel skel:skeleton = <${root}/Skeleton>`,
    `int[] primvars:skel:jointIndices = ${list(joints)} ${eachCorner}`,
    `float[] primvars:skel:jointWeights = ${list(weights)} ${eachCorner}`,
    `matrix4d primvars:skel:geomBindTransform = ${matrix(mat4.create())}`,
  ]
}

/** `nameOf` gives the name that each would like. */
export function* meshesAt(
  root: string,
  solids: (Solid | Skin)[],
  pictures: Pictures,
  nameOf = (solid: Solid) => solid.name,
): Generator<Text> {
  const names = new Namer()
  for (const taken of ['Paint', 'Skeleton']) names.of(taken)
  yield paint(root)
  for (const solid of solids) {
    const [name, file] = [names.of(nameOf(solid)), solid.texture && pictures(solid.texture)]
    const surface = file ? names.of(`${name}_picture`) : 'Paint'
    if (file) yield pictured(root, surface, solid, file)
    yield prim(
      'Mesh',
      name,
      [
        `rel material:binding = <${root}/${surface}>`,
        meshLines(solid),
        'joints' in solid ? skinLines(root, solid) : [],
      ],
      {
        label: solid.name,
        schemas: ['MaterialBindingAPI', ...('joints' in solid ? ['SkelBindingAPI'] : [])],
      },
    )
  }
}

/** Each with those above it. */
export function jointPaths({ skeleton }: Puppet): string[] {
  const paths: string[] = []
  for (const { name, parent } of skeleton)
    paths.push(parent < 0 ? name : `${paths[parent]}/${name}`)
  return paths.map(quoted)
}

export const skeletonLines = (puppet: Puppet) => [
  `uniform token[] joints = ${list(jointPaths(puppet))}`,
  `uniform matrix4d[] bindTransforms = ${list(puppet.binds.map((bind) => matrix(mat4.invert([], bind)!)))}`,
  `uniform matrix4d[] restTransforms = ${list(puppet.skeleton.map(({ offset }) => matrix(mat4.fromTranslation([], offset))))}`,
]
