// Whether a going is an entrance, an exit or a cross. The words often allow two, and the story chooses.
import { furnitureCalled } from '../../show/furniture'
import { isAdverb } from '../words/small-words'
import type { Journey } from '../words/verbs'
import type { Clause } from './clause'
import { isPlaced, type Path, type Where } from './path'
import type { Reading } from './statement'
import { PACE } from '../../show/units'
import { someone } from './said'

/** Verbs of going that are as often done to a thing. */
const HANDLES = /^(tear|fling|slip|get|break|work|swing|whisk|pop|sweep|stamp|dash|slide|shuffle)$/
/** Whoever goes out to one of these may still be seen. */
const IN_VIEW = /^(balcony|terrace|verandah?|porch|piazza|landing|conservatory)$/

const isOff = (where?: Where) => where?.thing?.type === 'place' || where?.thing?.type === 'door'

/** The door of an entrance or an exit, as far as the words give it. */
function wayOf({ way, from, to, particles }: Path, act: 'enter' | 'exit'): Where {
  const near = act === 'enter' ? from : undefined
  const place = [near, to].find((where) => where?.thing?.type === 'place')?.thing
  const door = way ?? [near, to].find((where) => where?.thing?.type === 'door')?.thing
  const isMark = act === 'enter' && /^(to|towards?)$/.test(to.by ?? '')
  const area = door?.area ?? place?.area ?? near?.area ?? (isMark ? undefined : to.area)
  const level = ['upstairs', 'downstairs'].find((word) => particles.has(word))
  if (door)
    return { thing: { ...door, leads: door.leads ?? place?.noun, owner: place?.owner }, area }
  return {
    thing:
      place ??
      (level
        ? {
            type: 'place',
            noun: act === 'exit' ? level : level === 'upstairs' ? 'downstairs' : 'upstairs',
          }
        : undefined),
    area,
  }
}

export const leaving = (path: Path, sign: string): Reading => ({
  act: 'exit',
  sign,
  way: wayOf(path, 'exit'),
})

export function entering(path: Path, sign: string): Reading {
  const { to } = path
  const isMark = /^(to|towards?)$/.test(to.by ?? '') && !isOff(to)
  return { act: 'enter', sign, way: wayOf(path, 'enter'), to: isMark ? to : undefined }
}

export function crossing({ to, way, particles, from }: Path, sign = 'cross'): Reading {
  const row = particles.has('up')
    ? 'U'
    : particles.has('down') || particles.has('forward')
      ? 'D'
      : ''
  if (isPlaced(to)) return { act: 'cross', sign, to }
  if (way) return { act: 'cross', sign, to: { thing: way } }
  if (particles.has('away') || (from?.person && !row))
    return { act: 'cross', sign, to: { ...from, side: undefined }, isAway: true }
  return { act: 'cross', sign, to: row ? { area: { name: row } } : {} }
}

/** "Goes" and the verbs of manner are alike, but that "comes" is towards us and "goes" is away. */
function byPath(journey: Journey, path: Path & { isStealing?: boolean }): Reading[] {
  const { particles, to, from, way, room } = path
  const [comes, goes] = [journey === 'come', journey === 'go']
  const [enter, exit] = [
    (sign: string) => entering(path, sign),
    (sign: string) => leaving(path, sign),
  ]
  const cross = crossing(path, 'cross instead')
  const either = (sign: string) =>
    comes
      ? [enter(sign), exit('wrong way')]
      : goes
        ? [exit(sign), enter('wrong way')]
        : [exit(sign), enter(sign)]
  const isOnStage = (where?: Where) =>
    !!where &&
    !isOff(where) &&
    !!(where.person ?? where.mark ?? (where.thing?.type === 'piece' || undefined))
  if (room === 'from' || room === 'out of') return [exit('plain')]
  if (room === 'into' || room === 'in')
    return [enter('likely'), cross, ...(comes ? [] : [exit('possible')])]
  if (isOff(from) && (from!.thing!.type === 'place' || from!.by === 'out of'))
    return from!.thing!.type === 'door' ||
      (/^(house|shop|office)$/.test(from!.thing!.noun) && !comes)
      ? either('likely')
      : [enter('likely'), cross]
  if (from?.side && !isOff(from)) return [crossing(path), enter('wrong way')]
  if (
    (particles.has('out') ||
      particles.has('off') ||
      particles.has('offstage') ||
      particles.has('outside')) &&
    !isOnStage(from)
  )
    return isOnStage(to) && to.by !== 'after'
      ? [cross]
      : comes
        ? [enter('likely'), cross]
        : IN_VIEW.test(to.thing?.noun ?? '')
          ? [exit('likely'), cross]
          : to.by === 'to' && to.area?.name === 'C' && !goes
            ? [crossing(path), exit('possible')]
            : goes || !from
              ? [exit('plain')]
              : [exit('plain'), enter('wrong way')]
  if (
    particles.has('in') ||
    particles.has('on') ||
    particles.has('inside') ||
    particles.has('indoors')
  )
    return goes
      ? either('likely')
      : [
          enter(comes && !isOnStage(to) ? 'plain' : 'likely'),
          ...(!comes ? [cross, exit('wrong way')] : isPlaced(to) ? [cross] : []),
        ]
  if (to.thing?.type === 'place')
    return /^(into|onto|in|on)$/.test(to.by ?? '')
      ? [...either('likely'), cross]
      : [
          exit(goes && to.by === 'to' && !IN_VIEW.test(to.thing.noun) ? 'likely' : 'possible'),
          cross,
          enter('wrong way'),
        ]
  if (particles.has('upstairs') || particles.has('downstairs')) return [...either('likely'), cross]
  if (way && to.thing !== way)
    return [...either(/^stair/.test(way.noun) ? 'possible' : 'likely'), cross]
  if (way || (to.thing?.type === 'door' && to.by === 'into')) return [...either('possible'), cross]
  if (to.by === 'after') return [crossing(path), exit('possible')]
  if (to.thing?.type === 'door' && to.thing.noun !== 'window')
    return [crossing(path), comes ? enter('possible') : exit('at the door')]
  if (isOff(from)) return [crossing(path), enter('possible')]
  if (isPlaced(to)) return comes ? [crossing(path), enter('unlikely')] : [crossing(path)]
  if (particles.has('away'))
    return path.isStealing && !from ? [exit('likely'), cross] : [crossing(path), exit('possible')]
  if (comes)
    return [
      crossing(path),
      enter(particles.size === 0 || particles.has('back') ? 'likely' : 'unlikely'),
    ]
  return goes && particles.size === 0 && !room && !path.isDirected
    ? [exit('likely'), { act: 'nothing', sign: 'cross instead' }]
    : [crossing(path)]
}

