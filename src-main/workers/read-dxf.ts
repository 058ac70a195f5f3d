import { type Entity, type Parsed, parseString, toPolylines } from 'dxf'
import type { Point } from '#core/geometry/point'
import type { Drawing, Shape } from '#core/import/drawing/drawing'
import { BadInput } from '#core/show/bad-input'
import { FOOT } from '#core/show/units'
import { decodeText } from './decode'

const LARGEST = 30 * 2 ** 20
/** Once every block has been put in its places. */
const MOST_LINES = 100_000
const EXPORT_AGAIN = 'Ask the designer to save the ground plan alone, as a text (ASCII) DXF.'

/** By the value of $INSUNITS. */
const UNITS: Record<number, number> = {
  1: FOOT / 12,
  2: FOOT,
  4: 0.001,
  5: 0.01,
  6: 1,
  10: 3 * FOOT,
  14: 0.1,
}
const DRAWN = new Set([
  'LINE',
  'LWPOLYLINE',
  'POLYLINE',
  'ARC',
  'CIRCLE',
  'ELLIPSE',
  'SPLINE',
  'INSERT',
])
const WRITTEN = new Set(['TEXT', 'MTEXT'])
/** These are parts of the entity before them. */
const PARTS = new Set(['VERTEX', 'SEQEND', 'ATTRIB'])

/** From the text, since the library passes over in silence whatever it does not know. */
function kindsIn(rows: string[]): string[] {
  const start = rows.findIndex((row, at) => row === 'ENTITIES' && rows[at - 2] === 'SECTION')
  const kinds =
    start < 0
      ? []
      : rows.filter((_, at) => at > start && (at - start) % 2 === 0 && rows[at - 1] === '0')
  if (!kinds.includes('ENDSEC'))
    throw new BadInput(`it is cut short, damaged or not a DXF. ${EXPORT_AGAIN}`)
  return kinds.slice(0, kinds.indexOf('ENDSEC')).filter((kind) => !PARTS.has(kind))
}

/** Before the library, which would follow blocks within blocks for ever. */
function checkBlocks({ blocks, entities }: Parsed) {
  const [byName, sizes] = [
    new Map(blocks.map((block) => [block.name, block])),
    new Map<string, number>(),
  ]
  const sizeOf = (some: Entity[], depth: number): number =>
    some.reduce((sum, { type, block = '', rowCount = 1, columnCount = 1 }) => {
      if (type !== 'INSERT') return sum + 1
      if (!sizes.has(block))
        sizes.set(
          block,
          depth > 20 ? Infinity : 1 + sizeOf(byName.get(block)?.entities ?? [], depth + 1),
        )
      return sum + sizes.get(block)! * Math.max(1, rowCount) * Math.max(1, columnCount)
    }, 0)
  if (!(sizeOf(entities, 0) <= MOST_LINES))
    throw new BadInput(
      `it has more than ${MOST_LINES.toLocaleString('en')} lines, or a block within itself. ${EXPORT_AGAIN}`,
    )
}

function parsedFrom(text: string): Parsed {
  try {
    return parseString(text)
  } catch {
    throw new BadInput(`it is damaged. ${EXPORT_AGAIN}`)
  }
}

function linesOf(entity: Entity, parsed: Parsed): Point[][] {
  try {
    return toPolylines({ ...parsed, entities: [entity] })
      .polylines.map(({ vertices }) => vertices)
      .filter((line) => line.length > 1 && line.flat().every(Number.isFinite))
  } catch {
    // One bad spline is no reason to refuse a plan. It is counted as unused.
    return []
  }
}

/** Without the codes for its font, size and breaks. */
const plainly = (text: string) =>
  text
    .replace(/\\[ACFHQTWacfhpqtw][^;]*;|\\[LlOoKk]|[{}]/g, '')
    .replace(/\\P|\s+/g, ' ')
    .trim()

export function readDxf(bytes: Uint8Array): Drawing {
  if (bytes.length > LARGEST)
    throw new BadInput(`it is larger than ${LARGEST / 2 ** 20} MB. ${EXPORT_AGAIN}`)
  const opening = Buffer.from(bytes.subarray(0, 18)).toString('latin1')
  if (/^(AutoCAD Binary DXF|AC10\d\d)/.test(opening))
    throw new BadInput(
      `it is ${opening.startsWith('AC') ? 'a DWG' : 'a binary DXF'}. ${EXPORT_AGAIN}`,
    )
  const rows = decodeText(bytes)
    .split(/\r\n?|\n/)
    .map((row) => row.trim())
  const [kinds, parsed] = [kindsIn(rows), parsedFrom(rows.join('\n'))]
  checkBlocks(parsed)
  const unused = kinds
    .filter((kind) => !DRAWN.has(kind) && !WRITTEN.has(kind))
    .map((kind) => kind.toLowerCase())
  const shapes = parsed.entities.flatMap((entity): (Shape & { layer: string })[] => {
    if (!DRAWN.has(entity.type)) return []
    const lines = entity.paperSpace ? [] : linesOf(entity, parsed)
    if (lines.length === 0)
      unused.push(entity.paperSpace ? 'on the sheet’s border' : entity.type.toLowerCase())
    return lines.length > 0 ? [{ lines, name: entity.block, layer: String(entity.layer ?? 0) }] : []
  })
  if (shapes.length === 0) throw new BadInput(`it has no lines, arcs or polylines. ${EXPORT_AGAIN}`)
  return {
    unit: UNITS[parsed.header.insUnits ?? 0],
    layers: [...Map.groupBy(shapes, ({ layer }) => layer)].map(([name, own]) => ({
      name,
      shapes: own,
    })),
    words: parsed.entities
      .filter(({ type, string, paperSpace }) => WRITTEN.has(type) && string && !paperSpace)
      .map(({ string, x = 0, y = 0 }) => ({ text: plainly(String(string)), at: [x, y] })),
    unused: Object.fromEntries(
      [...Map.groupBy(unused, (kind) => kind)].map(([kind, all]) => [kind, all.length]),
    ),
  }
}
