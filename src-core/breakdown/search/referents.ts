// Whom a name, a pronoun or a description means, by who was last in mind and by what the story then needs.
import type { Ref } from '../grammar/term'
import { ANYBODY, COURTIERS, isVoice, KIN, ORDINALS, type Portrait, SERVANTS } from '../words/people'
import type { ReadScene } from './steps'
import type { Tie } from './ways'

export interface Member {
  who: string
  tie: Tie
  /** The next likeliest, and how much less likely. */
  rival?: { who: string; margin: number }
}

/** What the story so far and to come says of a choice. */
export interface Setting {
  line: number
  /** Whether it is the doer that is sought, and whether the doer comes on or goes off. */
  role: 'doer' | 'other'
  traffic?: 'enter' | 'exit'
  /** Those whom it cannot be. */
  apart: string[]
  isOn(who: string): boolean
  /** What it would add to the story's cost if they were meant. It is negative where the story needs it. */
  fit(who: string): number
}

const [WRONG_SEX, WRONG_BY_NAME, OFF_STAGE, DEAD, STRANGER] = [9, 2.5, 5, 4, 6]
/** Lines within which someone who comes on has something to say. */
const [SOON, FAR] = [8, 80]
/** Speeches in a scene. */
const SMALL_PART = 4
/** How far the rest of the story outweighs the order of mention. */
const HINDSIGHT = 0.45

export class Referents {
  readonly dead = new Set<string>()
  /** Most recent first. */
  private recent: string[] = []
  private lastGroup: string[] = []
  /** In the direction that is being read: its latest doers, and whether they have just come on. */
  private doers: string[] = []
  private hasEntered = false
  private others: string[] = []
  /** The latest doer, if that is someone who has no part. */
  private extra: Ref | undefined
  private voices: Map<string, string[]> | undefined

  constructor(private readonly scene: ReadScene) {}

  private mention(names: string[]) {
    this.recent = [...names, ...this.recent.filter((name) => !names.includes(name))]
  }

  /** A speech begins, or goes on after a direction. */
  spoken(line: number) {
    const { speakers } = this.scene.lines[line]!
    this.mention(speakers)
    this.extra = undefined
    if (speakers.length > 0) [this.doers, this.others] = [[], []]
  }

  /** A direction opens with "to Anna". */
  addressed(names: string[] | undefined) {
    if (names) this.others = names
  }

  /** Nobody answers to a doer, so "he" is nobody either, until someone else does something. */
  missed(ref: Ref) {
    if (ref.isNew && !ref.isPlural) this.extra = ref
  }

  acted(doers: string[], others: string[], hasEntered: boolean) {
    if (doers.length > 0) this.extra = undefined
    this.mention([...doers, ...others])
    if (doers.length + others.length > 1) this.lastGroup = [...doers, ...others]
    if (doers.length > 0)
      [this.doers, this.others, this.hasEntered] = [
        doers,
        others,
        hasEntered || (this.hasEntered && this.doers[0] === doers[0]),
      ]
  }

  /** Whoever a line is said to: the one it names, or else the one who answers or was answered. */
  hearerOf(line: number, isOn: (who: string) => boolean): string | undefined {
    const { lines } = this.scene
    const { speakers, talk } = lines[line]!
    const near = [1, -1, 2, -2].flatMap((step) => lines[line + step]?.speakers ?? [])
    return [...talk.addressed, ...near, ...this.recent].find(
      (who) => !speakers.includes(who) && this.scene.people.has(who) && isOn(who),
    )
  }

  private unlikeness(
    { sex, words }: Ref,
    { sex: own, isGuessed, words: known, isServant }: Portrait,
  ): number {
    const wrongSex = sex && own && sex !== own ? (isGuessed ? WRONG_BY_NAME : WRONG_SEX) : 0
    if (!words) return wrongSex
    const [noun = '', ...adjectives] = words
    const byNoun = known.has(noun)
      ? -2.5
      : SERVANTS.has(noun)
        ? isServant
          ? -2
          : 2
        : ANYBODY.has(noun)
          ? isServant
            ? 0.5
            : 0
          : 1
    return wrongSex + byNoun - adjectives.filter((word) => known.has(word)).length
  }