/** Nothing where it is not a going here, as in "crosses his legs". */
function sensesOf(journey: Journey, path: Path, { rest, verb }: Clause): Reading[] | undefined {
  const { to, object, particles } = path
  const thing = object?.thing
  const [enter, exit] = [
    (sign: string) => entering(path, sign),
    (sign: string) => leaving(path, sign),
  ]
  const isBare =
    !isPlaced(to) && particles.size === 0 && !path.way && path.room === undefined && !path.from
  if (journey === 'enter')
    return thing?.type === 'place' || (to.by === 'into' && isOff(to))
      ? [exit('likely'), enter('possible')]
      : [enter('plain')]
  if (verb!.lemma === 'escape' && path.from?.person) return [crossing(path), exit('possible')]
  if (journey === 'exit')
    return to.side && to.thing?.type === 'piece'
      ? [{ act: 'hide', sign: 'plain', to }]
      : [exit('plain')]
  if (journey === 'appear') {
    if (isBare && rest.some(({ tag }) => tag === 'ADJ') && !rest[0]?.stop) return undefined
    const reading = enter('likely')
    return [
      isOff(to) || path.way ? { ...reading, to: reading.way } : reading,
      { act: 'be', sign: 'cross instead' },
    ]
  }
  if (journey === 'follow') {
    const cross: Reading = {
      act: 'cross',
      sign: isPlaced(to) && to.by === 'to' ? 'cross' : 'cross instead',
      to: { person: object?.person ?? { pronoun: 'one' }, ...(isPlaced(to) && to) },
    }
    if (particles.has('out') || particles.has('off') || to.by === 'into') return [exit('plain')]
    if (particles.has('in') || particles.has('on')) return [enter('likely'), exit('possible')]
    return object && !object.person ? undefined : [cross, exit('following'), enter('following')]
  }
  if (journey === 'approach') {
    const where = object ? { person: object.person, thing } : to
    if (object && !object.person && !/piece|door/.test(thing?.type ?? '')) return undefined
    return [
      { act: 'cross', sign: 'cross', to: isPlaced(where) ? where : { person: { pronoun: 'one' } } },
      enter('unlikely'),
    ]
  }
  if (journey === 'leave') {
    const away: Reading = {
      act: 'cross',
      sign: 'cross',
      to: { person: object?.person },
      isAway: true,
    }
    if (object?.person)
      return object.person.isPlural
        ? [exit('likely'), { ...away, sign: 'cross instead' }]
        : [away, exit('possible')]
    if (thing?.type === 'piece')
      return [{ act: 'cross', sign: 'cross', to: { thing }, isAway: true }]
    return object && thing?.type !== 'place'
      ? undefined
      : [exit(verb!.form === 'ing' && isBare ? 'possible' : 'plain')]
  }
  if (thing?.isFlight && to.thing === thing)
    return [
      crossing({ ...path, to: { thing, side: verb!.lemma === 'descend' ? 'below' : 'above' } }),
    ]
  if (thing?.type === 'door' && /^stair/.test(thing.noun))
    return byPath(/^descend/.test(verb!.lemma) ? 'come' : 'move', { ...path, way: thing, to: {} })
  if (
    object &&
    !(journey === 'cross' && object.person) &&
    !(verb!.lemma === 'x' && thing) &&
    !(/^(climb|mount)$/.test(verb!.lemma) && path.isDirected)
  )
    return undefined
  if (isBare && rest[0]?.tag === 'ADJ') return undefined
  if (
    to.by === 'into' &&
    to.thing?.type === 'piece' &&
    furnitureCalled(to.thing.noun)?.use === 'seat'
  )
    return [{ act: 'sit', sign: 'plain', to }]
  if (journey === 'return')
    return isOff(to) && to.thing!.type === 'place'
      ? [exit('likely'), enter('possible'), crossing(path, 'cross instead')]
      : isPlaced(to) && to.by === 'to'
        ? [crossing(path), enter('unlikely')]
        : [
            enter('likely'),
            {
              ...crossing(path, 'cross instead'),
              ...(isBare && { to: { person: { pronoun: 'one' as const } } }),
            },
          ]
  if (journey === 'retire') {
    if (isBare && !rest.some(({ word }) => /^(step|pace|little|few)/.test(word)))
      return [exit('likely'), { act: 'cross', sign: 'cross instead', to: { area: { name: 'U' } } }]
    return isOff(to) || path.way
      ? [exit('likely'), crossing(path, 'cross instead')]
      : [crossing(path), exit('unlikely')]
  }
  if (
    journey === 'back' &&
    !['out', 'off', 'on', 'in'].some((word) => particles.has(word)) &&
    !isOff(to)
  )
    return [
      isPlaced(to)
        ? crossing(path)
        : {
            act: 'cross',
            sign: 'cross',
            to: path.from ?? { person: { pronoun: 'one' } },
            isAway: true,
          },
    ]
  if (isBare && verb!.lemma === 'descend') return [exit('likely'), crossing(path, 'cross instead')]
  // Most verbs of manner are also gestures: "stamps", "jumps", "works".
  if (
    isBare &&
    journey === 'move' &&
    !/^(move|walk|stroll|wander|run|step|saunter)$/.test(verb!.lemma)
  )
    return verb!.lemma === 'flee' || verb!.lemma === 'fly'
      ? [exit('possible'), { act: 'be', sign: 'gesture' }]
      : undefined
  // "Flings off the blanket", and "the skirt, which he tears off".
  const [particle, next] = rest.filter(({ word }) => !isAdverb(word))
  const isShed = /^(off|on|out)$/.test(particle?.word ?? '') && HANDLES.test(verb!.lemma)
  if (
    isShed &&
    (next
      ? (next.owner ?? /prop|other|it/.test(next.thing?.type ?? ''))
      : /^(tear|fling|break|work)$/.test(verb!.lemma))
  )
    return undefined
  return byPath(journey, {
    ...path,
    isStealing: /^(go|slip|slide|steal|creep|sneak|slink|hurry|run|rush|flit|glide|scuttle)$/.test(
      verb!.lemma,
    ),
  })
}

