// The doors, windows and other ways on: one for each that the text has, however it is spoken of.
import { least } from '../../geometry/least'
import { distance, type Point, roundedPoint } from '../../geometry/point'
import type { Bounds } from '../../geometry/polygon'
import { atShares, middleOfArea } from '../../show/areas'
import { freshName } from '../../show/edits/lists'
import type { Door } from '../../show/set'
import { joined } from '../grammar/areas'
import type { Where } from '../grammar/path'
import type { Area } from '../grammar/term'
import { type DoorKind, doorKindOf, isWayIn, samePlace } from '../words/places'
import { LOOKS_OF_DOORS } from '../words/things'
import type { Mention } from './mentions'

export interface Opening {
  sort: DoorKind
  noun: string
  area?: Area
  leads?: string
  /** As in "the curtained door". */
  look?: string
  mentions: Mention[]
  /** Whether only a going has told of it. */
  isImplied?: boolean
}

const rowOf = ({ name }: Area) => /^[UD]/.exec(name)?.[0] ?? ''
const handOf = ({ name }: Area) => /[RL]/.exec(name)?.[0] ?? (name.includes('C') ? 'C' : '')
const isAtBack = (area: Area) => !!area.isAtBack || area.name.includes('C') || !handOf(area)

/** How ill two areas agree as the place of one opening. From 2 up they do not. */
function disagreement(one: Area | undefined, other: Area | undefined): number {
  if (!one || !other) return 0.5
  const [hands, rows] = [[one, other].map(handOf), [one, other].map(rowOf)] as [string[], string[]]
  if (hands[0] && hands[1] && hands[0] !== hands[1])
    return hands.includes('C') && isAtBack(one) && isAtBack(other) ? 1.8 : 3
  if (isAtBack(one) !== isAtBack(other))
    return rows.includes('D') || !hands[0] || !hands[1]
      ? 3
      : rows[0] === 'U' && rows[1] === 'U'
        ? 0.6
        : 1.5
  return isAtBack(one) || rows[0] === rows[1]
    ? 0
    : rows[0] && rows[1]
      ? 3
      : rows.includes('U')
        ? 1
        : 0.7
}

export class Openings {
  readonly all: Opening[] = []

  private closest(area: Area | undefined, fits: (opening: Opening) => boolean, most: number) {
    const best = least(this.all.filter(fits), (opening) => disagreement(opening.area, area))
    return best && disagreement(best.area, area) < most ? best : undefined
  }

  private add(opening: Opening): Opening {
    this.all.push(opening)
    return opening
  }

  mention(mention: Mention, timesSaid: number) {
    const { thing, area, leads, isDescribed } = mention
    const sort = doorKindOf(thing.noun)
    const isVague = sort === 'door' && (thing.noun !== 'door' || (!isDescribed && !!area))
    const isAlike = (opening: Opening) =>
      opening.sort === sort ||
      (isVague && opening.sort !== 'window') ||
      (sort === 'gate' && opening.sort === 'arch')
    const look =
      sort === 'door' ? thing.adjectives?.find((word) => LOOKS_OF_DOORS.has(word)) : undefined
    const byLook =
      look &&
      this.all.find((opening) => opening.look === look && disagreement(opening.area, area) < 2)
    const isFree = (opening: Opening) =>
      (!leads || !opening.leads || samePlace(leads, opening.leads)) && !(look && opening.look)
    const isAnother = isDescribed && (thing.isNew || !!area)
    const byPlace =
      leads &&
      this.all.find(
        (opening) =>
          (isAlike(opening) || (!isDescribed && opening.noun === 'french window')) &&
          opening.leads === leads &&
          disagreement(opening.area, area) < 2,
      )
    const known =
      byPlace ||
      byLook ||
      this.closest(
        area,
        (opening) =>
          isAlike(opening) &&
          isFree(opening) &&
          !(
            isAnother &&
            opening.mentions.some((each) => each.isDescribed) &&
            (thing.isNew || !!opening.area)
          ) &&
          !(leads && !area && !opening.leads && !isWayIn(leads) && this.ways.length < 2),
        isDescribed ? 0.6 : timesSaid > 1 && !thing.area?.isInWords ? 1.4 : 2,
      ) ||
      (area && !isDescribed
        ? this.closest(
            area,
            (opening) => isAlike(opening) && opening.mentions.some((each) => each.isDescribed),
            1.6,
          )
        : undefined)
    if (known) {
      known.mentions.push(mention)
      known.leads ??= leads
      known.look ??= look
      if (area && (!known.area || (!handOf(known.area) && isAtBack(area))))
        known.area = joined(known.area, area)
      return
    }
    const noun =
      sort === 'window' && thing.adjectives?.includes('french') ? 'french window' : thing.noun
    const count =
      isDescribed && thing.isPlural && sort === 'window' && noun === 'window'
        ? (thing.count ?? 1)
        : isDescribed && sort === 'door' && !area
          ? (thing.count ?? 1)
          : 1
    for (let made = 0; made < Math.min(count, 4); made++)
      this.add({ sort, noun, area, leads, look, mentions: [mention] })
  }

