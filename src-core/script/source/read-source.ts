import { withFindings } from '../../breakdown/findings'
import { withSilentParts } from '../../breakdown/parts/silent-parts'
import { setsFor } from '../../breakdown/set/sets'
import { scenesOf } from '../../breakdown/show-from-draft'
import { readFountain } from '../../import/formats/fountain'
import { readText } from '../../import/formats/text'
import { read, readAsLabelled } from '../../import/read'
import { BadInput } from '../../show/bad-input'
import { colourFor } from '../../show/character'
import { type Part, partCalled } from '../../show/labels'
import { checkShape } from '../../show/limits'
import { isTransition } from '../../show/line'
import { moveIdsAfter } from '../../show/move'
import { onWordsIn, recountWords } from '../../show/recount-words'
import type { StageSet } from '../../show/set'
import { parsed, type Scene, type Show, validShow } from '../../show/show'
import { wordsOf } from '../../show/words'
import { type Source, sourceSchema } from './source-schema'

type Given = Source['scenes'][number]

/** Gives each distinct set an id. Sets with the same id and the same contents are one set. */
function setKeeper() {
  const sets: StageSet[] = []
  const keep = (given: NonNullable<Source['set']>): string => {
    const wanted = given.id ?? 'set'
    const contents = (set: object) => JSON.stringify({ ...set, id: undefined })
    const twin = sets.find(
      (set) => (given.id === undefined || set.id === wanted) && contents(set) === contents(given),
    )
    if (twin) return twin.id
    let id = wanted
    for (let n = 2; sets.some((set) => set.id === id); n++) id = `${wanted} ${n}`
    sets.push({ ...given, id })
    return id
  }
  return { sets, keep }
}

function withGiven(scene: Omit<Scene, 'set'>, given: Given, index: number, cast: Part[]) {
  // Ids are kept only while they still match the script, which may have been edited by hand.
  const ids = given.lineIds?.length === scene.lines.length ? given.lineIds : undefined
  const lines = scene.lines.map((line, at) => ({
    ...line,
    id: ids?.[at] ?? line.id,
    ...(ids && given.pages?.[at] && { page: given.pages[at] }),
  }))
  const counted = ids ? lines : lines.filter((line) => !isTransition(line))
  const nextId = moveIdsAfter(given.moves.map(({ id }) => ({ id: id ?? '' })))
  const moves = given.moves.map((move, at) => {
    const place = `scenes[${index}].moves[${at}]`
    const line = counted[move.line]
    if (!line)
      throw new BadInput(
        `${place}.line: the scene has only ${counted.length} lines, counted from 0`,
      )
    const words = wordsOf(line.text).length
    if (move.word > words) throw new BadInput(`${place}.word: the line has only ${words} words`)
    if (move.kind === 'cross' && !move.to)
      throw new BadInput(`${place}.to: a cross needs a point to go to`)
    return {
      ...move,
      id: move.id ?? nextId(),
      who: partCalled(cast, move.who)?.name ?? move.who,
      line: line.id,
    }
  })
  return { ...scene, ...given, id: given.id ?? scene.id, lines, moves }
}

export function jsonFrom(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new BadInput(`it is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`)
  }
}

/** A show from its source JSON. `textOf` and `base64Of` supply the files that the source names. */
export function readSource(
  json: string,
  fallbackTitle: string,
  textOf: (file: string) => string,
  base64Of: (file: string) => string = () => '',
): Show {
  const given = jsonFrom(json)
  checkShape(given)
  const source = parsed(sourceSchema, given)
  const resolve = (text: Source['script']) => (typeof text === 'string' ? text : textOf(text.file))
  const isFountain = typeof source.script === 'string' || !/\.txt$/i.test(source.script.file)
  const script = resolve(source.script)
  if (!script.trim()) throw new BadInput('script: it is empty')
  const { draft, cast: speaking } = isFountain
    ? readAsLabelled(readFountain(script), source.cast)
    : read(readText(script), [], source.cast)
  // An exported show's cast is whole, so a name in a direction that it leaves out was left out on purpose.
  const isExported = source.scenes.some(({ lineIds }) => lineIds)
  const cast = isExported ? speaking : withSilentParts(speaking, draft)
  if (source.scenes.length > draft.scenes.length)
    throw new BadInput(
      `scenes: there are ${source.scenes.length}, but the script has ${draft.scenes.length}`,
    )

  const scenes = scenesOf(draft).map((scene, index) => {
    const given = source.scenes[index]
    const own = given ? withGiven(scene, given, index, cast) : scene
    if (isExported && !source.words) recountWords(own.lines, onWordsIn(own))
    return own
  })
  if (new Set(scenes.map(({ id }) => id)).size < scenes.length)
    throw new BadInput('scenes: an id is used twice')
  const { sets, keep } = setKeeper()
  let furnished: StageSet[] | undefined
  const staged = scenes.map((scene, index) => ({
    ...scene,
    set: keep(
      source.scenes[index]?.set ?? source.set ?? (furnished ??= setsFor(scenes, cast))[index]!,
    ),
  }))
  for (const spare of source.sets) if (typeof spare !== 'string') keep(spare)
  const order = source.sets.map((set) => (typeof set === 'string' ? set : set.id))
  const show = validShow({
    title: source.title ?? draft.title ?? fallbackTitle,
    ...(draft.titlePage && { titlePage: draft.titlePage }),
    seed: source.seed,
    units: source.units,
    gaits: source.gaits,
    cast: cast.map((part, index) => ({
      ...source.cast[index],
      ...part,
      colour: source.cast[index]?.colour ?? colourFor(index),
    })),
    scenes: staged,
    sets: sets.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id)),
    knowledge: resolve(source.knowledge),
    behaviour: resolve(source.behaviour),
    idioms: resolve(source.idioms),
    rig: source.rig,
    models: source.models,
    recordings: source.recordings.map((each) =>
      'file' in each ? { name: each.name, data: base64Of(each.file) } : each,
    ),
    strays: source.strays,
    ...(source.venue && { venue: source.venue }),
    ...(source.groups && { groups: source.groups }),
    ...(source.formations && { formations: source.formations }),
    ...(source.crew && { crew: source.crew }),
    ...(source.review && { review: source.review }),
    ...(source.asWritten && { asWritten: source.asWritten }),
    ...(source.manuscript && { manuscript: source.manuscript }),
  })
  return isExported ? show : validShow(withFindings(show))
}
