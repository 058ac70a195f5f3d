// Makes one term of each noun phrase, so that no frame has to know of articles and adjectives.
import { ORDINALS } from '../words/people'
import {
  ARTICLES,
  INTRODUCES,
  isAdverb,
  JOINERS,
  NUMBERS,
  PARTICLES,
  PREPOSITIONS,
  QUANTITIES,
} from '../words/small-words'
import { NOT_THINGS, OTHER_ROOMS } from '../words/things'
import { joined } from './areas'
import { isHelper } from './find-verbs'
import type { Names } from './names'
import type { Ref, Term, Thing } from './term'

const isPlainWord = ({ word, verb, person, owner, thing, mark, metres }: Term) =>
  !!word &&
  !(verb ?? person ?? owner ?? thing ?? mark ?? metres) &&
  !PREPOSITIONS.has(word) &&
  !JOINERS.has(word) &&
  !isHelper(word) &&
  !ARTICLES.has(word) &&
  !/^(it|\w+sel(f|ves))$/.test(word)

const isPlainNoun = (term: Term) =>
  isPlainWord(term) &&
  !isAdverb(term.word) &&
  term.word !== 'other' &&
  (NOT_THINGS.has(term.word) ||
    term.word === 'room' ||
    (/^(NOUN|PROPN)$/.test(term.tag ?? '') && !PARTICLES.has(term.word)))

const isDescription = (term: Term) => !!term.person?.words && !term.person.names
const isNoun = (term: Term) =>
  !!(term.thing ?? term.mark) || isDescription(term) || isPlainNoun(term)
const isName = (term: Term) => !!term.person?.names

const LONGEST_DESCRIPTION = 14

/** "A tall, well dressed and rather tired man" is one phrase, however its words were tagged. */
function describedAt(terms: Term[], start: number): number | undefined {
  for (let at = start + 1; at < Math.min(terms.length, start + LONGEST_DESCRIPTION); at++) {
    const [term, next] = [terms[at]!, terms[at + 1]]
    if (isDescription(term) && !(next && (isDescription(next) || isName(next))))
      return isModifying(term, next) ? undefined : at
    const isJoint =
      (term.stop === ',' || /^(and|but)$/.test(term.word)) &&
      at > start + 1 &&
      !isPlainNoun(terms[at - 1]!)
    const isParticiple =
      term.verb?.form === 'past' || (term.verb?.form === 'ing' && !isPlainNoun(terms[at - 1]!))
    if (
      !isJoint &&
      !isParticiple &&
      !isDescription(term) &&
      !(isPlainWord(term) && !QUANTITIES.has(term.word))
    )
      return undefined
  }
  return undefined
}

/** As in "a sailor hat" and "general surprise". */
const isModifying = (term: Term, next?: Term) =>
  !!next &&
  next.from <= term.to + 1 &&
  (next.thing?.keeping === 'worn' || (isPlainNoun(next) && !/s$/.test(next.word)))

/** Where the phrase that starts here has its noun. */
function headOf(terms: Term[], start: number): number | undefined {
  let head = /^(an?|the|another)$/.test(terms[start]!.word) ? describedAt(terms, start) : undefined
  if (head !== undefined) return head
  const isOpened = ARTICLES.has(terms[start]!.word) || !!terms[start]!.owner
  for (let at = start; at < terms.length; at++) {
    const [term, last] = [terms[at]!, head === undefined ? undefined : terms[head]]
    if (isName(term))
      return last && !isDescription(last) ? head : terms[start]!.person && at > start ? head : at
    if (isNoun(term)) {
      const isApart =
        last &&
        (isDescription(last)
          ? !isDescription(term) && !isModifying(last, term)
          : last.thing
            ? (isPlainNoun(term) &&
                !term.isHyphened &&
                term.word !== 'room' &&
                last.thing.type !== 'place') ||
              last.thing.isPlural ||
              !!last.thing.area
            : NOT_THINGS.has(last.word) && !term.thing)
      if (isApart) break
      head = at
    } else if (last) {
      // "A silver loving cup."
      const isWithin =
        !last.thing &&
        !last.person &&
        /(ing|ed)$/.test(term.word) &&
        isPlainWord(term) &&
        !!terms[at + 1]?.thing
      if (!isWithin && (term.word !== 'of' || !QUANTITIES.has(last.word))) break
      head = undefined
    } else if (term.stop === ',' || term.word === 'and') {
      if (at === start || terms[at - 1]!.tag !== 'ADJ' || !isPlainWord(terms[at + 1] ?? term)) break
    } else if (term.word === 'of') {
      if (!QUANTITIES.has(terms[at - 1]?.word ?? '') || at === start) break
    } else if (term.area) {
      if (!isOpened || !terms[at + 1]?.thing) break
    } else if (at === start || terms[at - 1]!.word === 'of' || (term.owner && !term.word)) {
      const isModifier = isPlainWord(term) && !isAdverb(term.word) && !PARTICLES.has(term.word)
      if (!isModifier && !ARTICLES.has(term.word) && !term.owner && term.word !== 'both') break
    } else if (
      term.word === 'back' &&
      terms[at - 1]!.owner &&
      terms[start - 1]?.verb?.lemma === 'turn'
    )
      return at
    else if (
      !isPlainWord(term) ||
      (PARTICLES.has(term.word) && !(isOpened && !terms[start]!.person && at === start + 1))
    )
      break
    else if (term.word === 'back' && !(terms[at + 1] && isNoun(terms[at + 1]!))) return at
  }
  return head
}

