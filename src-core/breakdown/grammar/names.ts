import type { Sex } from '../../show/character'
import type { StageSet } from '../../show/set'
import { phraseOf, pluralOf } from '../words/lists'
import {
  isVoice,
  KINDS_OF_PEOPLE,
  ORDINALS,
  type Portrait,
  sexByName,
  TITLES,
} from '../words/people'
import { ARTICLES, isAdverb, JOINERS, PARTICLES, PREPOSITIONS } from '../words/small-words'
import { NOUNS } from '../words/things'
import { isVerbForm } from './frames'
import type { Scrap } from './scraps'
import type { Ref, Term } from './term'
import { isFlight } from '../../show/stairs'

const isSmall = (word: string) =>
  ARTICLES.has(word) || PREPOSITIONS.has(word) || JOINERS.has(word) || PARTICLES.has(word)

const LONGEST_NAME = 6
const STAIRS = ['stairs', 'stair', 'staircase', 'stairway']
const titleOf = (word: string) => TITLES.get(word)?.title ?? word

interface Known {
  name: string
  sex?: Sex
  speaks: boolean
  /** Each of its labels as words, and all their words together. */
  labels: string[]
  words: Set<string>
}

/** The names that one scene's directions can use. */
export class Names {
  private readonly byWord = new Map<string, Known[]>()
  private readonly singulars = new Map<string, string>()
  private readonly things = new Map<string, Pick<Term, 'thing' | 'mark'>>()
  private readonly thingWords = new Set<string>()
  readonly sides: StageSet['sides']

  /** `voices` are those who speak in the scene, and so are meant where a name fits several. */
  constructor(cast: Portrait[], voices: Set<string>, set?: Partial<StageSet>) {
    this.sides = set?.sides
    for (const { name, aliases, sex } of cast) {
      const labels = [name, ...aliases].map((label) =>
        phraseOf(label)
          .split(' ')
          .filter((word, at, all) => all.length === 1 || !isSmall(word))
          .map(titleOf),
      )
      const known = {
        ...{ name, sex, speaks: voices.has(name), words: new Set(labels.flat()) },
        labels: labels.map((label) => label.join(' ')),
      }
      for (const word of known.words) {
        this.byWord.set(word, [...(this.byWord.get(word) ?? []), known])
        this.singulars.set(pluralOf(word), word)
      }
    }
    if (set) this.learn(set)
  }

  private learn({ doors = [], pieces = [], props = [], marks = [] }: Partial<StageSet>) {
    const add = (phrase: string, term: Pick<Term, 'thing' | 'mark'>) => {
      // A common noun may mean any of several, and letters are read as an area.
      const usual = NOUNS.get(phrase)?.type
      const isOnStageHere = term.thing?.type === 'piece' && usual !== 'piece'
      if (!term.mark && usual && usual !== 'prop' && !isOnStageHere) return
      if (/(^| )[udrlc]{1,3}( \d+)?$|^(up|down|left|right|back|)( door| wing)?$/.test(phrase))
        return
      this.things.set(phrase, term)
      this.thingWords.add(phrase.split(' ')[0]!)
    }
    for (const [type, items] of [
      ['prop', props],
      ['door', doors],
      ['piece', pieces],
    ] as const)
      for (const { name } of items) {
        const [phrase, last] = [phraseOf(name), phraseOf(name).split(' ').at(-1)!]
        const isFloor =
          pieces.some((piece) => piece.name === name && piece.use === 'floor') || undefined
        const thing = { ...NOUNS.get(last), type, noun: last, name, isFloor }
        if (type === 'prop' && NOUNS.get(phrase)?.type === 'prop') continue
        if (type === 'prop' && !NOUNS.has(last)) add(last, { thing })
        add(phrase, { thing })
        const place = /^(.+) (door|exit|entrance)$/.exec(phrase)?.[1]
        if (type === 'door' && place && !/^(back|front|side|inner|outer|outside)$/.test(place))
          add(place, { thing: { type: 'place', noun: place, name } })
      }
    const flights = pieces.filter(isFlight)
    for (const { name } of flights)
      for (const phrase of [...(name === flights[0]!.name ? STAIRS : []), phraseOf(name)])
        add(phrase, {
          thing: { type: 'piece', noun: 'stairs', name, isFloor: true, isFlight: true },
        })
    for (const { name } of marks) add(phraseOf(name), { mark: name })
  }

  /** A noun that the lexicon lacks, and that this scene has someone handle. */
  learnProp(noun: string) {
    this.things.set(noun, { thing: { type: 'prop', noun, keeping: 'lying' } })
    this.thingWords.add(noun)
  }

