// What a clause says of where: to, from, by way of, and with whom and what.
import { isAdverb, MEASURES, PARTICLES, PREPOSITIONS } from '../words/small-words'
import { PARTS_OF_PIECES } from '../words/things'
import type { Area, Ref, Term, Thing } from './term'
import type { Aim, Side } from '../../show/move'

export interface Where extends Pick<Aim, 'metres' | 'how' | 'degrees'> {
  area?: Area
  /** A piece, a door, a place off, or a noun that may be any of them. */
  thing?: Thing
  person?: Ref
  mark?: string
  side?: Side
  /** The word that governs it. */
  by?: string
  /** What it is by, as in "the chair left of the table". */
  beside?: Where
  /** The other of two to stand between, and what is passed on the way. */
  second?: Where
  past?: Where
}

export interface Path {
  to: Where
  from?: Where
  /** The door that is gone through. */
  way?: Thing
  particles: Set<string>
  /** Whether it speaks of the room itself, and with which word. */
  room?: string
  /** Whether it is to somewhere, even if that is not understood. */
  isDirected?: boolean
  company: Ref[]
  /** Each prop, with whoever was named last before it. */
  carrying: { prop: Thing; by?: Ref; isInHand: boolean }[]
  /** A noun that follows the verb directly. */
  object?: Term
  /** How far it is, and by what way. */
  measures: Pick<Where, 'metres' | 'how' | 'past'>
}

const SIDES = new Map<string, Where['side']>(
  Object.entries({
    ...{ below: 'below', front: 'front', before: 'front', foot: 'below', bottom: 'below' },
    ...{ lower: 'below', middle: 'middle', end: 'end' },
    ...{ above: 'above', behind: 'above', back: 'above', top: 'above', head: 'above' },
  } as const),
)
const GOALS =
  /^(to|towards?|into|onto|for|at|beside|near|nearer|by|between|on|upon|in|under|beneath|against|opposite|alongside)$/
const HOLDS = /^(hands?|arms?|knees?|lap|mouth|other)$/
const PASSING = /^(across|round|around|past|through|via|over|along)$/

export const isPlaced = ({ area, thing, person, mark }: Where) =>
  !!(area ?? thing ?? person ?? mark)

/** The nearest of the four sides that furniture is laid out by. */
export const squareSide = (side: Side | undefined) =>
  (side === 'front'
    ? 'below'
    : /below|above|left|right/.exec(side?.replace(/^\w+ /, '') ?? '')?.[0]) as
    'below' | 'above' | 'left' | 'right' | undefined

const landmarkOf = ({ person, thing }: Term): Where => ({ person, thing })

