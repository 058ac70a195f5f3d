import { checkScript, refuseOver } from '../show/limits'
import { directionsIn, type Line } from '../show/line'
import { fromCastList } from './cast-list'
import { RANKS, TITLES } from './directions/lexicon'
import { guisesIn } from './guises'
import { labelKey } from './plain/labels'
import type { Draft, DraftSpeech, Part } from './script'

const CHORUS =
  /^(ALL|BOTH|OMNES|EVERYONE|EVERYBODY|TOGETHER|MEN|WOMEN|GIRLS|BOYS|THE OTHERS|(ALL|BOTH) .+)$/i

/** The names in a label such as "A and B"; none for "ALL"; undefined for one person's label. */
export function jointNames(label: string): string[] | undefined {
  if (CHORUS.test(label)) return []
  const names = label.split(/\s*(?:,? (?:and|und|et|и|&) |, |\/)\s*/i).filter(Boolean)
  return names.length > 1 ? names : undefined
}

export const partCalled = <T extends Part>(cast: T[], label: string) =>
  cast.find(({ name }) => name === label) ??
  cast.find(({ name, aliases }) =>
    [name, ...aliases].some((each) => labelKey(each) === labelKey(label)),
  )

function tally(items: string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1)
  return new Map([...counts].sort((a, b) => b[1] - a[1]))
}

/** "Ham" to "HAMLET", where directions never use the short form and do use a name that it begins. */
function spelledOut(
  label: string,
  directed: string,
  words: Map<string, number>,
  taken: Set<string>,
): string {
  const [, before, last] = /^(.*?)(\p{L}+)$/u.exec(label) ?? []
  if (!last || last.length > 5) return label
  const follows = (word: string) => !before || directed.includes(`${before}${word}`.toUpperCase())
  const longer = [...words].find(
    ([word]) =>
      word.startsWith(last.toUpperCase()) &&
      word.length > last.length + 1 &&
      follows(word) &&
      !taken.has(word),
  )
  const usedShort = last.length > 1 ? (words.get(last.toUpperCase()) ?? 0) : 0
  // A label in capitals is more often a whole name, so it takes more to show that it is not.
  const enough = last === last.toUpperCase() && last.length > 1 ? 4 + usedShort : usedShort
  return longer && longer[1] > enough && longer[0] !== `${last.toUpperCase()}S`
    ? before + longer[0]
    : label
}

/** "PIFFIN", where the labels and some directions have "Piff" and other directions have it in full. */
function longerNameFor(name: string, words: Map<string, number>, directed: string) {
  if (!/^\p{Lu}{3,5}$/u.test(name) || RANKS.test(name.toLowerCase())) return undefined
  return [...words].find(
    ([word, count]) =>
      count >= 3 &&
      word.length > name.length + 1 &&
      word.startsWith(name) &&
      !directed.includes(word.toLowerCase()),
  )?.[0]
}

export function differsByOneLetter(a: string, b: string): boolean {
  let same = 0
  while (same < a.length && a[same] === b[same]) same++
  return (
    a.length === b.length &&
    a.length > 3 &&
    a.slice(same + 1) === b.slice(same + 1) &&
    !/\d/.test(a)
  )
}

/** Before a surname, these mean another of the family. */
const KIN = /^(mrs?|miss|ms|mme|mlle|madame|lady|young|old|little|first|second|third|\d+)\.?$/i

/** A part may be given their full name the first time that they speak, and then one word of it. */
function usualLabelFor(
  label: string,
  labels: Map<string, number>,
  voices: string[],
  directed: string,
): string | undefined {
  const [first, last, ...more] = label.split(' ')
  if (!last || more.length > 0 || labels.has(first!) === labels.has(last)) return undefined
  const usual = labels.has(last) ? last : first!
  const isIntroduction = !KIN.test(first!) && voices.indexOf(label) < voices.indexOf(usual)
  return labels.get(usual)! > 10 * labels.get(label)! &&
    !RANKS.test(usual.toLowerCase()) &&
    (usual === first ? directed.toUpperCase().includes(label.toUpperCase()) : isIntroduction)
    ? usual
    : undefined
}

