import { boundsOf, type Polygon } from '../../geometry/polygon'
import { furnitureCalled } from '../../show/furniture'
import type { Sides, StageSet } from '../../show/set'
import { joined } from '../grammar/areas'
import type { Thing } from '../grammar/term'
import type { Telling } from '../search/events'
import type { ReadScene } from '../search/steps'
import { INDOORS, OUTDOORS } from '../words/things'
import { Inventory } from './inventory'
import { laidOut } from './layout'
import { type Mention, mentionsIn } from './mentions'
import { hung, Openings } from './openings'

/** A scene that has been read with no set, and its story. */
export interface Unstaged {
  title: string
  scene: ReadScene
  telling: Telling
}

/** Metres across and deep. A set takes the first that holds it. */
const SIZES: [number, number][] = [
  [10, 7],
  [11, 7.5],
  [12, 8],
  [14, 9],
  [18, 11],
]
const WINGS = ['DR', 'DL', 'UR', 'UL']
/** Fewer doors than this, in a play that describes none, are only some of its ways on. */
const TELLING_OF_DOORS = 3

function settingOf({ scene: { lines } }: Unstaged) {
  const first = lines.findIndex(({ line }) => line.kind === 'speech')
  return lines
    .slice(0, first < 0 ? 1 : first)
    .flatMap(({ directions }) => directions.map(({ direction }) => direction))
}

function isOutdoors(first: Unstaged): boolean {
  const text = `${first.title}. ${settingOf(first)[0]?.text.slice(0, 160) ?? ''}`
  const [out, within] = [OUTDOORS, INDOORS].map(
    (pattern) => pattern.exec(text)?.index ?? Infinity,
  ) as [number, number]
  return (
    out < within &&
    !/^\W{0,3}[- ](room|flat|house)/i.test(text.slice(out).replace(/^\w+/, '')) &&
    !(within - out < 40 && !/^(ext|outside|before|court)/i.test(text.slice(out)))
  )
}

function mentionsOf(scenes: Unstaged[]): Mention[] {
  const mentions = scenes.flatMap((each, index) => {
    const setting = settingOf(each)
    const directions = each.scene.lines.flatMap((line) =>
      line.directions.map(({ direction }) => direction),
    )
    const own = directions.flatMap((direction) =>
      mentionsIn(direction, setting.includes(direction)),
    )
    // A later scene describes the same things over again.
    return index === 0 ? own : own.map((mention) => Object.assign(mention, { isDescribed: false }))
  })
  const rank = ({ isDescribed, area, thing, relations }: Mention) =>
    isDescribed
      ? relations.length > 0 && /chair|stool/.test(thing.noun)
        ? 1
        : 0
      : /^[UD]./.test(area?.name ?? '')
        ? 2
        : area
          ? 3
          : 4
  return mentions.sort((a, b) => rank(a) - rank(b))
}

/** What people go to that the lexicon has no noun for, if the text has it more than once. */
function strangePieces(scenes: Unstaged[], visited: Thing[]): Thing[] {
  const described = new Set(
    scenes
      .flatMap(settingOf)
      .flatMap(({ terms }) => terms.map(({ thing }) => thing?.isNew && thing.noun)),
  )
  const counts = Map.groupBy(
    visited.filter(({ type }) => type === 'other'),
    ({ noun }) => noun,
  )
  return [...counts].flatMap(([noun, things]) =>
    described.has(noun) && !/^(wall|corner|audience|group|space|spot)/.test(noun)
      ? { ...things[0]!, type: 'piece' as const }
      : [],
  )
}

/** The set that some scenes describe and use. */
export function furnish(id: string, scenes: Unstaged[], sides: Sides): StageSet {
  const [mentions, events] = [mentionsOf(scenes), scenes.flatMap(({ telling }) => telling.events)]
  const [openings, inventory, outdoors] = [new Openings(), new Inventory(), isOutdoors(scenes[0]!)]
  const ways = events.flatMap(({ reading: { way, to, act } }) =>
    way && way.thing?.type !== 'door' && (way.thing ?? way.area)
      ? way
      : act === 'cross' && to?.thing?.type === 'place'
        ? { ...to, area: to.thing.area }
        : [],
  )
  // A kitchen has no door to the kitchen.
  const here = settingOf(scenes[0]!)[0]
    ?.terms.slice(0, 8)
    .find(({ thing }) => thing?.type === 'place')?.thing!.noun
  const leadsAway = (way: (typeof ways)[number]) => outdoors || way.thing?.noun !== here || !here
  const sided = ways.filter(({ thing, area }) => thing && area)
  for (const mention of mentions) {
    const hand = mention.leads && sided.find(({ thing }) => thing!.noun === mention.leads)?.area
    if (hand && !/[RLC]/.test(mention.area?.name ?? '')) mention.area = joined(mention.area, hand)
  }
  const said = Map.groupBy(
    [...mentions.filter(({ thing }) => thing.type === 'door'), ...ways],
    ({ area }) => area?.name,
  )
  for (const mention of mentions)
    if (mention.thing.type === 'door')
      openings.mention(mention, said.get(mention.area?.name)!.length)
    else inventory.mention(mention)
  const weight = ({ area, thing }: (typeof ways)[number]) =>
    area ? 100 * area.name.length + said.get(area.name)!.length + (thing ? 1000 : 0) : 0
  for (const way of ways.filter(leadsAway).toSorted((a, b) => weight(b) - weight(a)))
    openings.gone(way, said.get(way.area?.name)!.length, outdoors)

  const visited = events.flatMap(({ reading }) =>
    reading.act === 'turn' || reading.act === 'point'
      ? []
      : [reading.to?.thing ?? [], reading.from?.thing ?? []].flat(),
  )
  for (const thing of strangePieces(scenes, visited))
    inventory.mention({ thing, relations: [], isDescribed: false })
  for (const { telling } of scenes) inventory.seat(telling)
  const items = inventory.needed(
    visited.filter(({ noun }) => furnitureCalled(noun)),
    outdoors,
  )

  const doors = mentions.filter(({ thing }) => thing.type === 'door' && thing.noun !== 'window')
  const isOpen = outdoors
    ? openings.all.filter(({ sort }) => sort !== 'window').length < 2
    : !doors.some(({ isDescribed }) => isDescribed) && doors.length + ways.length < TELLING_OF_DOORS
  if (!isOpen) openings.ensureWayIn()
  for (const [width, depth] of SIZES) {
    const floor: Polygon = [
      [-width / 2, 0],
      [width / 2, 0],
      [width / 2, depth],
      [-width / 2, depth],
    ]
    const placed = hung(
      openings.all,
      boundsOf(floor),
      isOpen ? WINGS : [],
      items.flatMap(({ area, furniture }) =>
        area && (furniture.wall ?? area.isAtBack) ? area : [],
      ),
    )
    const pieces = laidOut(
      items,
      new Map([...placed].map(([opening, door]) => [door, opening.mentions])),
      boundsOf(floor),
      width === SIZES.at(-1)![0],
    )
    if (pieces)
      return {
        id,
        audience: 'proscenium',
        floor,
        pieces,
        doors: [...placed.values()],
        marks: [],
        props: [],
        sides,
      }
  }
  throw new Error('the largest stage takes what fits')
}