  /** Something on the set, by its own name. */
  thingAt(scraps: Scrap[], at: number): [Pick<Term, 'thing' | 'mark'>, number] | undefined {
    if (!this.thingWords.has(scraps[at]!.lower)) return undefined
    for (let length = Math.min(LONGEST_NAME, scraps.length - at); length > 0; length--) {
      const phrase = scraps.slice(at, at + length).map(({ lower }) => lower)
      const term = this.things.get(phrase.join(' '))
      if (term) return [term, length]
    }
    return undefined
  }

  /** A quick look, to spare most sentences of dialogue a closer one. */
  mayBeIn(text: string): boolean {
    return (text.match(/\p{Lu}\p{L}+/gu) ?? []).some((word) => this.byWord.has(word.toLowerCase()))
  }

  private knows(word: string) {
    return this.byWord.has(titleOf(word)) || this.singulars.has(word)
  }

  /** How many scraps from here are one name: "Mrs. FANNY BURNETT", "first Murderer", "Earl of Kent". */
  private runAt(scraps: Scrap[], at: number, isLoose: boolean): number {
    let length = 0
    for (let index = at; index < scraps.length && length < LONGEST_NAME; index++) {
      const { lower, text, isCapital, isDotted, owns } = scraps[index]!
      const [last, next] = [scraps[index - 1], scraps[index + 1]]
      const isTitle = TITLES.has(lower) || ORDINALS.has(lower)
      const isAfterTitle = length > 0 && TITLES.has(last!.lower)
      const isLink =
        length > 0 && /^(of|de|von|van)$/.test(lower) && next && this.shares(last!, next)
      const isCaseless = text.toUpperCase() === lower && /\p{L}/u.test(text)
      const isOwn = this.knows(lower) && (lower.length > 1 || isAfterTitle || isCaseless)
      const isProper = isCapital || isCaseless || isLoose
      const isUnknown =
        length > 0 && isCapital && !isSmall(lower) && !isVerbForm(lower) && !NOUNS.has(lower)
      const fits =
        isLink ||
        (isOwn && isProper && !(isSmall(lower) && text !== text.toUpperCase())) ||
        (isTitle && (isProper || !!next?.isCapital)) ||
        (isUnknown &&
          (isAfterTitle ||
            (text.length > 3 && text !== text.toUpperCase()) ||
            this.knows(next?.lower ?? '')))
      if (!fits) break
      length++
      if (owns || (isDotted && !(TITLES.has(lower) && lower.length < 5) && !/^\d/.test(lower)))
        break
    }
    return length
  }

  private shares(one: Scrap, other: Scrap) {
    const isRank = TITLES.has(one.lower) || KINDS_OF_PEOPLE.has(one.lower)
    return (
      other.isCapital &&
      (isRank || !!this.byWord.get(one.lower)?.some(({ words }) => words.has(other.lower)))
    )
  }

  /** The parts that some words fit best. Nobody, for a namesake such as the wife of a part. */
  fitting(said: string[], isPlural = false): string[] {
    const words = said.filter((word) => !isSmall(word) || said.length === 1).map(titleOf)
    const sex = words.map((word) => TITLES.get(word)?.sex).find(Boolean)
    const titles = words.filter((word) => TITLES.get(word)?.sex)
    const isLesser = (word: string) => TITLES.has(word) || ORDINALS.has(word)
    const telling =
      words.some((word) => !isLesser(word) && this.byWord.has(word)) ||
      (titles.some((title) => /^(mr|mrs|miss|lady|lord|sir)$/.test(title)) && words.length > 1)
        ? words.filter((word) => !isLesser(word))
        : words
    const owners = [...new Set(telling.flatMap((word) => this.ownersOf(word, titles[0])))]
    const isHeard = owners.some(({ speaks }) => speaks)
    const scored = owners.flatMap((part) => {
      const own = [...part.words].filter((word) => TITLES.get(word)?.sex)
      const isWoman = own.some((title) => TITLES.get(title)!.sex === 'female')
      const isExact = part.labels.includes(words.join(' '))
      if (sex && part.sex && sex !== part.sex && !isExact) return []
      if (isWoman && titles.length > 0 && !titles.some((title) => own.includes(title))) return []
      const isCommon = (word: string) => isLesser(word) || KINDS_OF_PEOPLE.has(word)
      // "Lord Vale" is not the part that is called LORD, nor is "King" a king who is not in the scene.
      const isByRank = words.every((word) => isCommon(word) || !part.words.has(word))
      const isOfSeries = isPlural && isHeard && [...part.words].some((word) => ORDINALS.has(word))
      if (isByRank && !isExact && !part.speaks && !isOfSeries && words.every(isCommon)) return []
      if (isByRank && words.some((word) => !isCommon(word) && this.byWord.has(word))) return []
      const isOffice =
        part.speaks &&
        titles.every((title) => /^(captain|colonel|major|canon|rev|aunt|uncle)$/.test(title))
      if (
        isByRank &&
        titles.length > 0 &&
        !isOffice &&
        words.some((word) => !isCommon(word) && word.length > 1)
      )
        return []
      if (isVoice(part.name) && !words.some(isVoice)) return []
      const score = words.reduce(
        (sum, word, at) => sum + (part.words.has(word) ? (isLesser(word) ? 1.5 : 2 - at / 20) : 0),
        // "Bill O’Dea" is Bill, and not Mrs. O’Dea.
        (part.speaks && words.length > 1 && !isLesser(words[0]!) && part.labels.includes(words[0]!)
          ? 3
          : 0) +
          (part.speaks || isOfSeries ? 1.2 : 0) +
          (isPlural ? 0 : (isExact ? 1 : 0) - (isWoman && !sex && !isExact ? 0.6 : 0)),
      )
      return { name: part.name, score }
    })
    const best = Math.max(...scored.map(({ score }) => score))
    return scored.filter(({ score }) => score > best - 0.01).map(({ name }) => name)
  }