/** Names in capitals that enter or leave but never speak. */
function silentParts(directions: string[]): string[] {
  const NAME = String.raw`(?:MRS?\. |DR\. )?\p{Lu}{3,}(?: \p{Lu}{2,})*`
  const listed = new RegExp(
    String.raw`\b(?:Enter|Re-enter) (?:the |an? )?(${NAME}(?:(?:,| and|, and) (?:the |an? )?${NAME})*)`,
    'gu',
  )
  const subject = new RegExp(
    String.raw`^(${NAME}) (?:enters|comes in|crosses|walks|sits|exits|goes)\b`,
    'gu',
  )
  return directions
    .flatMap((text) => [...text.matchAll(listed), ...text.matchAll(subject)])
    .flatMap((match) => match[1]!.match(new RegExp(NAME, 'gu')) ?? [])
    .filter((name) => !CHORUS.test(name) && !/^(SHE|THEY)$/.test(name))
}

/** "ANYA'S VOICE" is Anya, heard from off stage. */
function takeVoiceOff(speech: DraftSpeech) {
  const match = /^(?:(.+)['’]S VOICE|(?:THE )?VOICE OF (.+))$/i.exec(speech.speaker)
  if (!match) return
  speech.speaker = match[1] ?? match[2]!
  speech.directions.unshift({ word: 0, text: 'Voice off' })
}

const nameWords = (name: string) =>
  (name.toLowerCase().match(/\p{L}+/gu) ?? []).filter((word) => !TITLES.has(word))

/** Finds the cast, adding to those `known`, and gives every speech its character's one name. */
export function castDraft(
  draft: Draft,
  known: Part[],
  keepLabels: boolean,
  addsSilentParts = true,
): Part[] {
  checkScript(draft.scenes)
  const voices = draft.scenes.flatMap(({ lines }) =>
    lines.flatMap((line) => (line.kind === 'speech' ? line.speaker : [])),
  )
  refuseOver('characters', Math.max(known.length, new Set(voices).size))
  const cast = known.map((part) => ({ name: part.name, aliases: [...part.aliases] }))
  const lines = draft.scenes.flatMap((scene) => scene.lines)
  const speeches = lines.filter((line) => line.kind === 'speech')
  if (!keepLabels) speeches.forEach(takeVoiceOff)
  const directions = lines.flatMap((line) => directionsIn(line as Line).map(({ text }) => text))
  const directed = directions.join(' ')
  const words = tally((directed.match(/\p{Lu}\p{L}*/gu) ?? []).map((word) => word.toUpperCase()))
  const labels = tally(
    speeches.flatMap(({ speaker }) =>
      partCalled(cast, speaker) ? [speaker] : (jointNames(speaker) ?? [speaker]),
    ),
  )

  for (const [label, count] of labels) {
    if (partCalled(cast, label)) continue
    // A word that directions use for someone is a name as it stands, whatever longer one it begins.
    const isWord = (words.get(label.toUpperCase()) ?? 0) > 1 && label.length > 2
    const listed = keepLabels || isWord ? undefined : fromCastList(label, draft.listed ?? [])
    const name = keepLabels
      ? label
      : (listed ??
        spelledOut(
          label.replace(/^(THE|AN?) (?=\S{3})/i, '').replace(/\.$/, ''),
          directed.toUpperCase(),
          words,
          new Set(label === label.toUpperCase() ? labels.keys() : []),
        ).toUpperCase())
    const misprinted = [...labels].find(
      ([other, often]) =>
        !keepLabels && often > 20 * count && differsByOneLetter(labelKey(label), labelKey(other)),
    )
    const usual = keepLabels ? undefined : usualLabelFor(label, labels, voices, directed)
    const part =
      partCalled(cast, name) ??
      (misprinted && partCalled(cast, misprinted[0])) ??
      (usual ? partCalled(cast, usual) : undefined)
    if (part) part.aliases.push(label)
    else cast.push({ name, aliases: labelKey(name) === labelKey(label) ? [] : [label] })
  }
  for (const part of keepLabels ? [] : cast) {
    const longer = longerNameFor(part.name, words, directed)
    const isShared = cast.some(({ name }) => name.endsWith(` ${part.name}`))
    if (longer && !isShared && !partCalled(cast, longer)) part.aliases.push(longer)
  }
  for (const name of addsSilentParts ? silentParts(directions) : []) {
    const isKnown = cast.some((part) =>
      nameWords(part.name).some((word) =>
        nameWords(name).some((other) => other === word || other === `${word}s`),
      ),
    )
    if (!isKnown && !partCalled(cast, name)) cast.push({ name, aliases: [] })
  }
  for (const [part, guise] of addsSilentParts ? guisesIn(lines, cast) : [])
    if (!partCalled(cast, guise)) part.aliases.push(guise)
  for (const speech of speeches)
    speech.speaker = partCalled(cast, speech.speaker)?.name ?? speech.speaker
  return cast
}
