import type { ChildNode } from 'postcss'
import parse from 'postcss-safe-parser'
import { defined, type Face, pointsIn } from './paragraphs'

/** What a page's styles say of one element. Lengths are in points. */
export interface Look extends Face {
  centred?: boolean
  margin?: number
  padding?: number
  /** Of the first row. */
  first?: number
  keepsSpaces?: boolean
  display?: string
}

/** An element, or what one step of a selector asks of one. */
export interface Tag {
  name: string
  id?: string
  classes: string[]
}

interface Rule {
  /** The element, then the ancestors that it must have. */
  steps: Tag[]
  /** Its specificity, then its place in the sheets. */
  rank: number
  look: Look
}

/** Bounds the work for each element. The last rules are the ones kept. */
const MOST_RULES_A_NAME = 32
const LONGEST_SELECTOR = 200
const STEP = /^([a-z][a-z\d]*|\*)?(?:#([\w-]+))?((?:\.[\w-]+)*)$/i

function leftOf(sides: string) {
  const [top, right = top, , left = right] = sides.split(/\s+/)
  return pointsIn(left) ?? 0
}

function lookOf(property: string, value: string): Look | undefined {
  const bold = /\b(bold|bolder|[6-9]00)\b/.test(value)
  const italic = /\b(italic|oblique)\b/.test(value)
  const smallCapitals = value.includes('small-caps')
  switch (property) {
    case 'font':
      return { bold, italic, smallCapitals }
    case 'font-weight':
      return { bold }
    case 'font-style':
      return { italic }
    case 'font-variant':
    case 'font-variant-caps':
      return { smallCapitals }
    case 'text-transform':
      return { capitals: value === 'uppercase' }
    case 'text-decoration':
    case 'text-decoration-line':
      return { underlined: value.includes('underline'), struck: value.includes('line-through') }
    case 'text-align':
      return { centred: value.endsWith('center') }
    case 'margin':
    case 'margin-left':
      return { margin: leftOf(value) }
    case 'padding':
    case 'padding-left':
      return { padding: leftOf(value) }
    case 'text-indent':
      return { first: pointsIn(value) ?? 0 }
    case 'white-space':
      return { keepsSpaces: /^(pre|break-spaces)/.test(value) }
    case 'visibility':
      return { hidden: value === 'hidden' }
    case 'display':
      return { display: value }
  }
}

function lookIn(nodes: ChildNode[]): Look {
  const look: Look = {}
  for (const node of nodes) {
    if (node.type !== 'decl') continue
    const value = node.value.trim().toLowerCase()
    if (value !== 'inherit') Object.assign(look, lookOf(node.prop.toLowerCase(), value))
  }
  return look
}

/** Without `map: false`, PostCSS would open any source map that a comment names. */
function nodesIn(css: string): ChildNode[] {
  try {
    return parse(css, { map: false }).nodes as ChildNode[]
  } catch {
    return []
  }
}

/** Nothing for a selector that asks more than names, ids, classes and ancestors. */
function stepsOf(selector: string): Tag[] | undefined {
  if (selector.length > LONGEST_SELECTOR) return undefined
  const steps = selector.split(/[\s>]+/).map((step) => STEP.exec(step))
  if (!steps.every((step) => step?.[0])) return undefined
  return steps.reverse().map((step) => {
    const [, name = '*', id, classes = ''] = step!
    return defined({ name: name.toLowerCase(), id, classes: classes.split('.').slice(1) })
  })
}

const fits = (step: Tag, { name, id, classes }: Tag) =>
  (step.name === '*' || step.name === name) &&
  (!step.id || step.id === id) &&
  step.classes.every((each) => classes.includes(each))

function matches({ steps }: Rule, tag: Tag, ancestors: Tag[]) {
  if (!fits(steps[0]!, tag)) return false
  let met = 1
  for (let at = ancestors.length - 1; at >= 0 && met < steps.length; at--)
    if (fits(steps[met]!, ancestors[at]!)) met++
  return met === steps.length
}

const keysOf = ({ name, id, classes }: Tag) => [
  ...classes.map((each) => `.${each}`),
  ...(id ? [`#${id}`] : []),
  name,
]

/** A page's style sheets, as far as they bear on how a script reads. */
export class Sheets {
  private readonly rules = new Map<string, Rule[]>()
  private readonly inline = new Map<string, Look>()
  private count = 0

  add(css: string) {
    for (const node of nodesIn(css.replace(/<!--|-->/g, ' '))) {
      if (node.type !== 'rule') continue
      const look = lookIn(node.nodes)
      if (Object.keys(look).length === 0) continue
      for (const steps of node.selectors.map(stepsOf)) if (steps) this.addRule(steps, look)
    }
  }

  private addRule(steps: Tag[], look: Look) {
    let specificity = 0
    for (const { name, id, classes } of steps)
      specificity += (id ? 10_000 : 0) + 100 * classes.length + (name === '*' ? 0 : 1)
    const key = keysOf(steps[0]!)[0]!
    const rule = { steps, look, rank: specificity * 2 ** 28 + this.count++ }
    this.rules.set(key, [...(this.rules.get(key) ?? []).slice(1 - MOST_RULES_A_NAME), rule])
  }

  /** `style` is the element's own attribute, and `ancestors` begin with the outermost. */
  lookOf(tag: Tag, ancestors: Tag[], style = ''): Look {
    if (!this.inline.has(style)) this.inline.set(style, lookIn(nodesIn(style)))
    const looks = [...keysOf(tag), '*']
      .flatMap((key) => this.rules.get(key) ?? [])
      .filter((rule) => matches(rule, tag, ancestors))
      .sort((a, b) => a.rank - b.rank)
      .map(({ look }) => look)
    return Object.assign({}, ...looks, this.inline.get(style))
  }
}
