// The doors and pieces that a direction speaks of, with what it says of where they stand.
import { otherHand } from '../../show/areas'
import { joined } from '../grammar/areas'
import type { Direction } from '../grammar/direction'
import { squareSide } from '../grammar/path'
import { type Area, sentencesOf, type Term, type Thing } from '../grammar/term'
import { PARTS_OF_PIECES } from '../words/things'

export interface Relation {
  to: Mention
  side?: ReturnType<typeof squareSide>
  isOpposite?: boolean
}

export interface Mention {
  thing: Thing
  area?: Area
  leads?: string
  relations: Relation[]
  /** Whether it is being described, and not only used or measured from. */
  isDescribed: boolean
}

const SIDES: Record<string, Relation['side']> = Object.assign(Object.create(null), {
  ...{ below: 'below', front: 'below', before: 'below', under: undefined },
  ...{ above: 'above', behind: 'above', beyond: 'above', back: 'above' },
})
const RELATES =
  /^(near|by|beside|before|beneath|under|below|behind|above|over|against|between|beyond|opposite|facing|round|around|at|to|of|on|upon|in|from|through)$/
/** What follows these words is not on the stage. */
const ABSENT = /^(no|sound|sounds|outside|distance|view|glimpse|glimpses|like)$/
const LEADS = /^(leads?|leading|opens?|opening|gives?|giving|communicat\w+|to|into|of|onto)$/

const isScenery = (term?: Term) => term?.thing?.type === 'piece' || term?.thing?.type === 'door'

/** How the thing at an index is related to another, if it is only a landmark. */
function relationAt(terms: Term[], at: number): Omit<Relation, 'to'> | undefined {
  const lead = terms.slice(Math.max(0, at - 3), at).filter(({ owner }) => !owner)
  const [before, earlier] = [lead.at(-1), lead.at(-2)]
  if (before?.side) return { side: squareSide(before.side) }
  if (before?.word === 'and' && terms[at - 3]?.word === 'between') return {}
  if (!before || !RELATES.test(before.word)) return undefined
  if (before.word === 'of' && (earlier?.verb ?? earlier?.tag === 'VERB')) return undefined
  const word =
    before.word === 'of' && PARTS_OF_PIECES.has(earlier?.word ?? '') ? earlier!.word : before.word
  return { side: SIDES[word], isOpposite: word === 'opposite' }
}

function isOnStage(terms: Term[], at: number, text: string): boolean {
  const phrase = terms.slice(terms.slice(0, at).findLastIndex(({ stop }) => stop) + 1, at)
  const { from, to, thing } = terms[at]!
  const isSeenThrough =
    terms
      .slice(0, at)
      .some(
        ({ word }, index) =>
          word === 'through' &&
          index < at - 1 &&
          !terms.slice(index, at).some(({ stop }) => stop === ';'),
      ) && thing!.type === 'piece'
  const isBeyond =
    terms.slice(at + 1, at + 5).some(({ word }) => /^(seen|distance)$/.test(word)) &&
    terms.some(({ word }) => /^(through|distance|beyond)$/.test(word)) &&
    thing!.noun === 'tree'
  if (
    isSeenThrough ||
    isBeyond ||
    /^no\b/i.test(text.slice(from, to)) ||
    phrase.slice(-3).some(({ word }) => ABSENT.test(word))
  )
    return false
  if (thing!.noun === 'grave' && terms[at + 1]?.tag && /ADJ|NOUN|PROPN/.test(terms[at + 1]!.tag!))
    return false
  if (
    thing!.noun === 'fire' &&
    terms.slice(at, at + 5).some((each) => each.thing?.noun === 'stove')
  )
    return false
  if (thing!.adjectives?.some((word) => /^(miniature|toy|tiny)$/.test(word))) return false
  // "A door opening on the stairs" is one way out, and so is an arch with gates.
  const door = terms.slice(Math.max(0, at - 4), at).findLast((term) => term.thing?.type === 'door')
  if (
    door &&
    thing!.type === 'door' &&
    /^(opening|stair\w*|gate)$/.test(thing!.noun) &&
    !terms.slice(terms.indexOf(door), at).some(({ word }) => word === 'and') &&
    !(thing!.noun === 'opening' && thing!.isNew)
  )
    return false
  // These are as often something else: "goes to bed", "looks grave", "with fire", "the opening scene".
  const isBare = /^\S+$/.test(text.slice(from, to))
  if (
    /^(bed|grave|fire|form|stone|range|press|bar|wheel|bust|chest|safe|palm|rack|lounge|rock|pit)$/.test(
      thing!.noun,
    )
  )
    return (
      !thing!.owner &&
      (!!thing!.area ||
        (!isBare && !/^(grave|form|bust)$/.test(thing!.noun)) ||
        (!isBare && /^(the|an? (wooden|open))/i.test(text.slice(from, to))) ||
        (isBare &&
          !/^(to|in|of|with)$/.test(phrase.at(-1)?.word ?? '') &&
          !phrase.at(-1)?.verb &&
          thing!.noun !== 'grave'))
    )
  return (
    !/^(opening|entry|entrance|wing)$/.test(thing!.noun) ||
    (!thing!.owner &&
      terms[at + 1]?.word !== 'of' &&
      (!!thing!.area || !!thing!.isNew || LEADS.test(terms[at + 1]?.word ?? '')))
  )
}

