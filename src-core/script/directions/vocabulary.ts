import { FURNITURE } from '../../show/furniture'
import type { StageSet } from '../../show/set'
import type { Part } from '../../show/labels'
import { RANKS, ROOM_KINDS, ROOMS, TITLES } from './lexicon'

export type Named =
  | { type: 'people'; names: string[]; isGroup?: boolean; isOneOf?: boolean; mayBeTitle?: boolean }
  | { type: 'piece' | 'door' | 'mark'; name: string; plural?: boolean }

/** Phrases, as lower-case words joined by single spaces, and what each one names. */
export interface Vocabulary {
  phrases: Map<string, Named>
  /** The first word of every phrase, and the most words that a phrase opening with it has. */
  longest: Map<string, number>
}

export const phraseOf = (name: string) =>
  (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')

/** A part such as "A VOICE OUTSIDE" is only heard, unless a direction brings it on by name. */
export const isVoice = (name: string) => /\bvoices?\b/i.test(name)

const pluralOf = (noun: string) =>
  /man$/.test(noun)
    ? noun.replace(/man$/, 'men')
    : /[^aeiou]y$/.test(noun)
      ? noun.replace(/y$/, 'ies')
      : /(s|ch|sh)$/.test(noun)
        ? `${noun}es`
        : `${noun}s`

function commonNouns(): [string, Named][] {
  const door = (name: string): Named => ({ type: 'door', name })
  return [
    ...FURNITURE.flatMap(({ nouns }) => nouns).flatMap((name): [string, Named][] => [
      [name, { type: 'piece', name }],
      [pluralOf(name), { type: 'piece', name, plural: true }],
    ]),
    ...[...ROOMS].map((room): [string, Named] => [room, door(room)]),
    ...[...ROOM_KINDS].map((kind): [string, Named] => [`${kind} room`, door(`${kind} room`)]),
    ...['door', 'doors', 'doorway', 'entrance', 'gate'].map((noun): [string, Named] => [
      noun,
      door('door'),
    ]),
    ...['window', 'windows'].map((noun): [string, Named] => [noun, door('window')]),
    ['ball room', door('ballroom')],
  ]
}

const COMMON_NOUNS = commonNouns()

const UNTELLING =
  /^(the|an?|all|both|of|to|and|mr|mrs|miss|ms|dr|sir|first|second|third|fourth|old|young)$/

/**
 * One word of a longer name stands for it where nobody shares it, and its plural for all who do.
 * Where several share it, those who speak in the scene are meant.
 */
function shortNames(cast: Part[], voices?: Set<string>): [string, Named][] {
  const owners = new Map<string, string[]>()
  for (const { name } of cast)
    for (const word of new Set(phraseOf(name).split(' ')))
      if (word.length > 2 && !UNTELLING.test(word))
        owners.set(word, [...(owners.get(word) ?? []), name])
  return [...owners].flatMap(([word, names]): [string, Named][] => {
    const heard = names.filter((name) => voices?.has(name))
    const endsWith = (name: string) => phraseOf(name).endsWith(word)
    const isRank = TITLES.has(word) || RANKS.test(word)
    const isSole = names.length === 1 && (!isRank || heard.length === 1 || !voices)
    const ofKind = heard.filter(endsWith)
    const isOneOf = ofKind.length > 1 && ofKind.some(isNumbered)
    const one = isSole ? names : isOneOf ? ofKind : heard.length === 1 ? heard : []
    // Three witches go about together, though one does the talking.
    const isWhole =
      !voices || (!isRank && heard.length > 0 && names.every(isNumbered) && names.length < 4)
    const kin = (isWhole ? names : heard).filter(endsWith)
    const entries: [string, Named][] = [
      [
        word,
        { type: 'people', names: TITLES.has(word) && !one.some(endsWith) ? [] : one, isOneOf },
      ],
      [pluralOf(word), { type: 'people', names: kin, isGroup: true }],
    ]
    return entries.filter(([, named]) => named.type === 'people' && named.names.length > 0)
  })
}

const isNumbered = (name: string) => /^(first|second|third|\d)/i.test(name)

/** "Mrs. R." is Mrs. Rollitt, unless there is a Mrs. Reed. */
function initialled(cast: Part[]): [string, Named][] {
  const shortOf = ({ name }: Part) =>
    /^(mr|mrs|miss|lady|lord|sir|dr) \p{L}/u.exec(phraseOf(name))?.[0]
  return [...Map.groupBy(cast, shortOf)].flatMap(([short, parts]): [string, Named][] =>
    short && parts.length === 1 ? [[short, { type: 'people', names: [parts[0]!.name] }]] : [],
  )
}

function setNames({ pieces, doors, marks }: StageSet): [string, Named][] {
  return [
    // "the garden" is as good as "the garden door".
    ...doors.map(({ name }): [string, Named] => [
      phraseOf(name).replace(/ (door|exit|entrance)$/, ''),
      { type: 'door', name },
    ]),
    ...doors.map(({ name }): [string, Named] => [phraseOf(name), { type: 'door', name }]),
    ...pieces.map(({ name }): [string, Named] => [phraseOf(name), { type: 'piece', name }]),
    ...marks.map(({ name }): [string, Named] => [phraseOf(name), { type: 'mark', name }]),
  ].filter(
    ([phrase]) => !/^([udrlc]{1,3}|up|down|left|right|back)( door| wing)?$/.test(phrase as string),
  ) as [string, Named][]
}

/** Later entries win: a full name over a short one, the set's own names over common nouns. */
export function vocabularyOf(cast: Part[], set?: StageSet, voices?: Set<string>): Vocabulary {
  const short = shortNames(
    cast.filter(({ name }) => !isVoice(name)),
    voices,
  )
  const phrases = new Map<string, Named>([
    ...short,
    ...initialled(cast),
    ...COMMON_NOUNS,
    ...(set ? setNames(set) : []),
    ...cast.flatMap(({ name, aliases }) =>
      [...aliases, name].map((label): [string, Named] => [
        phraseOf(label),
        { type: 'people', names: [name] },
      ]),
    ),
  ])
  // "Murderers" may be a label of its own, and still takes in the First and the Second.
  for (const [phrase, named] of voices ? short : []) {
    const whole = phrases.get(phrase)
    if (whole?.type !== 'people' || named.type !== 'people') continue
    if (named.isGroup)
      phrases.set(phrase, { ...named, names: [...new Set([...whole.names, ...named.names])] })
    else if (!voices!.has(whole.names[0]!) && named.names.some(isNumbered))
      phrases.set(phrase, named)
  }
  const longest = new Map<string, number>()
  for (const phrase of phrases.keys()) {
    const words = phrase.split(' ')
    longest.set(words[0]!, Math.max(words.length, longest.get(words[0]!) ?? 0))
  }
  return { phrases, longest }
}
