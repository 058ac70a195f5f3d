import { BadInput } from '../show/bad-input'
import type { Character } from '../show/character'
import { runningTime, type Table } from './charts'
import { listed, runsOf, type Stretch, actorOf, placeOfRun, type SceneNeeds } from './needs'

/** Seconds. Less is not worth calling anyone for. */
const WORTH_REHEARSING = 20

export interface Wanted {
  /** Their ids. With none, every scene. */
  scenes: string[]
  /** Of the script's own, such as 12-15. */
  pages?: string
}

function isOnPages(range: string, all: Stretch[]): (stretch: Stretch) => boolean {
  const pages = [...new Set(all.flatMap(({ page }) => page ?? []))]
  const [from, to = from, ...rest] = range.split(/[-–]/).map((end) => end.trim())
  const [first, last] = [from!, to!].map((end) => pages.indexOf(end)) as [number, number]
  if (first < 0 || last < first || rest.length > 0)
    throw new BadInput(`Give a page or a range, from ${pages[0]} to ${pages.at(-1)}.`)
  return ({ page }) => pages.slice(first, last + 1).includes(page!)
}

/** Who and what some scenes or pages need. */
export function callFor(needs: SceneNeeds[], cast: Character[], { scenes, pages }: Wanted): Table {
  const isWanted = pages
    ? isOnPages(
        pages,
        needs.flatMap(({ stretches }) => stretches),
      )
    : () => true
  const parts = needs
    .filter(({ id }) => scenes.length === 0 || scenes.includes(id))
    .flatMap(({ title, stretches }) => runsOf(stretches, isWanted).map((run) => ({ title, run })))
  const row = (title: string, run: Stretch[]) => [
    title,
    runningTime(run.reduce((sum, { start, end }) => sum + end - start, 0)),
    listed(run.flatMap(({ people }) => people.map((who) => actorOf(cast, who)))),
    listed(run.flatMap(({ props }) => props.map(({ name }) => name))),
  ]
  const total =
    parts.length > 1
      ? [
          row(
            'In all',
            parts.flatMap(({ run }) => run),
          ),
        ]
      : []
  return {
    title: 'Rehearsal call',
    heads: ['Scene', 'Runs', 'Called', 'Props'],
    rows: [...parts.map(({ title, run }) => row(title, run)), ...total],
  }
}

/** What needs none of the actors who are away. */
export function rehearsableWithout(
  needs: SceneNeeds[],
  cast: Character[],
  absent: string[],
): Table {
  const isWhole = ({ people }: Stretch) =>
    people.every((who) => !absent.includes(actorOf(cast, who)))
  const rows = needs.flatMap(({ title, stretches }) =>
    runsOf(stretches, isWhole)
      .filter((run) => run.some(({ people }) => people.length > 0))
      .filter(
        (run) =>
          run.length === stretches.length || run.at(-1)!.end - run[0]!.start >= WORTH_REHEARSING,
      )
      .map((run) => [
        title,
        run.length === stretches.length ? 'All of it' : placeOfRun(run),
        listed(run.flatMap(({ people }) => people.map((who) => actorOf(cast, who)))),
      ]),
  )
  return { title: 'What can be rehearsed', heads: ['Scene', 'Where', 'Called'], rows }
}