/** "A door into the hall" is the hall's. */
function placeBehind(terms: Term[], at: number): string | undefined {
  const rest = terms.slice(at + 1, at + 9)
  const end = rest.findIndex(
    (term) => isScenery(term) && term.thing!.noun !== 'stair' && term.thing!.noun !== 'staircase',
  )
  const own = rest.slice(0, end < 0 ? undefined : end)
  const place = own.findIndex(
    ({ thing, word }) => thing?.type === 'place' || thing?.type === 'door' || word === 'upstairs',
  )
  return place > 0 && own.slice(Math.max(0, place - 3), place).some(({ word }) => LEADS.test(word))
    ? (own[place]!.thing?.noun ?? 'upstairs')
    : undefined
}

class SettingReader {
  readonly mentions: Mention[] = []
  private last: Mention | undefined
  private hand: string | undefined

  constructor(private readonly text: string) {}

  /** "The same side" and "the opposite wall" as the left or right that they mean. */
  private areaIn(term: Term): Area | undefined {
    const [, which] =
      /\b(same|opposite|other) (?:side|wall|corner)$/i.exec(
        this.text.slice(Math.max(0, term.from - 9), term.to),
      ) ?? []
    const area =
      term.area ??
      term.thing?.area ??
      (which && this.hand
        ? { name: /same/i.test(which) ? this.hand : otherHand(this.hand) }
        : undefined)
    this.hand = /[RL]/.exec(area?.name ?? '')?.[0] ?? this.hand
    return area
  }

