import { defined, type Face, type Features, indentOf, LIST_ITEM } from './paragraphs'

/** How a word processor sets a paragraph. What is left unsaid is inherited. */
export interface Layout {
  /** Points from the margin. */
  left?: number
  /** Points from `left` to the first row. Negative where it hangs. */
  first?: number
  centred?: boolean
  /** 0 for body text. */
  level?: number
  listed?: boolean
}

export interface Style {
  /** Its own, then that of each style it is based on. */
  names: string[]
  face: Face
  layout: Layout
}

/** A style as a file defines it. */
export interface Definition extends Partial<Omit<Style, 'names'>> {
  name?: string
  basedOn?: string
}

/** Also ends a chain that leads back to itself. */
const LONGEST_CHAIN = 20
const HEADING = /^heading ([1-9])$/i
const MATTER = /^(toc ?\d|toc heading|contents (\d+|heading)|(foot|end)note( text)?)$/i

/** Finds a style by its id, with all that it inherits, in whatever order they were defined. */
export function stylesFrom(definitions: Map<string, Definition>) {
  const known = new Map<string | undefined, Style>()
  const resolve = (id?: string): Style => {
    const chain: Definition[] = []
    let next = id === undefined ? undefined : definitions.get(id)
    while (next && chain.length < LONGEST_CHAIN && !chain.includes(next)) {
      chain.push(next)
      next = next.basedOn === undefined ? undefined : definitions.get(next.basedOn)
    }
    const style: Style = { names: [], face: {}, layout: {} }
    for (const { name, face = {}, layout = {} } of chain.reverse()) {
      if (name) style.names.unshift(name.slice(0, 200))
      const level = Number(HEADING.exec(name ?? '')?.[1]) || undefined
      Object.assign(style.face, defined(face))
      Object.assign(style.layout, defined({ level }), defined(layout))
    }
    return style
  }
  return (id?: string): Style => known.get(id) ?? known.set(id, resolve(id)).get(id)!
}

/** Of a paragraph in a style, with what it says of itself. Its indent is that of its first row. */
export function featuresOf({ names, layout }: Style, own: Layout): Features {
  const { left = 0, first = 0, centred, level = 0, listed } = { ...layout, ...defined(own) }
  const isHeading = Number.isSafeInteger(level) && level > 0
  return {
    role: MATTER.test(names[0] ?? '') ? 'matter' : undefined,
    level: isHeading ? level : undefined,
    // Word processors number headings by putting them in a list.
    styles: listed && !isHeading ? [...names, LIST_ITEM] : names,
    indent: indentOf(left + first),
    centred: centred || undefined,
  }
}