  private get ways() {
    return this.all.filter(({ sort, noun }) => sort !== 'window' || noun !== 'window')
  }

  /** A way by which someone comes or goes, where no door is named for it. */
  gone({ thing, area }: Where, timesSaid: number, isOutdoors: boolean) {
    const place = thing?.type === 'place' ? thing.noun : undefined
    const isBehind = (opening: Opening) =>
      !!place &&
      (samePlace(place, opening.leads ?? '') ||
        (opening.sort !== 'door' && samePlace(place, opening.sort)))
    const own = place && this.all.find(({ leads }) => leads === place)
    if (
      this.all.some(
        (opening) => opening === own || (isBehind(opening) && disagreement(opening.area, area) < 2),
      )
    )
      return
    const { ways } = this
    if (
      !area &&
      (!place || /^(up|down)stairs$|^(house|room)$/.test(place) ? ways.length > 0 : false)
    )
      return
    const isSpare = (opening: Opening) =>
      !opening.leads &&
      (!!area ||
        isWayIn(place ?? '') ||
        ways.filter(({ leads }) => !leads || isWayIn(leads)).length > 1)
    const isDescribed = ({ mentions }: Opening) => mentions.some((each) => each.isDescribed)
    const known =
      this.closest(
        area,
        (opening) => ways.includes(opening) && (!place || isSpare(opening)),
        timesSaid > 1 ? 0.9 : 2,
      ) ??
      (area &&
        this.closest(
          area,
          (opening) => ways.includes(opening) && (isDescribed(opening) || !place),
          isOutdoors || (timesSaid > 2 && rowOf(area)) ? 1 : 1.9,
        )) ??
      (area &&
        this.closest(
          area,
          ({ sort }) => sort === 'window',
          ways.length > 0 && !isOutdoors ? 0.6 : 0,
        ))
    if (!known)
      return void this.add({
        sort: isOutdoors && !place ? 'arch' : 'door',
        noun: isOutdoors && !place ? 'wing' : 'door',
        area,
        leads: place,
        mentions: [],
        isImplied: true,
      })
    known.leads ??= place
    known.area ??= area
  }

  /** A room needs a door by which callers come. */
  ensureWayIn() {
    const { ways } = this
    const isInner = ({ leads, sort }: Opening) =>
      sort === 'window' ||
      sort === 'trap' ||
      (!!leads &&
        /room|study|kitchen|library|cellar|pantry|larder|scullery|nursery|office|closet|chamber|conservatory/.test(
          leads,
        ))
    if (
      ways.every(isInner) &&
      !ways.some(
        ({ leads, mentions }) =>
          ways.length > 1 && leads && mentions.some((each) => each.isDescribed),
      )
    )
      this.add({ sort: 'door', noun: 'door', leads: 'hall', mentions: [] })
  }
}

/** As shares of the stage. Those with no place of their own take them in this order. */
const SLOTS: Record<string, Point> = {
  ...{ UC: [0.5, 1], L: [1, 0.5], R: [0, 0.5], UL: [1, 0.82], UR: [0, 0.82] },
  ...{ DL: [1, 0.18], DR: [0, 0.18], ULC: [0.76, 1], URC: [0.24, 1] },
}
/** Metres between the middles of two openings. */
const APART = 1.5

