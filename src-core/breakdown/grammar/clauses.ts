// Parts a direction into clauses, and finds who does each and whether it is done at all.
import { BE, HAVE, isAdverb, PARTICLES, PREPOSITIONS } from '../words/small-words'
import { TRAFFIC } from './find-verbs'
import { type Party, partyOf, type Ref, sentencesOf, type Term } from './term'
import { isFinite, type Segment, segmentsOf, withPlacesRepeated } from './segments'
import type { Clause } from './clause'
import { exceptedIn, liftExceptions } from './exceptions'
import { modeOf } from './modes'

const governs = (term?: Term) =>
  !!term &&
  (PREPOSITIONS.has(term.word) ||
    !!term.side ||
    /^(in|on|over|round|around|across)$/.test(term.word))

/** The people among some terms whom no preposition governs. */
const freePeople = (terms: Term[]) =>
  terms.filter(
    (term, at) =>
      term.person &&
      !term.owner &&
      !governs(terms[at - 1]) &&
      !/^(but|save)$/.test(terms[at - 1]?.word ?? ''),
  )

const isDescribing = (ref: Ref) => !ref.pronoun && !ref.isPlural && !!ref.words
const INVERTS =
  /^(be|sit|stand|lie|kneel|discover|appear|seat|come|remain|follow|rush|walk|step|run)$/

/** Follows the subject through one direction. */
class ClauseReader {
  readonly clauses: Clause[] = []
  private step = 0
  /** The sentence's own subject, and that of the latest clause. Null is a thing. */
  private main: Party | null | undefined
  private latest: Party | null | undefined
  /** People who have been named and have no verb yet, with what was said of where they are. */
  private waiting: { party: Party; terms: Term[]; joiners: string[] } | undefined
  /** The list that "Enter" or "Exeunt" opened. */
  private listing: Party | undefined
  private fronted: Term[] = []
  private lastNamed: Ref | undefined
  private relative: Ref | undefined
  private endsOnName = false
  private first = 0
  private span: [number, number] = [0, 0]

  read(sentence: Term[]) {
    this.span = [sentence[0]!.from, sentence.at(-1)!.to]
    this.first = this.clauses.length
    this.main = this.latest = this.listing = this.lastNamed = undefined
    for (const segment of segmentsOf(sentence)) {
      if (segment.joiners.some((word) => /^(then|;|whereupon)$/.test(word)) && this.last)
        this.step++
      // "Boris, whom she sees running out."
      if (this.relative && segment.joiners.length === 0 && this.last?.rest.length === 0)
        segment.doer ??= this.relative
      this.relative = segment.joiners.includes('whom') ? this.lastNamed : undefined
      if (segment.verb) this.readVerb(segment)
      else this.readPhrase(segment)
      this.endsOnName =
        [...segment.lead, ...segment.rest].findLast(({ area }) => !area)?.person?.names !==
        undefined
      const named = [...segment.lead, ...segment.rest].findLast(
        ({ person, owner }) => person && !owner,
      )?.person
      if (named && !(isDescribing(named) && !segment.verb && this.lastNamed?.names))
        this.lastNamed = named
    }
    this.settle()
    if (this.fronted.length > 0)
      this.add({ subject: partyOf({ pronoun: 'unsaid' }), rest: this.fronted.splice(0) })
    if (this.last) this.step++
  }

  private get last(): Clause | undefined {
    return this.clauses.length > this.first ? this.clauses.at(-1) : undefined
  }

  private add(clause: Partial<Clause>) {
    this.clauses.push({
      mode: 'state',
      lead: [],
      rest: [],
      step: this.step,
      span: this.span,
      ...clause,
    })
  }

