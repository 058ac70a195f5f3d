import { inProse } from '../show/character'
import type { Scene, Show } from '../show/show'
import { lengthInWords, type Units } from '../show/units'
import { type Difference, differences, isOnSame } from '../take/differences'
import type { SceneTake } from '../take/take'
import { cueOfMove, type Table } from './charts'
import { actorOf } from './needs'

/** What the versions that are kept with each company's copy are called, before their dates. */
export const COPY = 'Company’s copy'

/** Every name that a version has in any scene, the oldest first. */
export const versionNames = ({ scenes }: Show) => [
  ...new Set(scenes.flatMap(({ versions }) => versions.map(({ name }) => name))),
]

/** The last copy, or else the last version. */
export const latestVersion = (show: Show) =>
  versionNames(show).findLast((name) => name.startsWith(COPY)) ?? versionNames(show).at(-1)

/** A scene that has the version, with its take then and now. */
export interface Revised {
  scene: Scene
  then: SceneTake
  now: SceneTake
}

export function differenceInWords({ then, now, apart }: Difference, units: Units): string {
  if (!then || !now) return `${(now ?? then)!.notation} ${now ? 'is new' : 'is gone'}`
  const how = [
    then.notation !== now.notation && `was ${then.notation}`,
    apart >= 0.05 && `${lengthInWords(apart, units)} away`,
    !isOnSame(then, now) && `on another ${now.count ? 'count' : 'word'}`,
    then.gait !== now.gait && `was ${then.gait}`,
  ]
  return `${now.notation}, ${how.filter(Boolean).join(', ')}`
}

/** Actor by actor, the moves that are not as they were in a version. */
export function revisionsSince(
  show: Show,
  version: string | undefined,
  revised: Revised[],
  wanted = show.scenes,
): Table {
  const rows = revised.flatMap(({ scene, then, now }) =>
    differences(then, now).map((difference) => {
      const move = (difference.now ?? difference.then)!
      return [
        ...[actorOf(show.cast, move.who), inProse(move.who), scene.title],
        cueOfMove(scene, move),
        differenceInWords(difference, show.units),
      ]
    }),
  )
  const lacking = wanted.filter(({ id }) => revised.every(({ scene }) => scene.id !== id))
  return {
    title: version ? `What has changed since ${version}` : 'What has changed',
    heads: ['Actor', 'Part', 'Scene', 'Cue', 'Change'],
    rows: [...Map.groupBy(rows, ([actor]) => actor).values()].flat(),
    notes: !version
      ? ['No version has been kept, and no copy made, so there is nothing to compare with.']
      : lacking.length > 0
        ? [
            `Not compared, since that version was not kept of them: ${lacking.map(({ title }) => title).join('; ')}.`,
          ]
        : [],
  }
}
