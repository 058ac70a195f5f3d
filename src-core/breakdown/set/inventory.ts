// The furniture: one item for each that the text has, and a seat for everyone who must sit.
import { least } from '../../geometry/least'
import { type Furniture, furnitureCalled } from '../../show/furniture'
import { joined } from '../grammar/areas'
import { squareSide } from '../grammar/path'
import type { Area, Thing } from '../grammar/term'
import { SEATED } from '../search/chain'
import type { Telling } from '../search/events'
import { SHAPES } from '../words/things'
import type { Mention } from './mentions'

export type Side = NonNullable<ReturnType<typeof squareSide>>

export interface Item {
  noun: string
  furniture: Furniture
  area?: Area
  mentions: Mention[]
  /** The sides of it at which a chair is drawn up. */
  chairs: Side[]
}

const ONE_TO_A_ROOM = /^(fireplace|stove|piano|grand piano|sink|counter)$/
const ALIKE = [/^(arm)?chair$/, /table|desk/, /sofa|chaise/, /piano/]
/** These are worth floor only if someone goes to them. */
const FITTINGS =
  /^(mirror|clock|shelf|shelves|rack|palm|bust|statue|telephone|radiator|fender|hassock|footstool)$/
/** Nobody calls these by another noun of their kind. */
const OF_ITS_OWN =
  /^(ottoman|settle|dressing table|card table|sewing machine|ironing board|window seat|club fender)$/
const AMBIGUOUS = /^(bar|safe|settle|chest|trunk|press|range|form|stone|lounge|wheel)$/
const TAKES_CHAIRS = /table|desk|counter|piano|wheel|easel/
const MOST_OF_A_KIND = 8

const handOf = (area?: Area) =>
  /[RL]/.exec(area?.name ?? '')?.[0] ?? (area?.name.includes('C') ? 'C' : '')
const rowOf = (area?: Area) => /^[UD]/.exec(area?.name ?? '')?.[0] ?? ''

function disagreement(one?: Area, other?: Area): number {
  const differ = (a: string, b: string, much: number) => (a === b ? 0 : a && b ? much : 0.3)
  const isCentral =
    !!one?.name.includes('C') &&
    !!other?.name.includes('C') &&
    [one, other].some((area) => handOf(area) === 'C')
  return (
    differ(handOf(one), handOf(other), isCentral ? 0.9 : 2) + differ(rowOf(one), rowOf(other), 1.5)
  )
}

export const shapeOf = ({ noun, adjectives = [] }: Thing) =>
  [...adjectives, ...noun.split(' ')].find((word) => SHAPES.has(word))?.replace('circular', 'round')

function furnitureFor({ noun, adjectives = [] }: Thing): Furniture {
  const shape = adjectives
    .find((word) => /^(round|circular|grand)$/.test(word))
    ?.replace('circular', 'round')
  return furnitureCalled(shape ? `${shape} ${noun}` : noun) ?? furnitureCalled('pedestal')!
}

export class Inventory {
  readonly items: Item[] = []

  /** The item that some words mean, if there is one yet. */
  meant(thing: Thing, area = thing.area, among = this.items): Item | undefined {
    const { kind } = furnitureFor(thing)
    const like = ALIKE.find((kinds) => kinds.test(kind))
    const costOf = (item: Item) => {
      const isKind = item.furniture.kind === kind
      const isGeneral =
        /^(chair|table|seat|piano)$/.test(thing.noun) || /^(table|piano)$/.test(item.noun)
      const byNoun =
        item.noun === thing.noun || item.noun.startsWith(`${thing.noun} of `)
          ? 0
          : thing.noun === 'seat' && item.furniture.use === 'seat'
            ? 0.4
            : isKind
              ? /cabinet|pedestal|well/.test(kind) ||
                (!isGeneral && [item.noun, thing.noun].some((noun) => OF_ITS_OWN.test(noun)))
                ? 3
                : 0.3
              : like?.test(item.furniture.kind) && isGeneral
                ? 0.5
                : 3
      const shapes = [
        shapeOf(thing),
        item.mentions.map((each) => shapeOf(each.thing)).find(Boolean),
      ]
      const byShape = shapes.includes(undefined) ? 0 : shapes[0] === shapes[1] ? -0.6 : 3
      return (
        byNoun + byShape + (ONE_TO_A_ROOM.test(kind) && isKind ? 0 : disagreement(item.area, area))
      )
    }
    const best = least(among, costOf)
    return best && costOf(best) < 1.45 ? best : undefined
  }

  private add(thing: Thing, area: Area | undefined, mentions: Mention[]): Item {
    const noun =
      thing.noun === 'seat'
        ? 'chair'
        : /^(fire|grate|fireside|chimney|fender|hearth ?rug)$/.test(thing.noun)
          ? 'fireplace'
          : thing.noun.replace('arm chair', 'armchair')
    this.items.push({ noun, furniture: furnitureFor(thing), area, mentions, chairs: [] })
    return this.items.at(-1)!
  }