  private distance(who: string, ref: Ref, { line, role, traffic }: Setting): number {
    const { lines } = this.scene
    const rank = this.recent.indexOf(who)
    const byMention = rank < 0 ? 3.2 : Math.min(3, 1.2 + 0.5 * rank)
    const speaks = (step: number) => !!lines[line + step]?.speakers.includes(who)
    if (ref.isNew || (traffic === 'enter' && !ref.pronoun))
      return [0, 1, 2, 3].some(speaks) ? 0 : 1.5
    if (role === 'other')
      return this.others.includes(who)
        ? 0.3
        : this.doers.includes(who)
          ? 0.5
          : speaks(0)
            ? 0.4
            : lines[line]!.talk.addressed.includes(who)
              ? 0.7
              : byMention - (speaks(1) ? 0.6 : 0)
    if (ref.pronoun !== 'unsaid')
      return this.doers.includes(who)
        ? 0
        : speaks(0)
          ? 0.4
          : this.others.includes(who)
            ? 1
            : this.doers.length === 0 && rank === 0
              ? 0.4
              : byMention
    if (traffic === 'enter' && lines[line]!.speakers.length === 0 && speaks(1)) return 1
    if (speaks(0)) return this.hasEntered && this.doers.length > 0 ? 1 : 0
    if (this.doers.includes(who))
      return lines[line]!.speakers.length > 0 && !this.hasEntered ? 1.5 : 0
    return this.doers.length === 0 && rank === 0 ? 0 : byMention + 2.5
  }

  private speaksSoon(who: string, line: number): boolean {
    return this.scene.lines.slice(line, line + SOON).some(({ speakers }) => speakers.includes(who))
  }

  private speeches(who: string): number {
    this.voices ??= Map.groupBy(
      this.scene.lines.flatMap(({ speakers }) => speakers),
      (name) => name,
    )
    return this.voices.get(who)?.length ?? 0
  }

  /** Whether the next that is heard of them is an entrance of their own. */
  private comesLater(who: string, line: number): boolean {
    for (const { speakers, directions } of this.scene.lines.slice(line + 1, line + FAR)) {
      const told = directions
        .flatMap(({ direction }) => direction.statements)
        .find((each) => each.who.refs.some(({ names }) => names?.includes(who)))
      if (told ?? speakers.includes(who)) return told?.readings[0]!.act === 'enter'
    }
    return false
  }

  /** "His wife" and "Vale's son" most likely share his name. */
  private isKin({ owner, words }: Ref, person: Portrait): boolean {
    const other =
      owner &&
      KIN.has(words?.[0] ?? '') &&
      this.scene.people.get(owner.names?.[0] ?? this.recent[0] ?? '')
    return (
      !!other && other !== person && person.name.split(' ').includes(other.name.split(' ').at(-1)!)
    )
  }

  private one(ref: Ref, among: Portrait[], setting: Setting): Member[] {
    const { role, isOn, fit } = setting
    const [best, next] = among
      .map((person) => {
        const who = person.name
        const isNamed = !!ref.names?.includes(who)
        const isStranger =
          !isNamed &&
          !isOn(who) &&
          (ref.pronoun
            ? !this.recent.slice(0, 4).includes(who)
            : !this.speaksSoon(who, setting.line))
        const story =
          (role === 'doer'
            ? HINDSIGHT * Math.max(fit(who), ref.pronoun ? -6 : -12)
            : !isOn(who)
              ? OFF_STAGE
              : setting.traffic
                ? HINDSIGHT * Math.max(fit(who), -6)
                : 0) +
          (isStranger && !(ref.pronoun === 'unsaid' && this.speaksSoon(who, setting.line))
            ? STRANGER
            : 0)
        const lifeless = this.dead.has(who) && role === 'doer' ? DEAD : 0
        const unheard = isVoice(who) && !isNamed ? OFF_STAGE : 0
        return {
          who,
          cost:
            this.unlikeness(ref, person) +
            this.distance(who, ref, setting) +
            story +
            lifeless +
            unheard -
            (isNamed ? 3 : 0) -
            (this.isKin(ref, person) ? 3 : 0),
        }
      })
      .sort((a, b) => a.cost - b.cost)
    // A description may be of someone who has no part at all.
    const most =
      ref.names && !ref.words
        ? Infinity
        : ref.isNew
          ? 0
          : ref.words
            ? 3.6
            : role === 'other'
              ? 6
              : 8
    if (!best || best.cost > most) return []
    return [
      {
        who: best.who,
        tie: 'named',
        rival: next && { who: next.who, margin: next.cost - best.cost },
      },
    ]
  }