function personOf(head: Ref, said: string[], more: Partial<Ref>, names: Names): Ref {
  const adjectives = said.filter((word) => !ARTICLES.has(word) && !NUMBERS.has(word))
  const [father] = more.owner?.names ?? []
  const sons =
    father && head.words?.[0] === 'son'
      ? names.fitting(['young', father.toLowerCase()]).filter((name) => name !== father)
      : []
  if (sons.length > 0) return { names: sons }
  if (head.names) return { ...head, ...(head.words && more), count: more.count }
  const words = [...head.words!, ...adjectives]
  const telling = [
    ...adjectives.filter((word) => ORDINALS.has(word) || /^(old|young)$/.test(word)),
    words[0]!,
  ]
  const fitting = names.fitting(telling, head.isPlural)
  return { ...head, ...more, words, ...(fitting.length > 0 && { names: fitting }) }
}

function thingOf(head: Term, before: Term[], more: Partial<Thing>): Thing | undefined {
  const adjectives = before.flatMap(({ word, owner }) =>
    owner || ARTICLES.has(word) || !word ? [] : word,
  )
  const area = before.find((term) => term.area)?.area
  const last = before.at(-1)
  const room = (word: string | undefined) =>
    word && OTHER_ROOMS.has(word) && word !== 'own' ? `${word} room` : 'room'
  if (head.word === 'room') {
    const isOther = !!more.owner || !!more.isNew || !!area || OTHER_ROOMS.has(last?.word ?? '')
    return isOther ? { ...more, area, type: 'place', noun: room(last?.word) } : undefined
  }
  if (!head.thing)
    return NOT_THINGS.has(head.word) ? undefined : { ...more, type: 'other', noun: head.word }
  const thing = { ...head.thing, ...more, adjectives, area: head.thing.area ?? area }
  if (thing.type !== 'door' || !last) return thing
  if (last.thing?.type === 'place') return { ...thing, leads: last.thing.noun }
  if (last.word === 'room') return { ...thing, leads: room(before.at(-2)?.word) }
  return /^(front|outer|inner|back|side)$/.test(last.word) ? { ...thing, leads: last.word } : thing
}

/** The phrase's owner, if it has one, and then its noun. */
function phraseOf(phrase: Term[], names: Names): Term[] {
  const [head, before] = [phrase.at(-1)!, phrase.slice(0, -1)]
  const owner = before.findLast((term) => term.owner)
  const said = before.flatMap((term) => (term.owner || !term.word ? [] : term.word))
  const count = said.map((word) => NUMBERS.get(word)).find(Boolean)
  const more = { owner: owner?.owner, count, isNew: said.some((word) => INTRODUCES.has(word)) }
  const whole = { ...head, from: phrase[0]!.from }
  if (head.person)
    return [
      {
        ...whole,
        word: '',
        person: personOf(head.person, said, { ...more, isDefinite: said.includes('the') }, names),
      },
    ]
  // What is left of someone is still them.
  if (owner && /^(body|corpse)$/.test(head.word) && !owner.word)
    return [{ ...whole, word: '', person: owner.owner }]
  const term = head.mark ? whole : { ...whole, tag: 'NOUN', thing: thingOf(head, before, more) }
  return owner ? [owner, term] : [term]
}

const LINKS = /^(at|on|in|to|the|over)$/

/** In "Enter C. from L." the door is the centre one, and L. is only the way that is taken behind it. */
function withoutWaysBehind(terms: Term[]): Term[] {
  const opensWay = (at: number) => {
    const [word, hand] = [terms[at]?.word, terms[at + 1]?.area]
    const door = terms[at - (terms[at - 1]?.stop === ',' ? 2 : 1)]
    if (
      !hand ||
      hand.isInWords ||
      !/^[RL]$/.test(hand.name) ||
      !/C$/.test((door?.area ?? door?.thing?.area)?.name ?? '')
    )
      return false
    const isGoing = terms
      .slice(Math.max(0, at - 8), at)
      .some((each) => /^(exits?|exeunt|out|off)$/.test(each.word))
    return word === 'from' || (word === 'to' && (isGoing || door!.thing?.type === 'door'))
  }
  return terms.filter((_, at) => !opensWay(at) && !opensWay(at - 1))
}