  mention(mention: Mention) {
    const { thing, area, isDescribed, relations } = mention
    const { kind } = furnitureFor(thing)
    const host =
      kind === 'chair' || kind === 'stool'
        ? relations.find(({ to }) => TAKES_CHAIRS.test(furnitureCalled(to.thing.noun)?.kind ?? ''))
        : undefined
    const count =
      thing.isPlural && !/shel|drawers/.test(thing.noun)
        ? Math.min(thing.count ?? 2, MOST_OF_A_KIND)
        : 1
    const table =
      host &&
      (this.items.find(({ mentions }) => mentions.includes(host.to)) ?? this.meant(host.to.thing))
    if (table) return this.drawUp(table, count, host.side)
    if (
      kind === 'chair' &&
      !isDescribed &&
      !area &&
      this.items.some(({ chairs }) => chairs.length > 0)
    )
      return
    const isAnother =
      isDescribed && (thing.isNew || !!area || thing.isPlural) && !ONE_TO_A_ROOM.test(kind)
    const known = this.meant(
      thing,
      area,
      this.items.filter(
        ({ mentions, furniture }) =>
          !isAnother || (furniture.kind === kind && mentions.every((each) => !each.isDescribed)),
      ),
    )
    if (!known)
      for (let made = 0; made < (isDescribed ? count : 1); made++) this.add(thing, area, [mention])
    else {
      known.mentions.push(mention)
      if (area && disagreement(known.area, area) < 0.7)
        known.area = known.area ? joined(area, known.area) : area
    }
  }

  private drawUp(table: Item, count: number, side?: Side) {
    if (side && !table.chairs.includes(side)) table.chairs.push(side)
    const isTable = /table/.test(table.furniture.kind)
    const inner: Side = handOf(table.area) === 'L' ? 'right' : 'left'
    const outer: Side = inner === 'left' ? 'right' : 'left'
    const order: Side[] = table.furniture.wall
      ? ['below']
      : isTable
        ? [inner, outer, 'above', 'above', 'below', 'below', 'above', 'below']
        : ['above', 'above', inner, outer]
    for (const side of table.chairs) if (order.includes(side)) order.splice(order.indexOf(side), 1)
    table.chairs.push(...order.slice(0, Math.max(0, count - table.chairs.length)))
  }

  /** Adds whatever the story's sitters lack. */
  seat({ opening, events }: Telling) {
    const sitters = new Map<string, Item | undefined>(
      [...opening].flatMap(([who, state]) => (state === SEATED ? [[who, undefined] as const] : [])),
    )
    let most = sitters.size
    for (const { who, to, reading } of events) {
      if (to !== SEATED || reading.to?.how === 'floor') sitters.delete(who)
      else if (!sitters.has(who) || reading.to?.thing) {
        const where = [reading.to, reading.to?.beside].find(
          (each) =>
            each?.thing?.type === 'piece' && TAKES_CHAIRS.test(furnitureFor(each.thing).kind),
        )
        const isSitting =
          reading.act === 'sit' ||
          reading.act === 'play' ||
          (reading.act === 'be' && !sitters.get(who))
        const table = where && isSitting ? this.meant(where.thing!) : undefined
        sitters.set(who, table ?? (isSitting ? undefined : sitters.get(who)))
        if (table)
          this.drawUp(
            table,
            [...sitters.values()].filter((each) => each === table).length,
            squareSide(where!.side),
          )
      }
      most = Math.max(most, sitters.size)
    }
    const places = ({ furniture: { use, size, kind }, chairs }: Item) =>
      chairs.length + (use !== 'seat' || kind === 'bed' ? 0 : size[0] > 1.5 ? 2 : 1)
    const lack = () => most - this.items.reduce((sum, item) => sum + places(item), 0)
    const table = this.items.find(({ furniture }) => /table/.test(furniture.kind))
    if (table && lack() > 0) this.drawUp(table, Math.min(3, table.chairs.length + lack()))
    while (lack() > 0) this.add({ type: 'piece', noun: 'chair' }, undefined, [])
  }

  /** Without the fittings that nobody goes to, and what is only seen from indoors or is not furniture at all. */
  needed(visited: Thing[], isOutdoors: boolean): Item[] {
    const used = new Set(visited.map((thing) => this.meant(thing)))
    const isDoubtful = ({ noun, mentions, furniture }: Item) =>
      FITTINGS.test(noun) ||
      (!isOutdoors && /^(tree|hedge|rock|well|grave)$/.test(furniture.kind)) ||
      (AMBIGUOUS.test(noun) && !mentions.some(({ isDescribed }) => isDescribed))
    return this.items.filter((item) => used.has(item) || !isDoubtful(item))
  }
}
