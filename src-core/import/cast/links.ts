import { labelKey } from '../../show/labels'
import type { Listing } from '../draft'
import { NAMELESS, PERSONS, TELLS_APART, TITLES } from '../lexicon'
import { listingOf } from './cast-list'
import type { Census, Label } from './census'
import { areToldApart, isShortFor, isSlipOf, sexOf, wordsOfName } from './likeness'
import { ENTERS, isNameless, namingEvidence } from './naming'

/** Evidence that two labels are one person. What is not sure is put to the director. */
export interface Link {
  from: Label
  into: Label
  isSure: boolean
  why: string
}

/** Past this many labels, the rarest are not compared. */
const MOST_COMPARED = 400

const size = ({ speeches }: Label) => speeches.length
const has = (whole: string[], words: string[]) => words.every((word) => whole.includes(word))

const isOneOfSeveral = (word: string) =>
  /\d|^(first|second|third|fourth|an?other|one|all|both)$/.test(word)

/** A wife, a sister or a daughter has the same surname as the man who goes by it alone. */
const isWifeOf = (a: Label, b: Label) =>
  /^(mrs|miss|lady|frau|mme|mlle|madame)$/.test(a.words[0]!) &&
  a.words.length === 2 &&
  a.words[1] === b.words.join()

/** Finds, for each label, the other that it is most likely the same person as. */
export class Linker {
  private readonly labels: Label[]
  private readonly listings: Map<Label, Listing | undefined>

  constructor(private readonly census: Census) {
    this.labels = census.labels.toSorted((a, b) => size(b) - size(a)).slice(0, MOST_COMPARED)
    const listed = census.draft.listed.slice(0, MOST_COMPARED)
    this.listings = new Map(this.labels.map((label) => [label, listingOf(label.words, listed)]))
  }

  links(): Link[] {
    return this.labels.flatMap((from) => {
      const others = this.labels.filter((into) => into !== from && this.mayBeOne(from, into))
      return (
        this.spelledAlike(from, others) ??
        this.shortened(from, others) ??
        this.misprinted(from, others) ??
        this.fuller(from, others) ??
        this.listedAsOne(from, others) ??
        this.apposed(from, others) ??
        this.namedLater(from, others) ??
        this.numbered(from, others) ??
        this.curtailed(from, others) ??
        this.resembling(from, others) ??
        []
      )
    })
  }

  /** Two who answer each other are two, and so are two rows of the cast list. */
  mayBeOne(a: Label, b: Label): boolean {
    const [own, other] = [this.listings.get(a), this.listings.get(b)]
    if (
      own &&
      other &&
      own.name !== other.name &&
      [a, b].every((each) => has(wordsOfName(this.listings.get(each)!.name), each.words))
    )
      return false
    if (Math.min(size(a), size(b)) > 2 && (isWifeOf(a, b) || isWifeOf(b, a))) return false
    return (
      this.census.answers(a, b) <=
      Math.min(size(a), size(b)) / 12 +
        Number(
          size(a) + size(b) > 30 &&
            ((own === other && !!own) ||
              (Math.min(size(a), size(b)) === 1 &&
                a.words[0] === b.words[0] &&
                !PERSONS.has(a.words[0]!))),
        )
    )
  }

  /** Whether the play uses a word as a name in its own right. */
  private isInUse(word: string): boolean {
    return this.census.timesDirected(word) + this.census.timesSpoken(word) > 1
  }

  private only(
    from: Label,
    fits: Label[],
    why: string,
    isSure: (into: Label) => boolean,
  ): Link | undefined {
    const near = fits.length > 1 ? fits.filter((into) => this.meets(from, into)) : fits
    const into = near[0] ?? fits[0]
    const isChain = fits.every(
      (other) =>
        other === into ||
        isShortFor(other.words, into!.words) ||
        isShortFor(into!.words, other.words),
    )
    return into && { from, into, why, isSure: (near.length === 1 || isChain) && isSure(into) }
  }

  private meets(a: Label, b: Label): boolean {
    const scenes = new Set(b.places.map((place) => this.census.sceneAt[place]))
    return a.places.some((place) => scenes.has(this.census.sceneAt[place]))
  }

