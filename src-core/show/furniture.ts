import catalogue from '../../assets/furniture.json'
import type { Piece } from './set'

export interface Furniture {
  kind: string
  /** What a script may call it. */
  nouns: string[]
  size: [width: number, depth: number, height: number]
  use: Piece['use']
  /** The area where it stands when the script does not say. */
  home: string
  /** Whether it stands against a wall. */
  wall?: boolean
}

export const FURNITURE = catalogue as Furniture[]

/** Metres, until the director says otherwise. */
export const WALL = { thickness: 0.12, height: 2.4 }
export const PLATFORM_HEIGHT = 0.3

const BY_NOUN = new Map(
  FURNITURE.flatMap((item) => [item.kind, ...item.nouns].map((noun) => [noun, item] as const)),
)

/** What a name such as "second writing-table" is a kind of. */
export function furnitureCalled(name: string): Furniture | undefined {
  const words = name.toLowerCase().match(/\p{L}+/gu) ?? []
  for (let end = words.length; end > 0; end--)
    for (let start = 0; start < end; start++) {
      const item = BY_NOUN.get(words.slice(start, end).join(' '))
      if (item) return item
    }
  return undefined
}