  /** Those who never got a verb go on the list before them, or are simply there. */
  private settle() {
    const { waiting } = this
    this.waiting = undefined
    if (!waiting) return
    // "With Anna, who is thin, and Boris."
    const escorted = this.clauses
      .slice(this.first)
      .findLast(({ rest }) => rest.at(-2)?.word === 'with' && rest.at(-1)?.person)
    const last = (waiting.joiners.includes('and') && escorted) || this.last
    const isPlaced = waiting.terms.some(
      ({ area, side, thing }) => area ?? side ?? /piece|door/.test(thing?.type ?? ''),
    )
    const ending = last?.rest.findLast(({ word, stop }) => !stop && !isAdverb(word))
    const isRepeated = waiting.party.refs[0]!.pronoun === 'one'
    if (
      last &&
      !isPlaced &&
      !isRepeated &&
      last.rest.some(({ person }) => person) &&
      (ending?.person ?? waiting.joiners.includes('and'))
    )
      for (const person of waiting.party.refs)
        last.rest.splice(
          last.rest.findLastIndex((term) => term.person) + 1,
          0,
          { ...ending!, word: 'and', person: undefined, thing: undefined },
          { word: '', from: 0, to: 0, person },
        )
    else this.add({ subject: waiting.party, lead: this.fronted.splice(0), rest: waiting.terms })
  }

  /** A segment with no verb: more names, a second name for someone, or more about where. */
  private readPhrase({ joiners, lead }: Segment) {
    const [named] = freePeople(lead)
    const { last, waiting, listing, lastNamed } = this
    const comma: Term = { word: joiners.includes('and') ? 'and' : '', from: 0, to: 0, stop: ',' }
    const rest = lead.filter((term) => term !== named)
    const tail = waiting?.terms ?? last?.rest ?? this.fronted
    // "Disguised as a nun" is nobody more.
    if (
      joiners.includes('as') &&
      lead.length < 3 &&
      named &&
      (!named.person!.names ||
        /^(disguise|dress|attire)/.test(last?.verb?.lemma ?? '') ||
        tail.some(({ word }) => /^(disguised|dressed|attired)$/.test(word)) ||
        !last ||
        !!listing)
    )
      return
    // "The home of Mr. and Mrs. Vale" has nobody in it.
    const isOwner = joiners.join() === 'and' && tail.at(-2)?.word === 'of' && !waiting && !listing
    if (!named || isOwner) {
      ;(waiting?.party ?? listing)?.except.push(...exceptedIn(lead))
      return void tail.push(...(tail.length > 0 ? [comma] : []), ...lead)
    }
    const person = named.person!
    const list = waiting?.party ?? listing
    if (list && (joiners.includes('but') || list.except.length > 0))
      return void list.except.push(person)
    if (lastNamed && joiners.join() === ',' && this.isSecondName(lastNamed, person)) {
      if (!lastNamed.names && person.names) Object.assign(lastNamed, person, { words: undefined })
      return void tail.push(comma, ...rest.filter(({ area }) => !area?.isInWords))
    }
    const isPlaced = (terms: Term[]) => terms.some(({ area, side }) => area ?? side)
    if (waiting && isPlaced(waiting.terms)) this.settle()
    // A description that follows other words about someone is more about them.
    if (isDescribing(person) && !person.names && !this.endsOnName && (listing ?? waiting))
      return void tail.push(comma, ...rest)
    if (this.waiting) {
      this.waiting.party.refs.push(person)
      this.waiting.party.except.push(...exceptedIn(lead))
      this.waiting.terms.push(comma, ...rest)
    } else if (listing && last?.verb?.lemma === 'be' && isPlaced(last.rest) && isPlaced(rest)) {
      this.waiting = { party: partyOf(person), terms: rest, joiners }
      this.listing = undefined
    } else if (listing && (person.names ?? person.words ?? person.isPlural)) {
      listing.refs.push(person)
      this.clauses
        .findLast(({ subject }) => subject === listing)!
        .rest.push(comma, ...rest.map((term) => ({ ...term })))
    } else
      this.waiting = { party: { refs: [person], except: exceptedIn(lead) }, terms: rest, joiners }
  }

  /** "Wyke, the butler", and "her mother, Catherine". */
  private isSecondName(first: Ref, second: Ref): boolean {
    if (first.isPlural) return false
    if (
      isDescribing(second) &&
      !(
        second.names &&
        this.listing &&
        !second.names.some((name) => first.names?.includes(name)) &&
        second.words!.length === 1
      )
    )
      return !first.pronoun
    return isDescribing(first) && !first.names && !!second.names && !second.isPlural
  }