  /** After a title, a letter is an initial. */
  private ownersOf(word: string, title?: string): Known[] {
    if (word.length > 1 || !title || this.byWord.has(word)) return this.byWord.get(word) ?? []
    return (this.byWord.get(title) ?? []).filter(({ labels }) =>
      labels.some((label) => label.startsWith(`${title} ${word}`)),
    )
  }

  /** "Grace Tull", where the cast has only Tull and Miss Tull. */
  private withFirstName(scraps: Scrap[], at: number): [Ref, number] | undefined {
    const [{ lower, text, isCapital, isDotted, owns }, next] = [scraps[at]!, scraps[at + 1]]
    const isAlike =
      next?.isCapital && (text === text.toUpperCase()) === (next.text === next.text.toUpperCase())
    if (
      !isCapital ||
      isDotted ||
      owns ||
      !isAlike ||
      !this.byWord.has(next.lower) ||
      KINDS_OF_PEOPLE.has(next.lower)
    )
      return undefined
    if (
      lower.length < 3 ||
      isSmall(lower) ||
      isAdverb(lower) ||
      isVerbForm(lower) ||
      NOUNS.has(lower) ||
      /ing$/.test(lower)
    )
      return undefined
    const [sex, family] = [sexByName([lower]), this.byWord.get(next.lower)!]
    const kin = family.filter((part) => !sex || part.sex === sex)
    const heard = kin.filter(({ speaks }) => speaks)
    return family.length > 1 && kin.length > 0
      ? [{ names: (heard.length > 0 ? heard : kin).map(({ name }) => name) }, 2]
      : undefined
  }

  /** A name. `isLoose` takes one with no capital, as a director types it. */
  personAt(scraps: Scrap[], at: number, isLoose = false): [Ref, number] | undefined {
    const first = scraps[at]!.lower
    if (!this.knows(first) && !TITLES.has(first) && !ORDINALS.has(first))
      return this.withFirstName(scraps, at)
    const length = this.runAt(scraps, at, isLoose)
    if (length === 0) return undefined
    const words = scraps.slice(at, at + length).map(({ lower }) => lower)
    const last = words.at(-1)!
    const singular = this.singulars.get(last)
    const isPlural = !!singular && (!this.byWord.has(last) || this.byWord.has(singular))
    const own = this.fitting(words)
    const names = isPlural
      ? [...new Set([...this.fitting(words.with(-1, singular), true), ...own])]
      : own
    const kind = KINDS_OF_PEOPLE.get(last)
    // "Helen Tull" may be Helen, or Mrs. Tull.
    const [part] = this.byWord.get(first) ?? []
    if (length === 2 && part && !TITLES.has(first) && !kind && !part.words.has(last))
      names.push(
        ...(this.byWord.get(last) ?? [])
          .filter(
            (kin) =>
              kin.speaks &&
              kin.sex === part.sex &&
              kin.words.has('mrs') &&
              !names.includes(kin.name),
          )
          .map(({ name }) => name),
      )
    const isTitled = length > 1 && TITLES.has(first) && !/^(old|young)$/.test(first)
    if (names.length === 0 && (kind || !isTitled)) return undefined
    const ref: Ref = { names, isPlural: isPlural || kind?.isPlural }
    return [kind ? { ...ref, words: [kind.noun], sex: kind.sex } : ref, length]
  }
}