  private they({ count }: Ref, among: Portrait[], setting: Setting): Member[] {
    const { traffic, isOn, fit, line } = setting
    const able = among
      .map(({ name }) => name)
      .filter(
        (who) =>
          (traffic === 'enter' ? !isOn(who) || this.doers.includes(who) : isOn(who)) &&
          !this.dead.has(who),
      )
    const ranked = [
      ...new Set([
        ...this.doers,
        ...this.others,
        ...this.recent,
        this.hearerOf(line, isOn) ?? '',
        ...(traffic === 'enter' ? [] : able),
      ]),
    ].filter((who) => able.includes(who))
    const needed =
      traffic === 'enter' && !count
        ? able.filter((who) => fit(who) < -2 && this.speaksSoon(who, line))
        : []
    if (needed.length > 1) return needed.map((who): Member => ({ who, tie: 'one of them' }))
    const free = traffic ? ranked.filter((who) => fit(who) < 3) : ranked
    const pool = free.length > 1 ? free : ranked
    const group = this.lastGroup.filter((who) => pool.includes(who))
    const isFresh =
      group.length > 1 &&
      (group.includes(pool[0]!) || traffic === 'enter') &&
      (!count || group.length === count)
    // As a scene ends, nobody is left behind.
    const isLast =
      traffic === 'exit' &&
      !count &&
      line === this.scene.lines.length - 1 &&
      !this.scene.isFullyDirected
    const members = isLast ? able : isFresh ? group : pool.slice(0, count ?? 2)
    const rest =
      traffic && !count
        ? able.filter(
            (who) => !members.includes(who) && (traffic === 'exit' || this.speaksSoon(who, line)),
          )
        : []
    return [
      ...members.map((who): Member => ({ who, tie: 'one of them' })),
      ...rest.map((who): Member => ({ who, tie: 'bystander' })),
    ]
  }

  private several(ref: Ref, among: Portrait[], setting: Setting): Member[] {
    const { traffic, isOn, fit } = setting
    const living = among.filter(({ name }) => !this.dead.has(name) && !isVoice(name))
    const tied = (people: Portrait[], tie: Tie) =>
      people.map(({ name }): Member => ({ who: name, tie }))
    if (ref.pronoun === 'they') return this.they(ref, living, setting)
    if (ref.pronoun === 'all' || (ref.pronoun === 'others' && traffic !== 'enter'))
      return tied(
        living.filter(({ name }) => traffic === 'enter' || isOn(name)),
        traffic === 'enter' ? 'in the crowd' : 'one of them',
      )
    const named = living
      .filter(({ name }) => ref.names?.includes(name))
      .sort((a, b) => fit(a.name) - fit(b.name))
    const crowd = living.filter(
      (person) =>
        this.unlikeness({ sex: ref.sex }, person) === 0 &&
        (traffic === 'enter' ? !this.comesLater(person.name, setting.line) : isOn(person.name)) &&
        (!ref.count || this.speeches(person.name) <= SMALL_PART),
    )
    if (named.length > 0) {
      const heard = named.filter(({ name }) =>
        traffic === 'enter'
          ? this.speeches(name) > 0 || /s$/i.test(name)
          : isOn(name) || this.speeches(name) > 0,
      )
      const spare =
        traffic === 'enter'
          ? named.filter(({ words }) => [...words].some((word) => ORDINALS.has(word)))
          : []
      const members = [...new Set([...heard, ...spare])].slice(
        0,
        ref.count ?? (ref.isDefinite ? Infinity : Math.max(2, heard.length)),
      )
      const mayBeAmong = ({ name }: Portrait) =>
        COURTIERS.has(ref.words?.[0] ?? '') || this.speeches(name) <= SMALL_PART
      return [
        ...tied(
          members,
          traffic === 'exit' || (ref.words && !ref.count && named.length > 3)
            ? 'one of them'
            : 'named',
        ),
        ...tied(
          traffic && !ref.count
            ? crowd.filter((person) => !named.includes(person) && mayBeAmong(person))
            : [],
          'in the crowd',
        ),
      ]
    }
    const fitting = living.filter(
      (person) =>
        this.unlikeness({ sex: ref.sex }, person) === 0 &&
        (traffic === 'enter' || isOn(person.name)),
    )
    const alike = fitting.filter((person) => this.unlikeness(ref, person) < 0)
    // "The ladies" are all the women who are there, and "Ladies" are attendants.
    const isEveryone = ref.isDefinite && ANYBODY.has(ref.words?.[0] ?? '') && traffic !== 'enter'
    if (alike.length > 0 && !isEveryone) return tied(alike, 'one of them')
    const isSure = ({ sex, isGuessed, isServant }: Portrait) =>
      !isServant && (!ref.sex || (sex === ref.sex && !isGuessed))
    const maybe = living.filter(
      (person) =>
        !isSure(person) && isOn(person.name) && (person.isGuessed || person.sex === ref.sex),
    )
    if (isEveryone)
      return [
        ...tied(fitting.filter(isSure), 'one of them'),
        ...maybe.map(({ name, sex, isServant }): Member => ({
          who: name,
          tie: sex === ref.sex && !isServant ? 'one of them' : 'bystander',
        })),
      ]
    return traffic ? tied(crowd, 'in the crowd') : []
  }

