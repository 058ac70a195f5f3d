// Sorts of opening, and places that are reached by the same one.
import type { Door } from '../../show/set'

export type DoorKind = 'door' | 'window' | 'arch' | 'stairs' | 'trap' | 'gate'

export function doorKindOf(name: string, kind?: Door['kind']): DoorKind {
  if (/window|casement/.test(name)) return 'window'
  if (/stair/.test(name) && !/door/.test(name)) return 'stairs'
  if (/trap/.test(name)) return 'trap'
  if (/gate/.test(name)) return 'gate'
  return /\barch|opening|wing/.test(name) || (kind === 'wing' && !/entrance/.test(name))
    ? 'arch'
    : 'door'
}

/** The first is the way that callers come. */
const ROUTES = [
  'hall hallway vestibule lobby passage passageway corridor landing street road lane front outer outside porch downstairs',
  'garden back lawn terrace verandah veranda piazza orchard park balcony yard courtyard window',
  'bedroom bedchamber chamber bed upstairs attic stairs inner',
  'kitchen scullery pantry',
  'cellar trap',
  'study library',
  'inner next adjoining other room house',
].map((route) => new Set(route.split(' ')))

const routesOf = (place: string) => ROUTES.filter((route) => route.has(place.replace(/ room$/, '')))

export const samePlace = (one: string, other: string) =>
  one === other || routesOf(one).some((route) => routesOf(other).includes(route))

export const isWayIn = (place: string) => routesOf(place).includes(ROUTES[0]!)

export const placeBehind = ({ leads, name }: Door) =>
  leads ?? name.toLowerCase().replace(/ (door|exit|entrance)$/, '')

/** Whoever goes into one of these can only come out again. */
export const isDeadEnd = (place: string) =>
  /\b(closet|cupboard|larder|pantry|cellar|attic|bathroom|bed ?room|bedchamber|balcony|trap)\b/.test(
    place,
  )