function slotOf(area: Area): string {
  const hand = handOf(area)
  return isAtBack(area) ? (hand === 'R' || hand === 'L' ? `U${hand}C` : 'UC') : area.name
}

function nameOf(
  { sort, noun, leads, look, mentions }: Opening,
  slot: string,
  isOnly: boolean,
): string {
  const place = leads?.replace(/^room$/, 'inner room')
  if (sort === 'stairs') return isOnly ? 'stairs' : `stairs ${slot}`
  if (
    look &&
    mentions.some(({ isDescribed, thing }) => !isDescribed && thing.adjectives?.includes(look))
  )
    return `${look} door`
  if (sort === 'door')
    return place ? `${place} door` : `${noun === 'entrance' ? noun : 'door'} ${slot}`
  const word =
    sort === 'trap' ? 'trap' : noun.replace(/^casement$/, 'window').replace(/^arch$/, 'archway')
  return isOnly && noun !== 'wing' ? word : `${word} ${slot}`
}

/** Each opening as a door in the walls, or for a trap, in the floor. `wings` are added where they fit, and one with no place of its own keeps out of those that are `furnished`. */
export function hung(
  openings: Opening[],
  stage: Bounds,
  wings: string[],
  furnished: Area[],
): Map<Opening, Door> {
  const doors = new Map<Opening, Door>()
  const isClear = (at: Point) => [...doors.values()].every((door) => distance(door.at, at) >= APART)
  const along = Array.from({ length: 17 }, (_, step) => 0.1 + step * 0.05)
  const places: Point[] = along.flatMap((share): Point[] => [
    [share, 1],
    [0, share + 0.03],
    [1, share + 0.03],
  ])
  const put = (opening: Opening, wanted: Point) => {
    const home = atShares(wanted, stage)
    const isSameWall = ([x, y]: Point) => (wanted[1] === 1 ? y === 1 : x === wanted[0] && y < 1)
    const costOf = (place: Point) =>
      distance(atShares(place, stage), home) + (isSameWall(place) ? 0 : 3) - 0.01 * place[1]
    const place = least(
      [wanted, ...places].filter((each) => isClear(atShares(each, stage))),
      costOf,
    )
    if (!place) return
    const at =
      opening.sort === 'trap'
        ? middleOfArea(opening.area?.name || 'C', stage)
        : atShares(place, stage)
    const slot = least(Object.keys(SLOTS), (name) => distance(atShares(SLOTS[name]!, stage), at))!
    const isOnly = openings.filter(({ sort }) => sort === opening.sort).length === 1
    const name = freshName(
      nameOf(opening, slot, isOnly),
      [...doors.values()].map((door) => door.name),
    )
    const kind =
      opening.sort === 'window'
        ? 'window'
        : opening.sort === 'arch' || opening.sort === 'stairs'
          ? 'wing'
          : 'door'
    doors.set(opening, {
      name,
      at: roundedPoint(at),
      kind,
      ...(opening.leads && { leads: opening.leads }),
    })
  }
  const rank = ({ area, sort }: Opening) =>
    !area ? 3 : rowOf(area) && handOf(area) ? 0 : sort === 'window' ? 2 : 1
  for (const opening of openings.toSorted((a, b) => rank(a) - rank(b))) {
    const [relation] = opening.mentions.flatMap(({ relations }) => relations)
    const neighbour = openings.find(({ mentions }) =>
      mentions.includes(relation?.to as Mention),
    )?.area
    const area =
      opening.area ??
      (neighbour && {
        ...neighbour,
        name: (relation!.side === 'below' ? 'D' : 'U') + handOf(neighbour),
      })
    const taken = furnished.map((each) => SLOTS[slotOf(each)])
    const free =
      Object.values(SLOTS).find(
        (slot) => isClear(atShares(slot, stage)) && !taken.includes(slot),
      ) ?? SLOTS.UC!
    put(opening, area ? (SLOTS[slotOf(area)] ?? free) : free)
  }
  for (const wing of wings)
    if (isClear(atShares(SLOTS[wing]!, stage)))
      put({ sort: 'arch', noun: 'wing', mentions: [] }, SLOTS[wing]!)
  return doors
}