/** Metres, for the verbs that say how far by themselves. */
const SHORT_WAYS = new Map(
  Object.entries({ step: PACE, ease: PACE, shift: PACE, edge: PACE, back: 2 * PACE, counter: 1 }),
)

/** How far a cross goes where only its direction is given. */
function metresOf(journey: Journey, { to, measures }: Path, { verb, rest }: Clause) {
  const isOnlyAWay = !to.mark && (/^towards?$/.test(to.by ?? '') || !(to.thing ?? to.person))
  const isSlight = rest.some(({ word, how }) => word === 'slightly' && !how)
  const isToAPlace = to.by === 'to' && !isSlight
  if (
    measures.metres ??
    (measures.how || !isOnlyAWay || isToAPlace || /C/.test(to.area?.name ?? ''))
  )
    return measures.metres
  return isSlight ? PACE : (SHORT_WAYS.get(verb!.lemma) ?? (journey === 'back' ? PACE : undefined))
}

/** What a verb of going may mean. */
export function journeyOf(journey: Journey, path: Path, clause: Clause): Reading[] | undefined {
  const { measures, particles, to, from } = path
  const isCounter = clause.verb!.lemma === 'counter'
  const own = {
    ...measures,
    metres: metresOf(journey, path, clause),
    how: isCounter ? ('counter' as const) : measures.how,
  }
  const isBack =
    !isPlaced(to) &&
    (particles.has('back') || particles.has('backwards') || particles.has('backward'))
  // A measured step leaves nobody off stage.
  const readings: Reading[] | undefined =
    isCounter ||
    (measures.metres &&
      !['out', 'off', ...(journey === 'come' ? ['in', 'on'] : [])].some(
        (word) => particles.has(word) || clause.rest[0]?.word === word,
      ) &&
      !/^(enter|exit)$/.test(journey))
      ? [
          isBack || (journey === 'back' && !isPlaced(to))
            ? { act: 'cross', sign: 'cross', to: from ?? { person: someone() }, isAway: true }
            : crossing(path),
        ]
      : sensesOf(journey, path, clause)
  return readings?.map((reading) => {
    if (reading.act !== 'cross') return reading
    const hasAWay = isPlaced(reading.to!) || reading.isAway || isCounter || measures.metres
    return { ...reading, to: { ...reading.to, ...own, metres: hasAWay ? own.metres : undefined } }
  })
}