  private readVerb(segment: Segment) {
    const { joiners, helpers, verb } = segment
    const isPassive =
      verb!.form === 'past' &&
      (helpers.some((word) => BE.has(word)) ||
        (segment.lead.length === 0 && helpers.length === 0 && this.last?.verb?.form !== 'past') ||
        (/^(seat|discover|follow|attend|accompany|precede)$/.test(verb!.lemma) &&
          !helpers.some((word) => HAVE.has(word)) &&
          (verb!.lemma !== 'follow' || segment.rest[0]?.word === 'by')))
    const [subject, lead, rest] = this.subjectOf(segment)
    const last = this.last
    const isAside =
      !!segment.doer || joiners.some((word) => /^(who|which|whom|whose|where)$/.test(word))
    const isSubordinate = joiners.some((word) =>
      /^(as|while|whilst|when|until|till|if|though|before|after)$/.test(word),
    )
    this.latest = subject
    if (!isAside && (!isSubordinate || !this.main) && (isFinite(segment) || !this.main))
      this.main = subject
    const mode = segment.doer && helpers.includes('to') ? 'asked' : modeOf(segment, last)
    this.add({
      subject: subject ?? undefined,
      verb,
      mode,
      isPassive,
      isSubordinate: isSubordinate && !joiners.includes('when'),
      lead: [...this.fronted.splice(0), ...lead],
      rest,
    })
  }

