import { manuscriptIn, reread } from '../import/keeping'
import { read } from '../import/read'
import { correctionsAfter, type Request } from '../import/review/requests'
import type { Choice } from '../script/redraft/preview'
import { withPresets } from '../breakdown/findings'
import { setsFor } from '../breakdown/set/sets'
import { sidesIn } from '../breakdown/set/sides'
import { BadInput, isBadInput } from '../show/bad-input'
import { applyEdits } from '../show/edits/apply'
import { isSame } from '../show/edits/lists'
import { labelKey } from '../show/labels'
import { setSchema } from '../show/set'
import { type Scene, setOf, type Show, validShow } from '../show/show'
import { redraft } from './redraft'
import { partRemoved } from '../knowledge/following'

const furnished = (show: Show) =>
  setsFor(show.scenes, show.cast, sidesIn(show)).map((set) => setSchema.parse(set))

const isWorkedOn = (scene: Scene) =>
  scene.moves.some(({ source }) => source === 'director') ||
  [
    scene.remarks.filter(({ isFound }) => !isFound),
    scene.presets.filter(({ isSettled }) => isSettled),
    scene.rulings,
    scene.pauses,
    scene.focus,
    scene.requirements,
    scene.plans,
    scene.shots,
    scene.versions,
    scene.accepted,
  ].some(({ length }) => length > 0)

/** Whether its blocking and its sets are all still the planner's first draft. */
const isAsImported = (show: Show) =>
  !show.scenes.some(isWorkedOn) &&
  isSame(
    furnished(show),
    show.scenes.map((scene) => setSchema.parse(setOf(show, scene))),
  )

const speakersIn = ({ scenes }: Show) =>
  new Set(
    scenes.flatMap(({ lines }) =>
      lines.flatMap((line) => (line.kind === 'speech' ? line.speaker : [])),
    ),
  )

/** Without the parts that a correction has left with nothing to say. One that the director has given moves stays. */
function withoutStruck(show: Show, before: Show, request: Request): Show {
  const speakers = speakersIn(show)
  const silenced = [...speakersIn(before)].filter((name) => !speakers.has(name))
  const struck = request.kind === 'strike' ? request.name : undefined
  for (const { name } of show.cast.filter(({ name }) => name === struck || silenced.includes(name)))
    try {
      ;({ show } = applyEdits(show, partRemoved(show, name)))
    } catch (error) {
      if (!isBadInput(error) || name === struck) throw error
    }
  return show
}

function refuseClash(_: number, { mine, draft }: Choice): never {
  const words = (mine ?? draft)!.slice(0, 60)
  throw new BadInput(
    `That would undo your own change to the line “${words}”. Correct that line in the script instead.`,
  )
}

/**
 * A show with one more correction to the reading of its script. Until the director has worked on it, the scenes
 * that change are furnished afresh and left to be composed. After that, only the lines that change are blocked.
 */
export function correct(given: Show, request: Request): Show {
  const corrections = correctionsAfter(reread(given), given.cast, request)
  const isNamed = (alias: string) =>
    request.kind === 'recast' && labelKey(alias) === labelKey(request.name)
  const cast = given.cast.map((part) => ({
    ...part,
    aliases: part.aliases.filter((alias) => !isNamed(alias)),
  }))
  const isFresh = isAsImported(given)
  const unblocked = (scene: Scene): Scene =>
    scene.byHand ? scene : { ...scene, composed: false, moves: [] }
  const { show: redrafted } = redraft(
    { ...given, scenes: isFresh ? given.scenes.map(unblocked) : given.scenes },
    read(manuscriptIn(given), corrections, cast),
    { file: given.review?.file ?? '', keepsMine: refuseClash, isCorrection: true },
  )
  // The planner's moves on a line that was misread are nothing to re-attach.
  const strays = redrafted.strays.filter(
    ({ item }, at) => at < given.strays.length || !('source' in item) || item.source === 'director',
  )
  const own = redrafted.cast.map((part) => ({
    ...part,
    aliases: part.aliases.filter((alias) => !isNamed(alias)),
  }))
  const show = withoutStruck({ ...redrafted, cast: own, strays }, given, request)
  if (!isFresh) return show

  const sets = furnished(show)
  const scenes = show.scenes.map((scene, at) => {
    const was = given.scenes.find(({ id }) => id === scene.id)
    const isAsItWas =
      was &&
      isSame(was.lines, scene.lines) &&
      isSame({ ...setOf(given, was), id: '' }, { ...sets[at], id: '' }) &&
      was.moves.every(({ who }) => show.cast.some(({ name }) => name === who))
    const own = isAsItWas ? { ...was, title: scene.title } : { ...unblocked(scene), presets: [] }
    return { ...own, set: sets[at]!.id }
  })
  const distinct = [...new Map(sets.map((set) => [set.id, set])).values()]
  return validShow(withPresets({ ...show, scenes, sets: distinct }, ({ composed }) => !composed))
}
