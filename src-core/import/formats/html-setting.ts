import type { Look, Tag } from './css'
import { type Face, type Features, LIST_ITEM } from './paragraphs'

export type Attributes = Record<string, string | undefined>

/** How the words within an element are set, with all that it inherits. Lengths are in points. */
export interface Setting extends Pick<Features, 'level' | 'cell'> {
  face: Face
  left: number
  first: number
  styles: string[]
  centred?: boolean
  keepsSpaces?: boolean
  isPre?: boolean
  isGone?: boolean
  isMatter?: boolean
  isPageLink?: boolean
}

export const PAGE: Setting = { face: {}, left: 0, first: 0, styles: [] }

export const BLOCK =
  /^(address|article|aside|blockquote|body|caption|center|dd|details|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|h[1-6]|head|header|hgroup|hr|html|legend|li|main|menu|nav|ol|p|pre|section|summary|table|tbody|td|tfoot|th|thead|tr|ul|xmp)$/

const BROWSER_LOOKS: [RegExp, Look][] = [
  [/^(b|strong)$/, { bold: true }],
  [/^(i|em|cite|dfn|var)$/, { italic: true }],
  [/^u$/, { underlined: true }],
  [/^(s|del|strike)$/, { struck: true }],
  [/^center$/, { centred: true }],
  [/^(blockquote|dd)$/, { margin: 30 }],
  [/^(pre|xmp)$/, { keepsSpaces: true }],
  [
    /^(script|style|title|template|noscript|iframe|svg|select|textarea|button|rt|rp|xml)$/,
    { display: 'none' },
  ],
]
/** Numbers of pages and lines, and the marks that lead to notes. */
const MARGINAL =
  /^(page-?(num|no|number)|pagebreak|line-?num|fnanchor|noteref|footnote-ref|sdfootnoteanc|msofootnotereference)$/i
const MATTER = /^(nav|header|footer|aside)$/
const MATTER_NAMES =
  /^((foot|end|rear)notes?|sdfootnote\d*|mso(foot|end)notetext|toc|msotoc\d|navigation|pg-boilerplate)$/i
/** A page is often saved without the sheet that defines these. */
const SMALL_CAPITALS = /^(smcap|small-?caps)$/
const MOST_STYLES = 16

/** What an element is called by its classes, its id and its roles. */
const namesOf = ({ classes, id = '' }: Tag, { role, title, 'epub:type': type }: Attributes) => [
  ...classes,
  id,
  role?.replace(/^doc-/, '') ?? '',
  type ?? '',
  // LibreOffice's running heads.
  title === 'header' || title === 'footer' ? 'navigation' : '',
]

/** How a browser shows an element that no style sheet speaks of. */
export function browserLookOf({ name, classes }: Tag, { align, hidden }: Attributes): Look {
  return {
    ...BROWSER_LOOKS.find(([names]) => names.test(name))?.[1],
    ...(align && name !== 'table' && { centred: /^(center|middle)$/i.test(align) }),
    ...(classes.some((each) => SMALL_CAPITALS.test(each)) && { smallCapitals: true }),
    ...(hidden !== undefined && { display: 'none' }),
  }
}

export interface Element extends Tag {
  attributes: Attributes
  look: Look
  isBlock: boolean
  cell?: Features['cell']
}

export function settingOf(element: Element, outer: Setting): Setting {
  const { name, attributes, look, isBlock } = element
  const { centred, margin = 0, padding = 0, first, keepsSpaces, display, ...face } = look
  const names = namesOf(element, attributes)
  const isMarginal =
    names.some((each) => MARGINAL.test(each) && !(isBlock && each === 'pagebreak')) ||
    // Word writes out a list's bullets and numbers, and fills a tab with spaces.
    /mso-list:\s?ignore|mso-tab-count/i.test(attributes.style ?? '')
  const setting: Setting = {
    ...outer,
    // Nothing within can take away a line that is drawn through it or under it.
    face: {
      ...outer.face,
      ...face,
      underlined: outer.face.underlined || face.underlined,
      struck: outer.face.struck || face.struck,
    },
    keepsSpaces: keepsSpaces ?? outer.keepsSpaces,
    isGone: outer.isGone || display === 'none' || isMarginal,
    isPageLink: outer.isPageLink || (name === 'a' && /^#./.test(attributes.href ?? '')),
  }
  if (!isBlock || name === 'body' || name === 'html') return setting
  const level = Number(/^h([1-6])$/.exec(name)?.[1]) || outer.level
  const own = name === 'li' ? [...element.classes, LIST_ITEM] : element.classes
  const isCell = name === 'td' || name === 'th'
  return {
    ...setting,
    level,
    cell: element.cell ?? outer.cell,
    styles:
      own.length > 0 ? [...new Set([...own, ...outer.styles])].slice(0, MOST_STYLES) : outer.styles,
    left: isCell ? 0 : outer.left + margin + padding,
    first: first ?? outer.first,
    centred: centred ?? (name === 'table' ? false : outer.centred),
    isPre: outer.isPre || name === 'pre',
    isMatter: outer.isMatter || MATTER.test(name) || names.some((each) => MATTER_NAMES.test(each)),
  }
}
