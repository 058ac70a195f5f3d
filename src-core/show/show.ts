import { z } from 'zod'
import { BadInput } from './bad-input'
import { characterSchema } from './character'
import { withCountsAmongWords } from './counted-cues'
import { keptFormationSchema } from './formation'
import { gaitSchema } from './gait'
import { groupSchema } from './group'
import { housed, withFixtures } from './housing'
import { checkLimits, MOST } from './limits'
import { lineSchema } from './line'
import { marginalia } from './marginalia'
import { type Model, modelSchema } from './model'
import { moveSchema } from './move'
import { propsFor } from './props'
import { recordingSchema } from './recording'
import { reviewSchema } from './review'
import { nameSchema, setSchema, type StageSet, uniquelyNamed } from './set'
import { momentsIn, rigSchema } from './shot'
import { builtPieces } from './stairs'
import { straySchema } from './strays'
import { programSchema } from './stretches'
import { venueSchema } from './venue'
import { checkSeats } from './venue-seats'

const sceneSchema = z.object({
  id: nameSchema,
  title: z.string(),
  /** As the author numbered it, such as 12A. */
  number: nameSchema.optional(),
  /** The id of its set, which other scenes may share. */
  set: nameSchema,
  /** Whether `moves` are all its moves, or only some to compose around. */
  composed: z.boolean(),
  lines: z.array(lineSchema),
  moves: z.array(moveSchema),
  ...marginalia,
})

/** Each entry has its key in Fountain, such as Title, Author or Draft date. */
export const titlePageSchema = z.array(z.object({ key: nameSchema, text: z.string() })).max(200)

export const showSchema = z.object({
  title: z.string(),
  titlePage: titlePageSchema.optional(),
  seed: z.int(),
  /** How lengths are shown and typed. They are always kept in metres. */
  units: z.enum(['m', 'ft']).default('m'),
  cast: uniquelyNamed(characterSchema),
  sets: z.array(setSchema).min(1),
  /** Without one, each set has its stock house. */
  venue: venueSchema.optional(),
  groups: uniquelyNamed(groupSchema).max(MOST.groups).optional(),
  formations: uniquelyNamed(keptFormationSchema).max(MOST['kept formations']).optional(),
  /** Those who change the scenes. */
  crew: z.array(nameSchema).min(1).max(50).optional(),
  /** The show's own gaits, beside the library's. */
  gaits: uniquelyNamed(gaitSchema).default([]),
  /** The show's own facts and rules, in SCL. */
  knowledge: z.string(),
  /** The show's own CML, which sketch plans may import. */
  behaviour: programSchema.default(''),
  /** Its own ways of covering a scene, in CML. */
  idioms: programSchema.default(''),
  rig: rigSchema.prefault({}),
  models: uniquelyNamed(modelSchema).default([]),
  recordings: uniquelyNamed(recordingSchema).max(1000).default([]),
  scenes: z.array(sceneSchema).min(1),
  review: reviewSchema.optional(),
  /** The paragraphs of the file that its script was read from, as JSON. */
  manuscript: z.string().optional(),
  /** The script as its author left it, from the director's first change to it. A line that is still in the show has its id. */
  asWritten: z.array(sceneSchema.pick({ title: true, number: true, lines: true })).optional(),
  strays: z.array(straySchema).default([]),
})

export type Scene = z.infer<typeof sceneSchema>
export type Show = z.infer<typeof showSchema>

/** One scene with all that it depends on: what a worker needs, and no more. */
export interface Staging extends Pick<
  Show,
  'seed' | 'cast' | 'groups' | 'gaits' | 'knowledge' | 'behaviour' | 'idioms' | 'rig'
> {
  set: StageSet
  scene: Scene
  /** The scene's place in the show, from 1. */
  number: number
}

export const setOf = (show: Show, scene: Scene): StageSet =>
  show.sets.find(({ id }) => id === scene.set)!

export function sceneCalled(show: Show, id: string): Scene {
  const scene = show.scenes.find((each) => each.id === id)
  if (!scene) throw new BadInput('The show has no such scene.')
  return scene
}

export function stagingOf(show: Show, scene: Scene): Staging {
  const { seed, cast, gaits, knowledge, behaviour, idioms, rig } = show
  const common = { seed, cast, groups: show.groups, gaits, knowledge, behaviour, idioms, rig }
  const index = show.scenes.indexOf(scene)
  const { backdrop, ...set } = withFixtures(housed(setOf(show, scene), show.venue))
  set.pieces = builtPieces(set)
  set.props = propsFor([...show.scenes.slice(0, Math.max(0, index)), scene], show.sets)
  return {
    ...common,
    set,
    scene: { ...withCountsAmongWords(scene), versions: [] },
    number: index + 1,
  }
}