/** "Table R.", "door at the back, L.", "R. table". */
function withAreasAttached(terms: Term[]): Term[] {
  const kept: Term[] = []
  const isFixed = (term?: Term) => /^(piece|door|place)$/.test(term?.thing?.type ?? '')
  terms.forEach((term, at) => {
    const next = terms[at + 1]
    let index = kept.length - 1
    while (term.area && index >= 0 && (LINKS.test(kept[index]!.word) || kept[index]!.stop === ','))
      index--
    const [host, links] = [kept[index], kept.slice(index + 1)]
    const isParted = links.some(({ stop }) => stop)
    if (!term.area) kept.push(term)
    else if (
      host?.word === 'room' &&
      !host.thing &&
      /^(in|into|to|from|of)$/.test(kept[index - 1]?.word ?? '') &&
      (!term.area.isInWords || links.some(({ word }) => word === 'on')) &&
      !links.some(({ word }) => word === 'to')
    )
      kept.splice(index, Infinity, {
        ...host,
        to: term.to,
        thing: { type: 'place', noun: 'room', area: term.area },
      })
    else if (
      isFixed(next) &&
      !next!.thing!.isNew &&
      next!.from <= term.to + 1 &&
      !next!.thing!.area &&
      (!isFixed(host) || links.length > 0)
    )
      next!.thing!.area = term.area
    else if (
      host?.area &&
      (!isParted || !/[RL]/.test(host.area.name)) &&
      !(/[RLC]/.test(host.area.name) && links.some(({ word }) => word === 'to'))
    )
      kept.splice(index, Infinity, { ...host, to: term.to, area: joined(host.area, term.area) })
    else if (
      isFixed(host) &&
      !(
        links.some(({ word }) => word === 'to') &&
        (!term.area.isInWords || host!.thing!.type !== 'door')
      ) &&
      !(isParted && term.area.isInWords && (next?.thing ?? terms[at + 2]?.thing)?.isNew) &&
      !(/[RL]/.test(host!.thing!.area?.name ?? '') && /[RL]/.test(term.area.name))
    )
      kept.splice(index, Infinity, {
        ...host!,
        to: term.to,
        thing: { ...host!.thing!, area: joined(host!.thing!.area, term.area) },
      })
    else kept.push(term)
  })
  return kept
}

export function inPhrases(terms: Term[], names: Names): Term[] {
  const phrases: Term[] = []
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at]!
    const head = term.person?.pronoun && !term.owner ? undefined : headOf(terms, at)
    const next = terms[at + 1]
    // What is left of someone is still them.
    if (
      head !== undefined &&
      /^(body|corpse)$/.test(terms[head]!.word) &&
      terms[head + 1]?.word === 'of' &&
      terms[head + 2]?.person
    )
      at = head + 1
    else if (head !== undefined) {
      phrases.push(...phraseOf(terms.slice(at, head + 1), names))
      at = head
      // "A glass of wine" is one thing.
      const [of, contents] = [terms[at + 1], terms[at + 2]]
      if (
        phrases.at(-1)!.thing?.type === 'prop' &&
        of?.word === 'of' &&
        contents &&
        isNoun(contents)
      )
        at += 2
    } else if (term.word === 'it') phrases.push({ ...term, thing: { type: 'it', noun: 'it' } })
    else if (term.person && term.owner) phrases.push({ ...term, owner: undefined })
    else if (
      /^(all|both|rest|two|three|latter|former|other)$/.test(term.word) &&
      standsForPeople(terms, at)
    )
      phrases.push({ ...term, person: { ...STANDS_FOR[term.word] } })
    else if (
      !ARTICLES.has(term.word) ||
      !(next?.area ?? next?.side ?? next?.person ?? STANDS_FOR[next?.word ?? ''])
    )
      phrases.push(term)
  }
  return withAreasAttached(
    withoutWaysBehind(phrases).map((term) =>
      /^(rest|latter|former)$/.test(term.word) && !term.verb
        ? { ...term, thing: undefined, person: { ...STANDS_FOR[term.word] } }
        : term,
    ),
  )
}

const STANDS_FOR: Record<string, Ref> = Object.assign(Object.create(null), {
  all: { pronoun: 'all', isPlural: true },
  rest: { pronoun: 'others', isPlural: true },
  both: { pronoun: 'they', isPlural: true, count: 2 },
  two: { pronoun: 'they', isPlural: true, count: 2 },
  three: { pronoun: 'they', isPlural: true, count: 3 },
  ...{ latter: { pronoun: 'one' }, former: { pronoun: 'one' }, other: { pronoun: 'one' } },
})

/** "All rise" and "Exeunt all but Anna", and not "they all rise" or "all at once". */
function standsForPeople(terms: Term[], at: number): boolean {
  const [before, next] = [terms[at - 1], terms[at + 1]]
  if (before?.person) return false
  return (
    !!next?.verb ||
    isHelper(next?.word ?? '') ||
    /^(but|except|save)$/.test(next?.word ?? '') ||
    /^(exeunt|exit|enter|reenter)$/.test(before?.word ?? '')
  )
}
