import { writeFountain } from '../../import/formats/write-fountain'
import { setOf, type Show, validShow } from '../../show/show'
import { type Source, SOURCE_FORMAT } from './source-schema'

/** Keeps each point on one line, so that the file stays readable. */
const compactPoints = (json: string) =>
  json.replace(/\[\n\s+(-?[\d.e+-]+),\n\s+(-?[\d.e+-]+)\n\s+\]/g, '[$1, $2]')

/** The whole show as JSON. Reading it gives the same show. */
export function writeSource(edited: Show): string {
  const show = validShow(edited)
  const common = setOf(show, show.scenes[0]!)
  const source: Source = {
    format: SOURCE_FORMAT,
    words: 'dictionary',
    title: show.title,
    seed: show.seed,
    units: show.units,
    set: common,
    sets: show.sets.map((set) =>
      show.scenes.some((scene) => scene.set === set.id) ? set.id : set,
    ),
    venue: show.venue,
    groups: show.groups,
    formations: show.formations,
    crew: show.crew,
    cast: show.cast,
    gaits: show.gaits,
    script: writeFountain(show.scenes, show.titlePage),
    knowledge: show.knowledge,
    behaviour: show.behaviour,
    idioms: show.idioms,
    rig: show.rig,
    scenes: show.scenes.map((scene) => {
      const { title, number, lines, ...rest } = scene
      const lineIds = lines.map(({ id }) => id)
      return {
        ...rest,
        set: scene.set === common.id ? undefined : setOf(show, scene),

        lineIds,
        pages: lines.some(({ page }) => page) ? lines.map(({ page }) => page ?? null) : undefined,
        moves: scene.moves.map((move) => ({ ...move, line: lineIds.indexOf(move.line) })),
      }
    }),
    models: show.models,
    recordings: show.recordings,
    review: show.review,
    manuscript: show.manuscript,
    asWritten: show.asWritten,
    strays: show.strays,
  }
  return `${compactPoints(JSON.stringify(source, null, 2))}\n`
}
