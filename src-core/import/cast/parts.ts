import { labelKey, type Part, partCalled } from '../../show/labels'
import type { Draft, DraftSpeech } from '../text/draft'
import { NAMELESS } from '../text/lexicon'
import { Census, type Label, sizeOf } from './census'
import { spelledOut } from './full-names'
import { labelsIn, speechesIn } from './labels'
import { isShortFor, wordsOfName } from './likeness'
import type { Link } from './link'
import { linksIn, mayBeOne } from './links'
import { isNameless } from './naming'
import { isUnknownVoice, ownerOfVoice, ownersOf } from './voices'

/** Speeches under one label that were given to a part; or, with none, two parts that may be one. */
interface Merge {
  from: string
  into: string
  speeches: DraftSpeech[]
  why: string
}

export interface Casting {
  cast: Part[]
  merges: Merge[]
}

const copied = (known: Part[]) =>
  known.map(({ name, aliases }) => ({ name, aliases: [...aliases] }))

/** Casts a script whose labels are its parts' names, as a source's are. */
export function castAsLabelled(draft: Draft, known: Part[]): Part[] {
  const cast = copied(known)
  for (const { text } of labelsIn(draft, known, labelKey))
    if (!partCalled(cast, text)) cast.push({ name: text, aliases: [] })
  for (const speech of speechesIn(draft))
    speech.speaker = partCalled(cast, speech.speaker)?.name ?? speech.speaker
  return cast
}

/** "ANYA'S VOICE" is Anya, heard from off stage. "A MAN'S VOICE" is anyone's, unless there is a part called Man. */
function takeVoicesOff(draft: Draft, known: Part[]) {
  const speeches = speechesIn(draft)
  const speakers = new Set(speeches.map(({ speaker }) => wordsOfName(speaker).join(' ')))
  for (const speech of speeches) {
    const owner =
      /voice/i.test(speech.speaker) &&
      !known.some(({ name }) => labelKey(name) === labelKey(speech.speaker)) &&
      ownerOfVoice(speech.speaker)
    const words = owner ? wordsOfName(owner) : []
    if (!owner || (NAMELESS.has(words.at(-1)!) && !speakers.has(words.join(' ')))) continue
    speech.speaker = owner
    heardOff(speech)
  }
}

function heardOff({ directions }: DraftSpeech) {
  directions.unshift({ word: 0, text: 'Voice off' })
}

type Parts = Map<Label, Part | undefined>

/** The labels that sure links make one person. No group has two parts in it, or two labels that cannot be one. */
function groupsOf(links: Link[], parts: Parts, census: Census): Label[][] {
  const groups = new Map(census.labels.map((label) => [label, [label]]))
  for (const { from, into } of links) {
    const [own, other] = [groups.get(from)!, groups.get(into)!]
    const both = [...new Set([...other, ...own])]
    const mayJoin =
      new Set(both.flatMap((label) => parts.get(label) ?? [])).size <= 1 &&
      own.every((a) => other.every((b) => a === b || mayBeOne(a, b, census)))
    if (mayJoin) for (const label of both) groups.set(label, both)
  }
  return [...new Set(groups.values())]
}

/** The label by which a group mostly goes, a name before a description. */
const chiefOf = (group: Label[]) =>
  group.toSorted(
    (a, b) => Number(isNameless(a)) - Number(isNameless(b)) || sizeOf(b) - sizeOf(a),
  )[0]!

/** The chief's label in its fullest form, unless the short one is what people say. */
function fullestOf(group: Label[], chief: Label, census: Census): Label {
  const isCut = census.timesSpoken(chief.words.at(-1) ?? '') < 2
  const isLonger = ({ words }: Label) =>
    isCut && words.join().length > chief.words.join().length && isShortFor(chief.words, words)
  const isSame = ({ words, text }: Label) =>
    words.join() === chief.words.join() && !/^an? /i.test(text)
  return group.find(isLonger) ?? group.find(isSame) ?? chief
}

/** Finds the cast, adding to those `known`, and gives every speech its part's one name. */
export function castDraft(draft: Draft, known: Part[]): Casting {
  takeVoicesOff(draft, known)
  const labels = labelsIn(draft, known, (text) => labelKey(text.replace(/^the /i, '')) || text)
  const census = new Census(draft, labels)
  const names = new Map(labels.map((label) => [label, spelledOut(label, census)]))
  for (const label of labels) label.words = wordsOfName(names.get(label)!)
  const cast = copied(known)
  const partOf = ({ printings }: Label) =>
    [...printings].map((text) => partCalled(cast, text)).find(Boolean)
  const parts: Parts = new Map(labels.map((label) => [label, partOf(label)]))
  // What the director, or the format, has settled is not merged again.
  const links = linksIn(census).filter(
    ({ from, into }) => !parts.get(from) || (!parts.get(into) && sizeOf(into) < sizeOf(from)),
  )
  const sure = links.filter(({ isSure }) => isSure)
  const voices = labels.filter((label) => isUnknownVoice(label) && !parts.get(label))
  const owners = new Map(voices.flatMap((voice) => [...ownersOf(voice, census)]))
  const isOwned = ({ speeches }: Label) =>
    speeches.length > 0 && speeches.every((speech) => owners.has(speech))

  function newPart(group: Label[], chief: Label): Part {
    const name = names.get(fullestOf(group, chief, census))!
    // Two who answer each other may be short for one word, and keep their labels.
    const isTaken =
      labels.some((other) => !group.includes(other) && labelKey(other.text) === labelKey(name)) ||
      (partCalled(cast, name) && !partCalled(known, name))
    const own = isTaken ? chief.text.toUpperCase() : name
    return partCalled(cast, own) ?? cast[cast.push({ name: own, aliases: [] }) - 1]!
  }

  const merges: Merge[] = []
  for (const group of groupsOf(sure, parts, census).filter((group) => !group.every(isOwned))) {
    const chief = chiefOf(group)
    const part = group.map((label) => parts.get(label)).find(Boolean) ?? newPart(group, chief)
    for (const label of group) {
      const { text, speeches, printings } = label
      if (label !== chief && speeches.length > 0 && !partCalled([part], text)) {
        const { why } = sure.find(({ from, into }) => from === label || into === label)!
        merges.push({ from: text, into: part.name, speeches, why })
      }
      for (const each of printings) if (!partCalled([part], each)) part.aliases.push(each)
      parts.set(label, part)
    }
  }
  for (const [owner, speeches] of Map.groupBy(owners.keys(), (speech) => owners.get(speech)!)) {
    const into = parts.get(owner)?.name
    if (!into) continue
    const why = 'They come on just after it is heard.'
    merges.push({ from: speeches[0]!.speaker, into, speeches, why })
    speeches.forEach(heardOff)
  }
  for (const label of labels)
    for (const speech of label.speeches)
      speech.speaker = parts.get(owners.get(speech) ?? label)?.name ?? speech.speaker
  const asked = links.flatMap(({ from, into, isSure, why }) => {
    const [own, other] = [parts.get(from), parts.get(into)]
    return isSure || !own || !other || own === other
      ? []
      : { from: own.name, into: other.name, speeches: [], why }
  })
  return { cast, merges: [...asked, ...merges] }
}