  private spelledAlike(from: Label, others: Label[]) {
    const fits = others.filter(
      (into) =>
        size(into) >= size(from) &&
        into.words.join() === from.words.join() &&
        (this.meets(from, into) ||
          ![from, into].some(({ text }) =>
            /^an? (\w+ )?(man|woman|girl|boy|child|voice|lady|gentleman)$/i.test(text),
          )),
    )
    return this.only(from, fits, 'Both are short for one name.', () => true)
  }

  private shortened(from: Label, others: Label[]) {
    const fits = others.filter(
      ({ words }) =>
        isShortFor(from.words, words) &&
        words.join('').length > from.words.join('').length &&
        !areToldApart(from.words, words),
    )
    return this.only(from, fits, 'One is short for the other.', (into) => {
      const cut = from.words.filter((word, at) => word !== into.words[at] && !/\d/.test(word))
      const isListedSo =
        !!this.listings.get(from) && this.listings.get(from) === this.listings.get(into)
      const isRare =
        8 * Math.min(size(from), size(into)) < Math.max(size(from), size(into)) &&
        this.meets(from, into)
      const isWord = (word: string) =>
        word.length > 2 && !TITLES.has(word) && (PERSONS.has(word) || this.isInUse(word))
      return (
        (isListedSo && !cut.some((word) => PERSONS.has(word) && !TITLES.has(word))) ||
        !cut.some(isWord) ||
        (isRare && !cut.some((word) => PERSONS.has(word)))
      )
    })
  }

  private misprinted(from: Label, others: Label[]) {
    const own = from.words.join(' ')
    const fits = others.filter(
      (into) =>
        size(into) > size(from) &&
        this.meets(from, into) &&
        (isSlipOf(own, into.words.join(' ')) || isSlipOf(from.text, into.text)) &&
        own !== `${into.words.join(' ')}s` &&
        !areToldApart(from.words, into.words) &&
        !from.words.some((word, at) => word.length === 1 && word !== into.words[at]),
    )
    const odd = (into: Label) => from.words.filter((word) => !into.words.includes(word))
    return this.only(
      from,
      fits,
      'They are spelt nearly alike.',
      (into) =>
        size(into) >= 3 * size(from) &&
        !odd(into).some(
          (word) => PERSONS.has(word) || (this.isInUse(word) && size(into) < 20 * size(from)),
        ),
    )
  }

  /** "JUDGE BRACK" and "BRACK". The longer label is the one that looks for the shorter. */
  private fuller(from: Label, others: Label[]) {
    const fits = others.filter(
      (into) =>
        into.words.length < from.words.length &&
        has(from.words, into.words) &&
        !areToldApart(from.words, into.words) &&
        !into.words.every((word) => PERSONS.has(word) || TELLS_APART.has(word)) &&
        !from.words.some((word) => /^(of|to|from|in|at|with)$/.test(word)),
    )
    return this.only(from, fits, 'One has the name in full.', (into) => {
      const [own, other] = [this.listings.get(from), this.listings.get(into)]
      if (own && other) return own.name === other.name
      const extra = from.words.filter((word) => !into.words.includes(word))
      const isTitle = extra.every((word) => TITLES.has(word)) && !extra.includes(from.words.at(-1)!)
      if (
        NAMELESS.has(into.words.at(-1)!) ||
        (!isTitle && extra.some((word) => PERSONS.has(word))) ||
        extra.includes('mrs')
      )
        return false
      const isOpening =
        size(from) <= 2 &&
        into.places.some((place) => place > from.places[0]! && place - from.places[0]! < 12)
      const isRare = 10 * Math.min(size(from), size(into)) < Math.max(size(from), size(into))
      return (isRare && (isOpening || this.meets(from, into))) || isTitle
    })
  }

