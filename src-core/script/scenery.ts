import { DETERMINERS } from './directions/lexicon'
import { sentencesOf, type Token } from './directions/tokens'
import { areaOf, type Place, placeIn, withSidesNamed } from './places'

/** A door, a window or a piece, with what its sentence says of where it is. */
export interface Described {
  type: 'door' | 'piece'
  noun: string
  /** "Doors C. and R." are in two. */
  areas: string[]
  /** What it stands by. */
  near?: string
}

type Thing = Extract<Token, { name: string }>

const LINKS = /^(at|on|in|to|the|is|stands|and|up|down|opens|leading|)$/
const BESIDE = /^(near|by|beside|before|beneath|under|below|behind|above|over|against)$/
const RELATES = /^(of|with|between|beyond|than|opposite|from|through|around)$/
const LEADS = /^(a|an|the|leads?|leading|opens?|opening|out|on|onto|in|into|to|outer|front)$/
/** What follows these words is not on the stage. */
const ABSENT = /^(no|sound|sounds|outside|picture|portrait|distance)$/

const isThing = (token?: Token): token is Thing =>
  token?.type === 'piece' || (token?.type === 'door' && /^(door|window)$/.test(token.name))

/** The areas that stand right by a noun, as a stage manager writes: "R. table", "Doors C. and R.". */
function areasBy(tokens: Token[], at: number): string[] {
  const areas: string[] = []
  for (let i = at + 1; i < tokens.length && i < at + 6; i++) {
    const token = tokens[i]!
    if (token.type === 'area' && !(isThing(tokens[i + 1]) && areas.length > 0))
      areas.push(token.area)
    else if ((token.type !== 'word' && token.type !== 'comma') || !LINKS.test(token.word)) break
  }
  const before = tokens[at - 1]
  return before?.type === 'area' && areas.length === 0 ? [before.area] : areas
}

/** The word that governs a noun, past its article and a few adjectives. */
function governorOf(sentence: Token[], at: number): Token | undefined {
  for (let index = at - 1; index >= Math.max(0, at - 5); index--) {
    const token = sentence[index]!
    if (token.type !== 'word' || token.word === 'and')
      return token.type === 'side' ? token : undefined
    if (DETERMINERS.has(token.word)) return sentence[index - 1]
    if (BESIDE.test(token.word) || RELATES.test(token.word)) return token
  }
  return undefined
}

function isOnStage(sentence: Token[], at: number): boolean {
  const { name } = sentence[at] as Thing
  const phrase = sentence.slice(
    sentence.slice(0, at).findLastIndex(({ type }) => type === 'comma') + 1,
    at,
  )
  if (phrase.slice(-5).some(({ word }) => ABSENT.test(word))) return false
  if (/^(alarm|arms?|engine|looking)$/.test(sentence[at + 1]?.word ?? '')) return false
  // These are as often something else: "goes to bed", "looks grave", "with fire".
  const before = phrase.at(-1)?.word ?? ''
  if (name === 'bed') return !/^(to|in|of)$/.test(before)
  if (name === 'grave') return /^(the|their|into|open)$/.test(before)
  return name !== 'fire' || before !== 'with'
}

/** "A door into the hall" is the hall door. */
function roomBeyond(sentence: Token[], at: number, end: number): string | undefined {
  const rest = sentence.slice(at + 1, end)
  const lead = rest.findIndex(({ word }) => /^(leads?|leading|opens?|opening|into)$/.test(word))
  const room = rest.findIndex(
    (token, index) => index > lead && token.type === 'door' && !isThing(token),
  )
  const between = rest
    .slice(lead, room)
    .filter((token) => !LEADS.test(token.word) && !isThing(token))
  return lead >= 0 && room > 0 && between.length <= 1 ? (rest[room] as Thing).name : undefined
}

/** "Another to the left", after a door, is a door. */
function withDoorsRepeated(given: Token[]): Token[] {
  let last: Token | undefined
  // In "entrance-hall" the entrance is no door.
  const isHalf = (token: Token, at: number) =>
    isThing(token) &&
    token.type === 'door' &&
    given[at + 1]?.type === 'door' &&
    !isThing(given[at + 1])
  const tokens = given.filter((token, at) => !isHalf(token, at))
  return tokens.map((token, at) => {
    if (isThing(token)) last = token
    const isElided =
      /^(another|one)$/.test(token.word) &&
      /^(to|on|at|in)$/.test(tokens[at + 1]?.word ?? '') &&
      tokens.slice(at + 2, at + 4).some(({ type }) => type === 'area')
    return isElided && last?.type === 'door' ? last : token
  })
}

function describedIn(sentence: Token[], isSetting: boolean): Described[] {
  const things = sentence.flatMap((token, at) => {
    if (!isThing(token) || !isOnStage(sentence, at)) return []
    const governor = governorOf(sentence, at)
    const isBeside =
      BESIDE.test(governor?.word ?? '') ||
      (governor?.word === 'of' && sentence[sentence.indexOf(governor) - 1]?.word === 'front')
    const isLandmark =
      !isSetting || isBeside || governor?.type === 'side' || RELATES.test(governor?.word ?? '')
    return { token, at, isBeside, isLandmark }
  })
  const subjects = things.filter(({ isLandmark }) => !isLandmark)
  const placeBetween = (from: number, to: number): Place => {
    const near = things.find(({ at, isBeside }) => isBeside && from <= at && at < to)?.token.name
    return { ...placeIn(sentence.slice(from, to)), ...(near && { near }) }
  }
  // A place at the head of a sentence holds for all that it lists, and the next place opens its phrase likewise.
  let standing = placeBetween(0, subjects[0]?.at ?? 0)
  const isFronted = Object.keys(standing).length > 0
  const described = subjects.map(({ token, at }, index): Described => {
    const next = subjects[index + 1]?.at ?? sentence.length
    const breaks = sentence.flatMap(({ type, word }, place) =>
      at < place && place < next && (type === 'comma' || word === 'and') ? place : [],
    )
    const end = next === sentence.length ? next : ((isFronted ? breaks[0] : breaks.at(-1)) ?? next)
    const own = placeBetween(at + 1, end)
    const place = { ...standing, ...(own.hand && { near: undefined }), ...own }
    const coming = placeBetween(end, next)
    standing = { ...standing, ...(coming.hand && { near: undefined }), ...coming }
    const type = token.type === 'door' ? 'door' : 'piece'
    const given = areasBy(isFronted ? sentence.slice(0, end) : sentence, at)
    const areas = (given.length > 0 ? given : [undefined]).map((area) =>
      areaOf(place, type === 'door', area),
    )
    const noun = (token.name === 'door' && roomBeyond(sentence, at, end)) || token.name
    return { type, noun, areas: areas.filter(Boolean), near: place.near }
  })
  const landmarks = things
    .filter(({ isLandmark }) => isLandmark)
    .map(({ token, at }): Described => {
      const within = isSetting ? sentence.slice(0, at + 4) : sentence
      const given = areasBy(within, at)
      const { isAtBack } = placeIn(within.slice(at + 1, at + 5))
      return {
        type: token.type === 'door' ? 'door' : 'piece',
        noun: token.name,
        areas: isAtBack && given.length === 0 ? ['U'] : given,
      }
    })
  return [...described, ...landmarks]
}

/** The doors, windows and furniture that a direction speaks of. Only a setting places them at one remove. */
export function sceneryIn(tokens: Token[], isSetting: boolean): Described[] {
  const sentences = sentencesOf(withDoorsRepeated(withSidesNamed(tokens)))
  return sentences.flatMap((sentence) => describedIn(sentence, isSetting))
}