export function pathOf(terms: Term[]): Path {
  const path: Path = { to: {}, particles: new Set(), company: [], carrying: [], measures: {} }
  let [by, side, isGoal] = ['', undefined as Where['side'], false]
  const reach = (where: Where) => {
    const isWeak = !!where.thing && where.thing.type === 'other'
    const isSaid = /^(to|towards?|into)$/.test(by)
    if (where.thing?.isFlight && /^(up|down)$/.test(by)) side = by === 'up' ? 'above' : 'below'
    if (by === 'from' || by === 'out of') path.from ??= { ...where, side, by }
    else if (isWeak && (isPlaced(path.to) || !/^(to|towards?|at)$/.test(by))) return
    else if (
      !isPlaced(path.to) ||
      path.to.thing?.type === 'other' ||
      (isSaid && !(where.area && path.to.person))
    ) {
      if (path.to.thing?.type === 'door' && where.thing?.type === 'place')
        path.way ??= path.to.thing
      const isPassed = !isGoal && (path.to.thing?.type === 'piece' || !!path.to.person)
      if (isPassed && (path.to.side ?? PASSING.test(path.to.by ?? ''))) path.measures.past = path.to
      const row =
        path.to.area && !/[RLC]/.test(path.to.area.name)
          ? undefined
          : isGoal
            ? undefined
            : path.to.area
      path.to = { area: where.person ? row : undefined, ...where, side, by }
    } else if (PASSING.test(by) && !where.area) path.measures.past = { ...where, side, by }
    else if (path.to.thing && (where.thing ?? where.person)) path.to.beside ??= { ...where, side }
    else path.to = { ...where, side, by, ...withoutGaps(path.to) }
    isGoal ||= isSaid
    side = undefined
  }
  terms.forEach((term, at) => {
    const { word, thing, person, area } = term
    const next = terms[at + 1]
    if (term.how) path.measures.how = term.how
    if (term.metres) path.measures.metres = term.metres
    else if (term.second) reach({ ...landmarkOf(term), second: landmarkOf(term.second) })
    else if (term.stop) {
      if (!(by === 'with' && (next?.person ?? next?.thing))) by = ''
    } else if (term.side) [by, side] = [by === 'from' ? by : by || 'at', term.side]
    else if (
      /^([RL]|left|right)$/.test(area?.name ?? word) &&
      terms[at - 1]?.owner?.names &&
      path.to.person &&
      !next?.thing &&
      !HOLDS.test(next?.word ?? '')
    )
      path.to.side = /^r/i.test(area?.name ?? word) ? 'right' : 'left'
    else if (area) {
      const isRow =
        /^(up|down)$/.test(by) || path.particles.has('up') !== path.particles.has('down')
      const row = isRow && !/^[UD]/.test(area.name) ? (path.particles.has('up') ? 'U' : 'D') : ''
      reach({ area: { ...area, name: row + area.name } })
    } else if (term.mark) reach({ mark: term.mark })
    else if (term.owner && next?.word === 'arm' && by === 'on') path.company.push(term.owner)
    else if (
      term.owner &&
      !(
        next?.word === 'side' ||
        next?.word === 'feet' ||
        /^(left|right|r|l)$/.test(next?.word ?? '') ||
        next?.area
      )
    )
      return
    else if (person ?? term.owner) {
      if (
        person &&
        (by === 'with' ||
          (path.company.length > 0 && !!person.names && terms[at - 1]?.word === 'and') ||
          (terms[at - 2]?.word === 'arm' &&
            terms.slice(0, at).some((each) => each.word === 'with')))
      )
        path.company.push(person)
      else if (by === '' && at === terms.findIndex((each) => !isAdverb(each.word)))
        path.object = term
      else if (by === 'past') path.measures.past = { person, by }
      else if (by !== 'of' && by !== 'like' && by !== '' && !(PASSING.test(by) && by !== 'over'))
        reach({ person: person ?? term.owner })
    } else if (/^(one|other)$/.test(word) && PARTS_OF_PIECES.has(next?.word ?? '')) return
    else if (word === 'middle' && path.to.thing && !next) path.to.side = 'middle'
    else if (next?.word === 'of' && PARTS_OF_PIECES.has(word))
      [by, side] = [by || 'at', SIDES.get(word)]
    else if (/^(room|stage|scene)$/.test(word) && !thing) path.room = by
    else if (thing && (thing.type !== 'other' || !MEASURES.has(word))) {
      if (
        by === '' &&
        !path.object &&
        terms.slice(0, at).every((each) => isAdverb(each.word) || each.owner)
      )
        path.object = term
      if (thing.type === 'prop') {
        const isInHand =
          /^(in|on|under|over)$/.test(next?.word ?? '') &&
          terms.slice(at + 2, at + 5).some((each) => HOLDS.test(each.word))
        if (by === 'with' || (by === '' && (isInHand || next?.word === 'in')))
          path.carrying.push({ prop: thing, by: path.company.at(-1), isInHand })
      } else if (thing.type === 'door' && /^(through|by|via|out|in|up|down|off)$/.test(by)) {
        path.way = thing
        if (by === 'by' || by === 'in') reach({ thing })
      } else if (by === 'of' && path.to.thing?.type === 'door' && thing.type === 'place')
        path.to.thing = { ...path.to.thing, leads: thing.noun }
      else if (
        by !== 'with' &&
        by !== 'of' &&
        by !== 'like' &&
        (by !== '' || thing.type !== 'other')
      )
        reach({ thing })
    } else if (word === 'of')
      by =
        by === 'out'
          ? 'out of'
          : side || terms[at - 1]?.word === 'side' || PARTS_OF_PIECES.has(terms[at - 1]?.word ?? '')
            ? by
            : 'of'
    else if (PREPOSITIONS.has(word) || PARTICLES.has(word)) {
      const governsNoun =
        !!(
          next?.owner ??
          (next?.thing && (next.thing.type !== 'other' || !MEASURES.has(next.word))) ??
          next?.person
        ) ||
        next?.word === 'front' ||
        next?.word === 'room'
      const isLocating =
        (/^(in|on)$/.test(word) && path.isDirected) ||
        (/^(in|out)side$/.test(word) &&
          (next?.word === 'of' || (governsNoun && next?.thing?.type !== 'door')))
      path.isDirected ||= /^(to|towards?)$/.test(word) && !!next && !next.stop
      if (
        PARTICLES.has(word) &&
        !isLocating &&
        !(
          /^(in|on)$/.test(word) &&
          (governsNoun ||
            next?.tag === 'NOUN' ||
            (word === 'on' && next?.area?.isInWords && /^(on|off)/.test(terms[at - 1]?.word ?? '')))
        )
      )
        path.particles.add(word)
      if (SIDES.has(word) && word !== 'back')
        [by, side] = [by === 'from' ? by : GOALS.test(by) ? by : word, SIDES.get(word)]
      else if (!(by === 'from' && PARTICLES.has(word)))
        by = by === 'on' && word === 'to' ? 'onto' : word
    } else if (term.tag === 'NOUN' && !MEASURES.has(word) && !PARTS_OF_PIECES.has(word)) {
      if (by === '' && terms.slice(0, at).every((each) => isAdverb(each.word) || each.owner))
        path.object = term
      by = by === 'with' ? by : 'of'
    }
  })
  // A side that follows its piece, as in "on the sofa, left end".
  if (side && terms.findLast(({ stop }) => !stop)?.side && path.to.thing) path.to.side ??= side
  return path
}

const withoutGaps = (where: Where): Where =>
  Object.fromEntries(Object.entries(where).filter(([, value]) => value !== undefined))
