import { parseXml, XmlElement, XmlText } from '@rgrove/parse-xml'
import { BadInput } from '../../show/bad-input'
import { DEEPEST, tooDeep } from './limits'

export { XmlElement, XmlText }

const MOST_ELEMENTS = 3_000_000

/** Before parsing, since the parser recurs. */
function checkSize(text: string) {
  let [depth, count] = [0, 0]
  for (const [, closes, empty] of text.matchAll(/<(\/?)[^<>!?/][^<>]*?(\/?)>/g)) {
    depth += closes ? -1 : empty ? 0 : 1
    if (depth > DEEPEST) throw tooDeep('XML')
    if (!closes && ++count > MOST_ELEMENTS)
      throw new BadInput('its XML has over three million elements, as no script has')
  }
}

/** Tags quoted in comments and attributes can mislead `checkSize`. */
function checkDepth(element: XmlElement, depth: number) {
  if (depth > DEEPEST) throw tooDeep('XML')
  for (const child of element.children)
    if (child instanceof XmlElement) checkDepth(child, depth + 1)
}

function parsed(text: string): XmlElement {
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

/** Entities that a file declares for itself are never expanded. */
export function rootOf(text: string): XmlElement {
  checkSize(text)
  const root = parsed(text)
  checkDepth(root, 1)
  return root
}

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1)

export const nameOf = ({ name }: XmlElement) => withoutPrefix(name)

/** Under whichever prefix the file gives it. */
export function attributeOf(element: XmlElement | undefined, name: string): string | undefined {
  for (const key in element?.attributes)
    if (withoutPrefix(key) === name) return element.attributes[key]
}

export const childrenOf = (element: XmlElement | undefined, name?: string) =>
  (element?.children ?? []).filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && (!name || nameOf(child) === name),
  )

export const childOf = (element: XmlElement | undefined, name: string) =>
  element?.children.find(
    (child): child is XmlElement => child instanceof XmlElement && nameOf(child) === name,
  )

/** The outermost elements of a name, in order. */
export function within(element: XmlElement | undefined, name: string, found: XmlElement[] = []) {
  for (const child of childrenOf(element))
    if (nameOf(child) === name) found.push(child)
    else within(child, name, found)
  return found
}