  /** "MRS. CURTIS, the Young Woman", or "Lancelot" and "Mr. Briggs" where the list has Lancelot Briggs. */
  private listedAsOne(from: Label, others: Label[]) {
    const { listed } = this.census.draft
    const own = this.listings.get(from)
    const isCalled = ({ about }: Listing) =>
      !/s$/.test(from.text) &&
      wordsOfName(about.split(/[,;)]/)[0]!.replace(/^or /, '')).join() === from.words.join()
    const isTitled = ({ name }: Listing) => {
      const full = wordsOfName(name)
      return (
        from.words.length === 2 &&
        from.words[0] === 'mr' &&
        full.length > 1 &&
        full.at(-1) === from.words[1] &&
        !TITLES.has(full[0]!)
      )
    }
    const rows = own ? [own] : listed.filter((listing) => isCalled(listing) || isTitled(listing))
    const fits = others.filter(
      (into) =>
        rows.includes(this.listings.get(into)!) &&
        (!own ||
          (size(into) > size(from) &&
            (this.meets(from, into) ||
              [from, into].every((each) => this.rowsFor(each.words) === 1)))) &&
        !(own && areToldApart(from.words, into.words)) &&
        !(sexOf(from.words) && sexOf(into.words) && sexOf(from.words) !== sexOf(into.words)),
    )
    return this.only(
      from,
      fits,
      'The cast list has them as one.',
      (into) =>
        rows.length === 1 &&
        (!own ||
          [from, into].every((each) => this.rowsFor(each.words) === 1) ||
          from.words.at(-1) !== wordsOfName(own.name).at(-1)),
    )
  }

  /** How many rows of the cast list have all of some words. */
  private rowsFor(words: string[]): number {
    return new Set(
      this.census.draft.listed
        .filter(({ name }) => has(wordsOfName(name), words))
        .map(({ name }) => labelKey(name)),
    ).size
  }

  /** A direction has "the footman, Henry", or "Colonel Armitage" where one label is the rank and one the name. */
  private apposed(from: Label, others: Label[]) {
    const noun = from.words.join(' ')
    if (from.words.length > 2 || !PERSONS.has(from.words.at(-1)!) || /s$/.test(noun))
      return undefined
    const isApposed = ({ words }: Label) => {
      const name = words.join('\\.? ')
      const ways = [
        `the ${noun}, ${name},`,
        `${name}, the ${noun}[,.]`,
        `${name} \\(the ${noun}\\)`,
        ...(TITLES.has(noun) ? [`${noun}\\.? ${name}\\b`] : []),
      ]
      return (
        this.census.timesDirected(words.at(-1)!) > 0 &&
        new RegExp(`\\b(?:${ways.join('|')})`, 'iu').test(this.census.directed)
      )
    }
    const fits = others.filter(
      (into) => !PERSONS.has(into.words.at(-1) ?? 'all') && isApposed(into),
    )
    return this.only(
      from,
      fits,
      'A direction calls them both.',
      (into) =>
        this.rowsFor(from.words) < 2 &&
        (!this.listings.get(from) || this.listings.get(from) === this.listings.get(into)) &&
        (this.meets(from, into) || size(from) > 5),
    )
  }

  /** "MAN" until he is named, and "BLUNTSCHLI" after. */
  private namedLater(from: Label, others: Label[]): Link | undefined {
    if (!isNameless(from) || size(from) === 0 || from.words.some(isOneOfSeveral)) return undefined
    const [best, next] = others
      .filter(
        (into) =>
          size(into) > 0 && !PERSONS.has(into.words.at(-1)!) && !into.words.includes('voice'),
      )
      .flatMap((into) => {
        const evidence = namingEvidence(from, into, this.census, (label) =>
          this.listings.get(label),
        )
        return evidence ? { into, ...evidence } : []
      })
      .sort((a, b) => b.score - a.score)
    if (!best || best.score < 2) return undefined
    const why = 'One stops speaking as the other is named.'
    return {
      from,
      into: best.into,
      why,
      isSure:
        best.isVouchedFor &&
        !isNameless(best.into) &&
        best.score >= 3 &&
        best.score - (next?.score ?? 0) >= 1,
    }
  }

  /** "MURDERER", in a scene into which a direction has just brought the First Murderer. */
  private numbered(from: Label, others: Label[]) {
    const { census } = this
    const openings = from.places.filter(
      (place, at) => census.sceneAt[place] !== census.sceneAt[from.places[at - 1]!],
    )
    const isBroughtOn = ({ words }: Label) =>
      openings.every((place) =>
        wordsOfName(census.toldBetween(place - 3, place))
          .join(' ')
          .includes(words.join(' ')),
      )
    const fits = others.filter(
      (into) =>
        TELLS_APART.has(into.words[0]!) &&
        into.words.slice(1).join() === from.words.join() &&
        size(from) > 0 &&
        !this.meets(from, into) &&
        isBroughtOn(into),
    )
    // A surname alone is the elder's.
    if (fits.length === 0 && from.words[0] === 'old' && !PERSONS.has(from.words.at(-1)!))
      return this.only(
        from,
        others.filter(({ words }) => words.join() === from.words.slice(1).join()),
        'One has the name in full.',
        () => true,
      )
    return this.only(
      from,
      fits,
      'A direction brings the one on just as the other speaks.',
      () => true,
    )
  }

  /** "THE YOUNG MOTHER", who goes on as "THE MOTHER"; or "LANGUID VOICE", who comes on as "LANGUID LORD". */
  private curtailed(from: Label, others: Label[]) {
    const { census } = this
    if (
      from.words.length < 2 ||
      /\p{L}-\p{L}/u.test(from.text) ||
      size(from) === 0 ||
      from.words.some(isOneOfSeveral)
    )
      return undefined
    const goesOnAs = (into: Label) => {
      const next = into.places.find((place) => place > from.places[0]!)
      const last = from.places.findLast((place) => place < next!)
      return (
        last !== undefined &&
        next === into.places[0] &&
        next! - last < 30 &&
        census.sceneAt[next!] === census.sceneAt[last] &&
        !ENTERS.test(census.toldBetween(last + 1, next!))
      )
    }
    const isOnlyOne = (into: Label) =>
      /^the /i.test(into.text) &&
      /^the /i.test(from.text) &&
      this.rowsFor(into.words) === 1 &&
      this.rowsFor(from.words) + Number(this.meets(from, into)) > 0
    const isLike = (into: Label) =>
      /^(old|young|little)$/.test(from.words[0]!) &&
      size(into) > 2 &&
      this.meets(from, into) &&
      !this.listings.get(from) !== !this.listings.get(into)
    const isHeard = from.words.at(-1) === 'voice' && !PERSONS.has(from.words[0]!)
    const fits = others.filter((into) =>
      isHeard
        ? into.words.length === from.words.length &&
          into.words[0] === from.words[0] &&
          !into.words.includes('voice') &&
          this.meets(from, into)
        : into.words.length === 1 &&
          PERSONS.has(into.words[0]!) &&
          from.words.includes(into.words[0]!) &&
          !/^an? /i.test(into.text) &&
          !/^(voices?|chorus|crowd)$/.test(into.words[0]!) &&
          (goesOnAs(into) || isOnlyOne(into) || isLike(into)),
    )
    return this.only(
      from,
      fits,
      'One goes on where the other leaves off.',
      (into) => isHeard || goesOnAs(into) || isOnlyOne(into) || this.rowsFor(into.words) === 1,
    )
  }

  /** A label that comes once or twice and is named nowhere else, beside a common one that it is somewhat like. */
  private resembling(from: Label, others: Label[]) {
    const [own, odd] = [from.words.join(' '), from.words[0] ?? '']
    if (
      size(from) > 4 ||
      this.listings.get(from) ||
      TITLES.has(odd) ||
      TELLS_APART.has(odd) ||
      /\d/.test(own)
    )
      return undefined
    const differsInTitle = ({ words }: Label) =>
      words.length > 1 &&
      TITLES.has(words[0]!) &&
      isShortFor(from.words.slice(1), words.slice(1)) &&
      odd[0] === words[0]![0]
    const beginsAlike = ({ words }: Label) => {
      const other = words.join(' ')
      const ends =
        own.slice(0, 2) + own.at(-1) === other.slice(0, 2) + other.at(-1) &&
        Math.abs(own.length - other.length) < 2
      return (
        words.length === 1 &&
        from.words.length === 1 &&
        size(from) <= 2 &&
        !PERSONS.has(own) &&
        (own.slice(0, 5) === other.slice(0, 5) ||
          ends ||
          (own.length === other.length && own.slice(0, 3) === other.slice(0, 3)))
      )
    }
    const fits = others.filter(
      (into) =>
        size(into) >= 8 * size(from) &&
        this.meets(from, into) &&
        (differsInTitle(into) || beginsAlike(into)),
    )
    return this.only(from, fits, 'They are spelt somewhat alike.', (into) => {
      // Nobody of that name is ever brought on, and the other is speaking just then.
      const isAtHand = from.places.every((place) =>
        into.places.some((other) => Math.abs(other - place) < 10),
      )
      return differsInTitle(into) || (isAtHand && this.census.timesDirected(own) < 2)
    })
  }
}
