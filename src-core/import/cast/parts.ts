import { jointNames, labelKey, type Part, partCalled } from '../../show/labels'
import { checkScript, refuseOver } from '../../show/limits'
import type { Draft, DraftSpeech } from '../draft'
import { NAMELESS } from '../lexicon'
import { Census, type Label } from './census'
import { spelledOut } from './full-names'
import { isShortFor, wordsOfName } from './likeness'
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

const speechesIn = ({ scenes }: Draft) =>
  scenes.flatMap(({ lines }) => lines).filter((line) => line.kind === 'speech')

/** The people in a label. A comma alone joins two only if one of them speaks elsewhere: "TOM BELL, JR." is one. */
function membersOf(label: string, speakers: Set<string>): string[] | undefined {
  const members = jointNames(label)
  if (members?.join(', ') !== label) return members
  const speaks = (name: string) => speakers.has(labelKey(name))
  const describes = (name: string) => /^(the|an?|his|her|jr|sr|junior|senior|esq)\b/i.test(name)
  return members.some(speaks) && members.slice(1).every((name) => speaks(name) || !describes(name))
    ? members
    : undefined
}

/** Every label that is one person's, those of joint speeches last. */
function labelsIn(draft: Draft, known: Part[], keyOf: (label: string) => string): Label[] {
  const lines = draft.scenes.flatMap((scene) => scene.lines)
  const printed = new Set(speechesIn(draft).map(({ speaker }) => speaker))
  checkScript(draft.scenes)
  refuseOver('characters', Math.max(known.length, printed.size))
  const speakers = new Set([...printed, ...known.map(({ name }) => name)].map(labelKey))
  const labels = new Map<string, Label>()
  const labelOf = (text: string) => {
    const label = labels.get(keyOf(text)) ?? {
      text,
      words: wordsOfName(text),
      speeches: [],
      places: [],
      printings: new Set(),
    }
    labels.set(keyOf(text), label)
    label.printings.add(text)
    return label
  }
  const members = new Map(
    [...printed].map((text) => [
      text,
      partCalled(known, text) ? undefined : membersOf(text, speakers),
    ]),
  )
  const own = new Map(
    [...printed].flatMap((text) => (members.get(text) ? [] : [[text, labelOf(text)] as const])),
  )
  lines.forEach((line, place) => {
    if (line.kind !== 'speech') return
    own.get(line.speaker)?.speeches.push(line)
    own.get(line.speaker)?.places.push(place)
  })
  for (const names of members.values()) names?.forEach(labelOf)
  return [...labels.values()].sort((a, b) => b.speeches.length - a.speeches.length)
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

/** Finds the cast, adding to those `known`, and gives every speech its part's one name. */
export function castDraft(draft: Draft, known: Part[]): Casting {
  takeVoicesOff(draft, known)
  const labels = labelsIn(draft, known, (text) => labelKey(text.replace(/^the /i, '')) || text)
  const census = new Census(draft, labels)
  const names = new Map(labels.map((label) => [label, spelledOut(label, census)]))
  for (const label of labels) label.words = wordsOfName(names.get(label)!)
  const cast = copied(known)
  const parts = new Map<Label, Part | undefined>(
    labels.map((label) => [
      label,
      [...label.printings].map((text) => partCalled(cast, text)).find(Boolean),
    ]),
  )
  // What the director, or the format, has settled is not merged again.
  const links = linksIn(census).filter(
    ({ from, into }) =>
      !parts.get(from) || (!parts.get(into) && into.speeches.length < from.speeches.length),
  )
  const groups = new Map(labels.map((label) => [label, [label]]))
  const whys = new Map<Label, string>()
  for (const { from, into, why } of links.filter(({ isSure }) => isSure)) {
    const both = [...new Set([...groups.get(into)!, ...groups.get(from)!])]
    if (new Set(both.flatMap((label) => parts.get(label) ?? [])).size > 1) continue
    if (
      !groups
        .get(from)!
        .every((a) => groups.get(into)!.every((b) => a === b || mayBeOne(a, b, census)))
    )
      continue
    for (const label of both) groups.set(label, both)
    for (const label of [from, into]) whys.set(label, whys.get(label) ?? why)
  }

  const merges: Merge[] = []
  const owners = new Map(
    labels
      .filter((label) => isUnknownVoice(label) && !parts.get(label))
      .flatMap((voice) => [...ownersOf(voice, census)]),
  )
  for (const group of new Set(groups.values())) {
    if (
      group.every(
        ({ speeches }) => speeches.length > 0 && speeches.every((speech) => owners.has(speech)),
      )
    )
      continue
    const isName = (label: Label) => Number(!isNameless(label))
    const [chief] = group.toSorted(
      (a, b) => isName(b) - isName(a) || b.speeches.length - a.speeches.length,
    ) as [Label]
    let part = group.map((label) => parts.get(label)).find(Boolean)
    if (!part) {
      const isCut = census.timesSpoken(chief.words.at(-1) ?? '') < 2
      const whole = group.find(
        ({ words }) =>
          isCut &&
          words.join().length > chief.words.join().length &&
          isShortFor(chief.words, words),
      )
      const name = names.get(
        whole ??
          group.find(
            ({ words, text }) => words.join() === chief.words.join() && !/^an? /i.test(text),
          ) ??
          chief,
      )!
      // Two who answer each other may be short for one word, and keep their labels.
      const isTaken =
        labels.some((other) => !group.includes(other) && labelKey(other.text) === labelKey(name)) ||
        (partCalled(cast, name) && !partCalled(known, name))
      const own = isTaken ? chief.text.toUpperCase() : name
      part = partCalled(cast, own) ?? cast[cast.push({ name: own, aliases: [] }) - 1]!
    }
    for (const label of group) {
      const isNew = !partCalled([part], label.text)
      if (isNew && group.length > 1 && label !== chief && label.speeches.length > 0)
        merges.push({
          from: label.text,
          into: part.name,
          speeches: label.speeches,
          why: whys.get(label)!,
        })
      for (const text of label.printings) if (!partCalled([part], text)) part.aliases.push(text)
      parts.set(label, part)
    }
  }
  for (const [owner, own] of Map.groupBy(owners.keys(), (speech) => owners.get(speech)!)) {
    if (!parts.get(owner)) continue
    merges.push({
      from: own[0]!.speaker,
      into: parts.get(owner)!.name,
      speeches: own,
      why: 'They come on just after it is heard.',
    })
    for (const speech of own) heardOff(speech)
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
