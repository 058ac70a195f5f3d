import { parseXml, XmlElement, type XmlNode, XmlText } from '@rgrove/parse-xml'
import { BadInput } from '../../show/bad-input'

export { XmlElement, XmlText }

const DEEPEST_XML = 200
const MOST_ELEMENTS = 3_000_000

/** Before parsing, since the parser recurs. */
function checkSize(text: string) {
  let [depth, count] = [0, 0]
  for (const [, closes, empty] of text.matchAll(/<(\/?)[^<>!?/][^<>]*?(\/?)>/g)) {
    depth += closes ? -1 : empty ? 0 : 1
    if (depth > DEEPEST_XML)
      throw new BadInput(`its XML is nested more than ${DEEPEST_XML} deep, as no script is`)
    if (!closes && ++count > MOST_ELEMENTS)
      throw new BadInput('its XML has over three million elements, as no script has')
  }
}

/** Entities that a file declares for itself are never expanded. */
export function rootOf(text: string): XmlElement {
  checkSize(text)
  try {
    return parseXml(text.trimStart(), {
      resolveUndefinedEntity: (entity) => (entity === '&nbsp;' ? ' ' : undefined),
    }).root!
  } catch (error) {
    const { message, line } = error as Error & { line?: number }
    if (/entity isn.t defined/.test(message))
      throw new BadInput(
        `line ${line}: it uses an XML entity of its own. Save it with its entities written out.`,
      )
    throw new BadInput(
      `${line ? `line ${line}: ` : ''}its XML is damaged. Save it again from the program that made it.`,
    )
  }
}

export const nameOf = ({ name }: XmlElement) => name.slice(name.indexOf(':') + 1)

export const childrenOf = (element: XmlElement | undefined, name?: string) =>
  (element?.children ?? []).filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && (!name || nameOf(child) === name),
  )

/** The outermost elements of a name, in order. */
export function within(element: XmlElement | undefined, name: string, found: XmlElement[] = []) {
  for (const child of childrenOf(element))
    if (nameOf(child) === name) found.push(child)
    else within(child, name, found)
  return found
}

/** All its words, with a new line after each element that `isBlock`. */
export function textIn(node: XmlNode, isBlock: (name: string) => boolean): string {
  if (node instanceof XmlText) return node.text
  if (!(node instanceof XmlElement)) return ''
  const inner = node.children.map((child) => textIn(child, isBlock)).join('')
  return isBlock(nameOf(node)) ? `\n${inner}\n` : inner
}
