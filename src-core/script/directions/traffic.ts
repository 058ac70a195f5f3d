import { VERB_FORMS } from './lexicon'
import { withSubjectRepeated } from './subjects'
import { sentencesOf, type Token, wordOf } from './tokens'

const word = (text: string): Token => ({ type: 'word', word: text })
const COMMA: Token = { type: 'comma', word: '' }
const STOP: Token = { type: 'stop', word: '' }

const isVerb = (token: Token) => VERB_FORMS.has(token.word) && !/ing$/.test(token.word)
const said = (tokens: Token[]) => tokens.map(wordOf).join(' ')

const TAKEN_OFF =
  /^(is|are) (\w+ )?(led|carried|borne|taken|dragged|helped|assisted|forced|thrust|driven|escorted) (off|out|away|in|to leave)\b/
const BROUGHT_ON =
  /^(is|are) (\w+ )?(led|carried|borne|brought|shown|ushered|admitted) (in|on|forth)\b/
const LETS_IN =
  /^(opens (the )?(<door> )+(to|for)|admits|admitting|lets in|(entry|arrival) of) (?=(the )?<people>)/
const HAS_COME = /^(has|have) (just |\w+ly )?(entered|come in|returned)\b/
const HAS_GONE = /^(has|have) (just |\w+ly )?gone (out|off)\b/
const GOES_BELOW = /^(descends?|vanish(es)?)( <comma>|$)/

/** "A, B and their train exit" is "Exeunt A, B and their train", and "All but A exit" likewise. */
function withListsAfter(given: Token[]): Token[] {
  const coming = given.findIndex(
    (token, at) => token.word === 'come' && given[at + 1]?.word === 'in',
  )
  const isLong =
    given.slice(0, Math.max(0, coming)).filter(({ type }) => type === 'people').length > 2
  const sentence = isLong ? given.toSpliced(coming, 2, word('enter')) : given
  const at = sentence.findIndex((token) => token.word === 'exit' || token.word === 'enter')
  if (at < 1) return sentence
  const opener = sentence
    .slice(0, at)
    .findLastIndex((token) => /^(as|then|while|when)$/i.test(token.word))
  const lead = sentence.slice(opener + 1, at)
  const isList =
    (lead.some(({ type, word }) => type === 'people' || word === 'but') || hasFollowers(lead)) &&
    !lead.some((token) => isVerb(token) || /^(they|to|not)$/.test(token.word)) &&
    !/^(and|to)$/.test(lead.at(-1)!.word) &&
    (sentence[at]!.word === 'exit' || sentence[at + 1]?.type !== 'people')
  const names = sentence[at + 1]?.type === 'people' && sentence[at]!.word === 'exit'
  if (!isList || names) return sentence
  const verb = word(sentence[at]!.word === 'exit' ? 'exeunt' : 'enter')
  const rest = sentence.slice(at + 1)
  const tail =
    rest[0]?.type === 'comma' && rest[1]?.type === 'people' ? [STOP, ...rest.slice(1)] : rest
  return [...sentence.slice(0, Math.max(0, opener)), STOP, verb, ...lead, ...tail]
}

/** In "She opens the door for Anna, and goes out", the going is not Anna's. */
function withEntranceApart(sentence: Token[], at: number, verb: string | undefined) {
  if (!verb) return undefined
  const after = sentence.slice(at + verb.trim().split(' ').length)
  const end = after.findIndex(
    (token, index) => token.word === 'and' && isVerb(after[index + 1] ?? STOP),
  )
  const opener = sentence.slice(0, at)
  return end < 0
    ? [...opener, STOP, word('enter'), ...after]
    : [...opener, ...after.slice(end + 1), STOP, word('enter'), ...after.slice(0, end)]
}

function inActiveVoice(sentence: Token[]): Token[] {
  for (let at = 0; at < sentence.length; at++) {
    if (
      !/^(is|are|has|have|opens|admits|admitting|lets|descends?|entry|arrival)$/.test(
        sentence[at]!.word,
      )
    )
      continue
    const rest = said(sentence.slice(at, at + 7))
    const swapped = (pattern: RegExp, ...by: Token[]) => {
      const length = pattern.exec(rest)?.[0].trim().split(' ').length
      return length ? sentence.toSpliced(at, length, ...by) : undefined
    }
    const active =
      swapped(BROUGHT_ON, word('enters')) ??
      swapped(TAKEN_OFF, word('exits')) ??
      swapped(HAS_COME, word('enters')) ??
      swapped(HAS_GONE, word('exits')) ??
      withEntranceApart(sentence, at, LETS_IN.exec(rest)?.[0]) ??
      swapped(GOES_BELOW, word('withdraws'))
    if (active) return active
  }
  return sentence
}