/** A staging with the models that its set takes, which only pictures need. */
export interface Shoot {
  staging: Staging
  models: Model[]
}

export const modelsFor = ({ models, cast }: Show, { pieces, props }: StageSet) =>
  models.filter(({ name }) => [...pieces, ...props, ...cast].some(({ model }) => model === name))

export function shootOf(show: Show, scene: Scene): Shoot {
  const staging = stagingOf(show, scene)
  return { staging, models: modelsFor(show, staging.set) }
}

/** Parses by a schema, or fails with the place and cause of the first fault. */
export function parsed<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const [{ path, message }] = result.error.issues as [z.core.$ZodIssue]
  const place = z.core.toDotPath(path)
  throw new BadInput(`${place ? `${place}: ` : ''}${message.replace(/^Invalid \w+: /, '')}`)
}

export function checkReferences(show: Show, scene: Scene, index?: number) {
  const refuse = (place: string, cause: string) => {
    // Only a file has places to point to.
    throw new BadInput(
      index === undefined
        ? `That cannot be done: ${cause}.`
        : `scenes[${index}].${place}: ${cause}`,
    )
  }
  if (!show.sets.some(({ id }) => id === scene.set)) refuse('set', `there is no set "${scene.set}"`)
  const set = setOf(show, scene)
  const lines = new Set(scene.lines.map(({ id }) => id))
  if (lines.size < scene.lines.length) refuse('lineIds', 'an id is used twice')
  const ids = new Set<string>()
  scene.moves.forEach(({ id, who, line, door, seat }, at) => {
    const mustName = (field: string, name: string | undefined, among: { name: string }[]) => {
      if (name !== undefined && !among.some((item) => item.name === name))
        refuse(`moves[${at}].${field}`, `the show has no "${name}"`)
    }
    mustName('who', who, show.cast)
    // Once a scene is blocked its set can change under a director's move, which then earns a note.
    if (!scene.composed) mustName('seat', seat, set.pieces)
    if (!scene.composed && set.doors.length > 0) mustName('door', door, set.doors)
    if (!lines.has(line)) refuse(`moves[${at}].line`, 'the scene has no such line')
    if (ids.has(id)) refuse(`moves[${at}].id`, `"${id}" is used twice`)
    ids.add(id)
  })
  for (const list of ['remarks', 'pauses', 'ties', 'times', 'focus', 'rulings'] as const)
    scene[list].forEach(({ line }, at) => {
      if (!lines.has(line)) refuse(`${list}[${at}].line`, 'the scene has no such line')
    })
  for (const [list, items] of [
    ['times', scene.times],
    ['remarks', scene.remarks.map(({ music }) => music)],
  ] as const)
    items.forEach((item, at) => {
      const name = item?.recording?.name
      if (name && show.recordings.every((each) => each.name !== name))
        refuse(`${list}[${at}]`, `the show has no recording "${name}"`)
    })
  scene.rulings.forEach(({ who }, at) => {
    if (who && !show.cast.some(({ name }) => name === who))
      refuse(`rulings[${at}].who`, `the show has no "${who}"`)
  })
  scene.shots.forEach((shot, at) => {
    if (scene.shots.findIndex(({ id }) => id === shot.id) < at)
      refuse(`shots[${at}].id`, `"${shot.id}" is used twice`)
    for (const { line } of momentsIn(shot))
      if (!lines.has(line)) refuse(`shots[${at}]`, `the scene has no line "${line}"`)
    for (const who of shot.subjects)
      if (!show.cast.some(({ name }) => name === who))
        refuse(`shots[${at}].subjects`, `the show has no "${who}"`)
  })
  for (const list of ['requirements', 'plans'] as const)
    scene[list].forEach((item, at) => {
      for (const end of [item.line, item.until])
        if (end !== undefined && !lines.has(end))
          refuse(`${list}[${at}]`, `the scene has no line "${end}"`)
      for (const who of [item.who, 'whom' in item ? item.whom : item.who])
        if (!show.cast.some(({ name }) => name === who))
          refuse(`${list}[${at}]`, `the show has no "${who}"`)
    })
}

/** Checks a show, and gives it its one canonical form: defaults filled, fields in order. */
export function validShow(value: unknown): Show {
  const show = parsed(showSchema, value)
  checkLimits(show)
  if (show.venue) checkSeats(show.venue)
  for (const list of ['scenes', 'sets'] as const)
    if (new Set(show[list].map(({ id }) => id)).size < show[list].length)
      throw new BadInput(`${list}: an id is used twice`)
  show.scenes.forEach((scene, index) => checkReferences(show, scene, index))
  return show
}
