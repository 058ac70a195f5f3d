import { countIn, defined, type Face, pointsIn } from './paragraphs'
import { type Definition, type Layout, stylesFrom } from './styles'
import { attributeOf, childOf, childrenOf, type XmlElement } from './xml'

/** The outline level that Word gives to body text. */
const BODY_LEVEL = 9

export const valueOf = (properties: XmlElement | undefined, name: string) =>
  attributeOf(childOf(properties, name), 'val')

const isOn = (value = '') => !/^(0|false|off|none)$/.test(value)

export function faceIn(properties: XmlElement | undefined): Face {
  if (!properties) return {}
  const has = (name: string) => childOf(properties, name) && isOn(valueOf(properties, name))
  return defined({
    bold: has('b'),
    italic: has('i'),
    underlined: has('u'),
    capitals: has('caps'),
    smallCapitals: has('smallCaps'),
    struck: has('dstrike') || has('strike'),
    hidden: has('vanish'),
  })
}

export function layoutIn(properties: XmlElement | undefined): Layout {
  const indents = childOf(properties, 'ind')
  const points = (name: string) => pointsIn(attributeOf(indents, name), 1 / 20)
  const hanging = points('hanging')
  const [alignment, outline] = [valueOf(properties, 'jc'), valueOf(properties, 'outlineLvl')]
  const list = valueOf(childOf(properties, 'numPr'), 'numId')
  const depth = countIn(outline, BODY_LEVEL)
  return {
    left: points('left') ?? points('start'),
    first: hanging ? -hanging : (points('firstLine') ?? hanging),
    centred: alignment ? alignment === 'center' : undefined,
    level: outline ? (depth < BODY_LEVEL ? depth + 1 : 0) : undefined,
    listed: list ? list !== '0' : undefined,
  }
}

/** A paragraph that names no style has the `usual` one. */
export function stylesIn(sheet: XmlElement | undefined) {
  const definitions = new Map<string, Definition>()
  let usual: string | undefined
  for (const style of childrenOf(sheet, 'style')) {
    const id = attributeOf(style, 'styleId') ?? ''
    if (attributeOf(style, 'type') === 'paragraph' && isOn(attributeOf(style, 'default') ?? '0'))
      usual = id
    definitions.set(id, {
      name: valueOf(style, 'name') ?? id,
      basedOn: valueOf(style, 'basedOn'),
      face: faceIn(childOf(style, 'rPr')),
      layout: layoutIn(childOf(style, 'pPr')),
    })
  }
  return { styleOf: stylesFrom(definitions), usual }
}

/** Emphasis in a character style reverses the same emphasis in the paragraph's style. */
export function faceOfBoth(paragraph: Face, character: Face): Face {
  const face = { ...paragraph, ...character }
  for (const key of ['bold', 'italic'] as const)
    if (paragraph[key] && character[key]) face[key] = false
  return face
}