  read(terms: Term[]) {
    let subject: Mention | undefined
    /** What has been said of the next thing to be named, and what holds for the rest of a list. */
    let coming: Pick<Mention, 'area' | 'relations'> = { relations: [] }
    let standing: Area | undefined
    let [isFronted, isParted] = [false, false]
    const open = (thing: Thing, own?: Area, leads?: string) => {
      const said = own ? joined(coming.area, own) : coming.area
      const inherited = said
        ? standing?.isAtBack
          ? standing
          : undefined
        : coming.relations.length > 0
          ? undefined
          : standing
      const area = said ? joined(inherited, said) : inherited
      this.mentions.push(
        (this.last = subject =
          { thing, area, leads, relations: coming.relations, isDescribed: true }),
      )
      if (coming.area) standing = area
      ;[coming, isParted] = [{ relations: [] }, false]
    }
    terms.forEach((term, at) => {
      const [area, next] = [this.areaIn(term), terms[at + 1]]
      const isAhead =
        !subject ||
        (isParted &&
          (isFronted ||
            terms
              .slice(at + 1, at + 4)
              .some(
                (each, step) =>
                  isScenery(each) && each.thing!.isNew && !relationAt(terms, at + 1 + step),
              )))
      const relation =
        (isScenery(term) || term.word === 'it' || term.word === 'this') && relationAt(terms, at)
      if (term.stop ?? term.word === 'and') {
        isParted = true
        if (term.stop === ';') [subject, isFronted, standing] = [undefined, false, undefined]
      } else if (
        /^(one|another|other)$/.test(term.word) &&
        this.last &&
        terms.slice(at + 1, at + 4).some((each) => each.area) &&
        !next?.thing
      ) {
        const isFirst = term.word === 'one' && this.last.thing.isPlural
        if (isFirst) this.mentions.splice(this.mentions.indexOf(this.last), 1)
        if (isFirst || this.last.area?.isAtBack) standing ??= this.last.area
        open(
          { ...this.last.thing, isPlural: false, count: 1, isNew: true },
          undefined,
          placeBehind(terms, at),
        )
        isFronted = false
      } else if (relation) {
        const to = isScenery(term)
          ? { thing: term.thing!, area, relations: [], isDescribed: false }
          : this.last
        if (!to || (isScenery(term) && !isOnStage(terms, at, this.text))) return
        if (isScenery(term)) this.mentions.push(to)
        isFronted ||= !subject
        if (isAhead) coming.relations.push({ ...relation, to })
        else if (to !== subject) subject!.relations.push({ ...relation, to })
      } else if (isScenery(term)) {
        if (!isOnStage(terms, at, this.text)) return
        const owner =
          terms[at - 1]?.word === 'with' && subject?.thing.type === 'piece' ? subject : undefined
        if (owner?.thing.noun === 'fireplace' && /range|stove|oven/.test(term.thing!.noun))
          return void (owner.area ??= area)
        if (subject?.thing.type === 'door' && subject.leads === term.thing!.noun) return
        const isSeat =
          /chair|stool/.test(term.thing!.noun) &&
          /table|desk/.test(subject?.thing.noun ?? '') &&
          terms[at - 1]?.word === 'and'
        if (owner ?? isSeat) coming.relations.push({ to: subject! })
        open(
          term.thing!,
          area,
          term.thing!.type === 'door' ? (term.thing!.leads ?? placeBehind(terms, at)) : undefined,
        )
      } else if (area && (!term.thing || term.thing.type === 'other')) {
        isFronted ||= !subject
        if (
          subject?.thing.isPlural &&
          subject.area &&
          isParted &&
          /[RLC]/.test(area.name) &&
          /[RLC]/.test(subject.area.name) &&
          !isScenery(next)
        ) {
          const { thing, area: first } = subject
          subject.thing = { ...thing, count: 1 }
          open(subject.thing, first.isAtBack ? joined({ ...first, name: 'U' }, area) : area)
        } else if (isAhead) coming.area = joined(coming.area, area)
        else if (
          !/[RL]/.test(subject!.area?.name ?? '') ||
          !/[RL]/.test(area.name) ||
          subject!.area === standing
        )
          subject!.area = joined(subject!.area, area)
      }
    })
    if (subject && !subject.area) subject.area = coming.area
    subject?.relations.push(...coming.relations.filter(({ to }) => to !== subject))
  }
}

export function mentionsIn({ text, terms, clauses }: Direction, isSetting: boolean): Mention[] {
  const reader = new SettingReader(text)
  for (const sentence of sentencesOf(terms)) {
    const isPeopled = clauses.some(
      ({ span, subject, verb }) =>
        span[0] === sentence[0]!.from &&
        verb &&
        subject?.refs.some(({ pronoun }) => pronoun !== 'unsaid'),
    )
    if (isSetting && !isPeopled) reader.read(sentence)
    else
      sentence.forEach((term, at) => {
        if (!isScenery(term) || !isOnStage(sentence, at, text)) return
        const leads =
          term.thing!.type === 'door' ? (term.thing!.leads ?? placeBehind(sentence, at)) : undefined
        reader.mentions.push({
          thing: term.thing!,
          area: term.thing!.area,
          leads,
          relations: [],
          isDescribed: false,
        })
      })
  }
  return reader.mentions
}