/** In "Enter Macbeth as King, Ross, who bows", the part that he plays neither ends the list nor is in it. */
function withoutRoles(sentence: Token[]): Token[] {
  const start = sentence.findIndex((token) => /^(re)?enter$/.test(token.word))
  let isRole = false
  return sentence.flatMap((token, at) => {
    if (start < 0 || at <= start) return [token]
    const opensRole = token.word === 'as' && !sentence.slice(at + 1, at + 4).some(isVerb)
    if (opensRole) isRole = true
    else if (token.type === 'comma' || /^(and|with)$/.test(token.word)) isRole = false
    return opensRole ? [COMMA] : isRole ? [] : [token]
  })
}

/** In "followed by Philly, who is thin and wary, and Jimmy", the description does not end the list. */
function withoutDescriptions(sentence: Token[]): Token[] {
  const start = sentence.findIndex(
    ({ type }, at) =>
      type === 'comma' && /^who (is|are) /.test(said(sentence.slice(at + 1, at + 4))),
  )
  const end = sentence.findIndex(
    ({ type }, at) =>
      at > start && type === 'comma' && said(sentence.slice(at + 1, at + 3)) === 'and <people>',
  )
  const isInList =
    start > 0 &&
    end > 0 &&
    sentence.slice(0, start).some(({ word }) => /^(followed|with)$/.test(word))
  return isInList ? withoutDescriptions(sentence.toSpliced(start, end + 1 - start)) : sentence
}

/** After an exit, "A and B remain" says that everyone else goes. */
function withRemainers(sentence: Token[], before: Token[]): Token[] {
  const isAfterExit = before.some(({ word }) => /^(exeunt|exits?)$/.test(word))
  const at = sentence.findIndex(({ word }) => /^(remains?|manen?t)$/.test(word))
  const stayers = sentence.toSpliced(at, 1)
  const isList = stayers.every(
    ({ type, word }) => type === 'people' || type === 'comma' || word === 'and',
  )
  return isAfterExit && at >= 0 && stayers.length > 0 && isList
    ? [...['exeunt', 'all', 'but'].map(word), ...stayers]
    : sentence
}

/** Everyone listed in a sentence that opens "Enter", however many asides break the list. */
export function listedEntrants(tokens: Token[]): string[] {
  let isListing = false
  return tokens.flatMap((token, at) => {
    if (token.type === 'stop' || token.word === 'exeunt') isListing = false
    if (token.word === 'enter') isListing = true
    if (token.type !== 'people' || !isListing || /s$/.test(tokens[at + 1]?.word ?? '')) return []
    const lead = said(tokens.slice(Math.max(0, at - 4), at))
    return /(<comma>|and|then|with|including|(attended|followed) by)( the)?( \w+ of)?$/.test(lead)
      ? token.names
      : []
  })
}

/** Puts the many ways of writing comings and goings into the few that clauses are read in. */
export function plainTraffic(tokens: Token[]): Token[] {
  return sentencesOf(tokens).flatMap((sentence, index, sentences) => {
    const ending = index < sentences.length - 1 ? [STOP] : []
    const plain = withRemainers(
      inActiveVoice(withSubjectRepeated(withoutDescriptions(sentence))),
      sentences[index - 1] ?? [],
    )
    return [...withoutRoles(withListsAfter(plain)), ...ending]
  })
}

const FOLLOWERS =
  /^(others|attend(ants?|ed)|train|rest|etc|c|army|forces|powers?|company|court|council|state|men|women|followers|retinue|guards?|guarded|lords|ladies|gentlemen|nobles|officers|soldiers|servants|servingmen|citizens|senators|knights|thanes|pages|friends|guests|musicians|players|fairies|people|party|crew|band|watch)$/

/** Whether people go too who are not named. */
export const hasFollowers = (tokens: Token[]) =>
  tokens.some(
    ({ word }, at) =>
      FOLLOWERS.test(word) &&
      (!/^(state|watch)$/.test(word) || /^(the|whole|and|)$/.test(tokens[at - 1]?.word ?? '')),
  )
