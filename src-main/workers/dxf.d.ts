/** As much of the package as is used. It has no types of its own. */
declare module 'dxf' {
  export interface Entity {
    type: string
    layer?: string
    paperSpace?: number
    block?: string
    rowCount?: number
    columnCount?: number
    string?: string
    x?: number
    y?: number
  }

  export interface Parsed {
    header: { insUnits?: number }
    blocks: { name: string; entities: Entity[] }[]
    entities: Entity[]
  }

  export function parseString(text: string): Parsed
  export function toPolylines(parsed: Parsed): { polylines: { vertices: [number, number][] }[] }
}
