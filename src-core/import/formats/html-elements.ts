import { Sheets } from './css'
import {
  type Attributes,
  BLOCK,
  browserLookOf,
  type Element,
  PAGE,
  type Setting,
  settingOf,
} from './html-setting'
import { DEEPEST, tooDeep } from './limits'
import { countIn } from './paragraphs'

/** For a tag: the open elements that it ends, and those past which it does not look for them. */
const IMPLIED_ENDS: [opened: RegExp, ended: RegExp, bounds: RegExp][] = [
  [/^body$/, /^head$/, /^html$/],
  [/^li$/, /^li$/, /^(ol|ul|menu|dir|table)$/],
  [/^d[dt]$/, /^d[dt]$/, /^(dl|table)$/],
  [/^t[dh]$/, /^(t[dh]|caption)$/, /^table$/],
  [/^tr$/, /^(t[rdh]|caption)$/, /^table$/],
  [/^t(body|head|foot)$/, /^t(body|head|foot|[rdh])$/, /^table$/],
  [/^h[1-6]$|^p$/, /^h[1-6]$/, /^(table|div)$/],
  [BLOCK, /^p$/, /^table$/],
  [/^a$/, /^a$/, BLOCK],
]
/** Past this many, the oldest is taken to have been left open by mistake. */
const MOST_INLINE = 24
const MOST_CLASSES = 16
/** In which cells that span rows are followed. */
const MOST_COLUMNS = 64

export interface Open extends Element {
  setting: Setting
  /** Of a numbered list: its next number. */
  number?: number
  /** Of a table: where it has got to, and for each column the last row that a cell above covers. */
  grid?: { table: number; row: number; column: number; covered: number[] }
}

/** The elements that are open at a point in a page. Words' faces end with their block, closed or not. */
export class OpenElements {
  readonly sheets = new Sheets()
  private readonly stack: Open[] = []
  private tables = 0

  get setting(): Setting {
    return this.stack.at(-1)?.setting ?? PAGE
  }

  nearest(names: RegExp): Open | undefined {
    return this.stack.findLast(({ name }) => names.test(name))
  }

  open(name: string, attributes: Attributes): Open {
    for (const [opened, ended, bounds] of IMPLIED_ENDS)
      if (opened.test(name)) this.endOutermost(ended, bounds)
    const classes = attributes.class?.split(/\s+/).filter(Boolean).slice(0, MOST_CLASSES) ?? []
    const tag = { name, id: attributes.id, classes }
    const look = {
      ...browserLookOf(tag, attributes),
      ...this.sheets.lookOf(tag, this.stack, attributes.style),
    }
    const isBlock = BLOCK.test(name) || look.display === 'block'
    const element = { ...tag, attributes, look, isBlock, cell: this.cellFor(name, attributes) }
    const open: Open = { ...element, setting: settingOf(element, this.setting) }
    if (name === 'ol') open.number = countIn(attributes.start, 1)
    if (name === 'table') open.grid = { table: this.tables++, row: -1, column: 0, covered: [] }
    this.stack.push(open)
    const inline = this.stack.filter((each) => !BLOCK.test(each.name))
    if (this.stack.length - inline.length > DEEPEST) throw tooDeep('HTML')
    if (inline.length > MOST_INLINE) this.stack.splice(this.stack.indexOf(inline[0]!), 1)
    return open
  }

  /** Gives the element that was closed, if one of that name was open. */
  close(name: string): Open | undefined {
    const at = this.stack.findLastIndex(
      (each) => each.name === name || (each.name === 'table' && BLOCK.test(name)),
    )
    if (this.stack[at]?.name !== name) return undefined
    const [closed, ...within] = this.stack.splice(at)
    if (closed!.isBlock || closed!.setting.isGone) return closed
    // Tags that overlap, as in <b><i></b></i>: the inner goes on without the outer.
    for (const each of within) this.stack.push({ ...each, setting: settingOf(each, this.setting) })
    return closed
  }

  private endOutermost(ended: RegExp, bounds: RegExp) {
    for (let at = this.stack.length - 1; at >= 0; at--) {
      const { name } = this.stack[at]!
      if (ended.test(name)) this.stack.length = at
      else if (bounds.test(name)) return
    }
  }

  private cellFor(name: string, { colspan, rowspan }: Attributes): Element['cell'] {
    const grid = /^t[rdh]$/.test(name) ? this.nearest(/^table$/)?.grid : undefined
    if (!grid) return undefined
    if (name === 'tr' || grid.row < 0) [grid.row, grid.column] = [grid.row + 1, 0]
    if (name === 'tr') return undefined
    while ((grid.covered[grid.column] ?? -1) >= grid.row) grid.column++
    const { table, row, column } = grid
    grid.column += countIn(colspan, 1) || 1
    for (let each = column; each < Math.min(grid.column, MOST_COLUMNS); each++)
      grid.covered[each] = row + countIn(rowspan, 1) - 1
    return [table, row, column]
  }
}