  private subjectOf(segment: Segment): [Party | null, lead: Term[], rest: Term[]] {
    const { joiners, lead, verb, rest, doer } = segment
    const without = (terms: Term[], gone: Term[]) => terms.filter((term) => !gone.includes(term))
    const isTurnedRound =
      verb!.lemma === 'be' &&
      verb!.form === 'base' &&
      !!(
        rest[0]?.person?.names ??
        (rest[0]?.person?.isPlural && !this.waiting && freePeople(lead).length === 0)
      )
    const named = isTurnedRound ? [] : freePeople(lead).slice(-1)
    const { waiting, listing } = this
    const isPlain =
      verb!.form !== 's' && !segment.helpers.some((word) => /^(is|has|does|was)$/.test(word))
    if (doer) return [partyOf(doer), lead, rest]
    if (named[0]) {
      const person = named[0].person!
      const own = without(lead, named)
      // "Boris, a youth wearing a cap, enters."
      if (
        waiting &&
        !isFinite(segment) &&
        joiners.join() === ',' &&
        this.lastNamed &&
        this.isSecondName(this.lastNamed, person)
      )
        return [waiting.party, own, rest]
      if (listing && !isFinite(segment) && !person.pronoun) listing.refs.push(person)
      else this.listing = undefined
      if (
        waiting &&
        !isPlain &&
        this.lastNamed &&
        joiners.join() === ',' &&
        this.isSecondName(this.lastNamed, person)
      )
        this.waiting = undefined
      if (
        waiting &&
        isPlain &&
        (joiners.includes('and') || waiting.party.refs.length > 1) &&
        !joiners.includes('then')
      ) {
        this.waiting = undefined
        ;(waiting.party.except.length > 0 ? waiting.party.except : waiting.party.refs).push(person)
        return [waiting.party, [...waiting.terms, ...own], rest]
      }
      this.settle()
      const party = { refs: [person], except: exceptedIn(lead) }
      // "Rising, she goes to the door."
      const opening =
        this.main?.refs[0]?.pronoun === 'unsaid' &&
        this.clauses
          .slice(this.first)
          .every((each) => each.verb?.form !== 's' && each.verb?.form !== 'base')
      if (opening && joiners.join() === ',')
        this.main!.refs = [{ ...person, ...(person.names && { pronoun: 'unsaid' as const }) }]
      return [opening && joiners.join() === ',' && !person.names ? this.main! : party, own, rest]
    }
    const things = lead.filter(
      (term, at) =>
        (term.thing ?? term.tag === 'NOUN') &&
        !governs(lead[at - 1]) &&
        !governs(lead[at - (lead[at - 1]?.owner ? 2 : 1)]) &&
        !PARTICLES.has(lead[at - 1]?.word ?? ''),
    )
    const after = freePeople(rest)
    const isFronted =
      lead.length + this.fronted.length > 0 ||
      segment.helpers.includes('there') ||
      (!this.last && verb!.form !== 's') ||
      (this.last?.subject?.refs[0]?.pronoun === 'unsaid' && verb!.lemma === 'be')
    const isEntry =
      TRAFFIC.test(verb!.lemma) &&
      verb!.lemma !== 'x' &&
      !(waiting && !joiners.includes('and') && verb!.form === 's')
    const opensList =
      isEntry ||
      isTurnedRound ||
      (INVERTS.test(verb!.lemma) &&
        isFronted &&
        !waiting &&
        things.length === 0 &&
        after[0] === rest.find(({ word }) => !isAdverb(word)) &&
        !(verb!.form === 'ing' && verb!.lemma === 'follow'))
    if (opensList && after.length > 0 && !/^(him|her|them)$/.test(after[0]!.word)) {
      this.settle()
      this.listing = { refs: after.map(({ person }) => person!), except: exceptedIn(rest) }
      // "Sitting behind the counter are…"
      if (this.last?.subject?.refs[0]?.pronoun === 'unsaid' && verb!.lemma === 'be')
        Object.assign(this.last, {
          subject: this.listing,
          mode: 'state',
          rest: [...this.last.rest, ...lead.splice(0)],
        })
      return [this.listing, lead, without(rest, after)]
    }
    if (verb!.form === 'base' && isEntry && !waiting && (!this.main || verb!.lemma === 'exeunt')) {
      const isMany = verb!.lemma === 'exeunt'
      // In "Enter, L., Anna and Boris" the names are still to come.
      this.listing = partyOf(isMany ? { pronoun: 'all', isPlural: true } : { pronoun: 'unsaid' })
      return [this.listing, lead, rest]
    }
    if (isFinite(segment) && !joiners.includes('who')) this.listing = undefined
    if (things.length > 0 && !waiting && (isFinite(segment) || verb!.form !== 'ing' || !this.main))
      return [null, lead, rest]
    if (joiners.includes('which') || joiners.includes('whose')) return [null, lead, rest]
    if (joiners.includes('who') && this.lastNamed) {
      // "Passing Anna and Boris, who enter."
      const earlier =
        isPlain && verb!.form === 'base' && waiting
          ? this.last?.rest.findLast(({ person }) => person)?.person
          : undefined
      if (earlier) return (this.settle(), [partyOf(earlier, ...waiting!.party.refs), lead, rest])
      if (waiting) this.main = waiting.party
      if (waiting && this.last) this.settle()
      this.waiting = undefined
      return [
        waiting?.party.refs.length === 1 ? waiting.party : partyOf(this.lastNamed),
        lead,
        rest,
      ]
    }
    if (waiting && !joiners.some((word) => word === 'and' || word === 'then')) {
      this.waiting = undefined
      this.main = waiting.party
      return [waiting.party, [...waiting.terms, ...lead], rest]
    }
    this.settle()
    if (
      listing &&
      !isFinite(segment) &&
      this.lastNamed &&
      listing.refs.includes(this.lastNamed) &&
      listing.refs.length > 1 &&
      !isPassiveLink(segment)
    )
      return [
        /^(carry|bear|hold|smoke|wear)$/.test(verb!.lemma) ? partyOf(this.lastNamed) : listing,
        lead,
        rest,
      ]
    const goesOn =
      !joiners.includes(',') ||
      !isFinite(segment) ||
      (joiners.includes('and') && this.last?.verb?.form === verb!.form)
    const subject =
      goesOn &&
      this.latest !== undefined &&
      (this.latest || !this.main || joiners.length === 0) &&
      this.last?.mode !== 'asked' &&
      !(this.wasTold && isFinite(segment))
        ? this.latest
        : this.main
    return [subject === undefined ? partyOf({ pronoun: 'unsaid' }) : subject, lead, rest]
  }

  /** Whether the latest clause hung on the one before, as "go" does in "watches him go". */
  private get wasTold(): boolean {
    return this.latest !== this.main && this.last?.verb?.form !== 's'
  }
}

const isPassiveLink = ({ verb, rest }: Segment) => verb!.form === 'past' && rest[0]?.word === 'by'

export function clausesOf(terms: Term[]): Clause[] {
  const reader = new ClauseReader()
  for (const sentence of sentencesOf(terms)) reader.read(withPlacesRepeated(sentence))
  // A list that was opened blind has its names by now.
  for (const { subject } of reader.clauses)
    if (subject && subject.refs.length > 1 && /^(unsaid|all)$/.test(subject.refs[0]!.pronoun ?? ''))
      subject.refs.shift()
  reader.clauses.forEach(liftExceptions)
  return reader.clauses
}