  resolve(ref: Ref, setting: Setting): Member[] {
    const { people, lines } = this.scene
    const { line, apart, isOn } = setting
    const only = (names: (string | undefined)[]) =>
      names.flatMap((who): Member[] => (who ? [{ who, tie: 'named' }] : []))
    if (ref.pronoun === 'me') return only(lines[line]!.speakers)
    if (ref.pronoun === 'you') return only([this.hearerOf(line, isOn)])
    if (ref.pronoun === 'unsaid' && ref.names)
      return only(lines[line]!.speakers.length > 0 ? lines[line]!.speakers : ref.names)
    if (ref.names?.length === 0) return []
    // Until someone has been named, a setting's verbs are the scenery's.
    if (ref.pronoun === 'unsaid' && this.recent.length === 0 && setting.traffic !== 'enter') return []
    if (
      ref.pronoun === 'one' &&
      this.extra &&
      setting.role === 'doer' &&
      (ref.sex === this.extra.sex || !this.extra.sex)
    )
      return []
    const isByName =
      ref.names &&
      (!ref.words || ref.names.some((who) => this.speeches(who) > 0) || !ANYBODY.has(ref.words[0]!))
    // "A King" is not the King who is here, and "his son" is not a Son who is heard only in some other scene.
    const isAbsent =
      isByName &&
      ref.words &&
      (setting.traffic === 'enter'
        ? ref.names!.every(
            (who) =>
              (ref.isNew && isOn(who) && !this.speaksSoon(who, line)) ||
              (ref.owner && this.speeches(who) === 0),
          )
        : !ref.names!.some((who) => isOn(who) || this.speaksSoon(who, line)))
    if (isAbsent && !ref.isPlural)
      return this.one(
        { ...ref, names: undefined },
        [...people.values()].filter(
          ({ name }) =>
            !apart.includes(name) && !(setting.traffic === 'enter' && ref.names!.includes(name)),
        ),
        setting,
      )
    if (isByName && ref.names!.length === 1 && !ref.isPlural) return only(ref.names!)
    const among = [...people.values()].filter(({ name }) => !apart.includes(name))
    if (ref.isPlural) return this.several(ref, among, setting)
    if (
      ref.pronoun === 'unsaid' &&
      this.doers.length > 1 &&
      (this.hasEntered || lines[line]!.speakers.length === 0)
    )
      return only(this.doers)
    if (ref.pronoun === 'unsaid' && lines[line]!.speakers.length > 1)
      return only(lines[line]!.speakers)
    return this.one(
      ref,
      isByName ? among.filter(({ name }) => ref.names!.includes(name)) : among,
      setting,
    )
  }
}
