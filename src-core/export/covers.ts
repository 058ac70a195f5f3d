// Covers and swings.
import { opens } from '../actions/catalogue'
import { BadInput } from '../show/bad-input'
import { type Character, inProse } from '../show/character'
import { cueKey } from '../show/counted-cues'
import type { Show } from '../show/show'
import { cueOfMove, type Played, type Table } from './charts'
import { listed, runsOf, actorOf, placeOfRun, type SceneNeeds } from './needs'

/** Each part that is left empty, with the first of its covers who is here and has not gone on for another. */
function coversFor(cast: Character[], absent: string[]): Map<string, string | undefined> {
  const [empty, away] = [new Map<string, string | undefined>(), [...absent]]
  // A cover who has a part of their own leaves that empty in turn.
  for (const actor of away) {
    const isFree = (cover: string) =>
      !away.includes(cover) ||
      [...empty].some(([who, by]) => by === cover && actorOf(cast, who) === actor)
    for (const { name, covers = [] } of cast.filter(({ name }) => actorOf(cast, name) === actor)) {
      const cover = covers.find(isFree)
      empty.set(name, cover)
      if (cover && !away.includes(cover)) away.push(cover)
    }
  }
  return empty
}

/** Wherever an actor who is away is missed, and what needs a hand there. */
export function holesLeftBy(needs: SceneNeeds[], cast: Character[], absent: string[]): Table {
  const empty = coversFor(cast, absent)
  const rows = needs.flatMap(({ title, stretches }) =>
    [...empty].flatMap(([part, cover]) =>
      runsOf(stretches, ({ people }) => people.includes(part)).map((run) => {
        const speeches = run.flatMap(({ voices }) => voices.filter((who) => who === part)).length
        const contacts = run
          .flatMap(({ contacts }) => contacts)
          .filter(({ who, partner }) => who === part || partner === part)
        return [
          ...[title, inProse(part), placeOfRun(run), speeches],
          listed(
            run.flatMap(({ props }) =>
              props.filter(({ who }) => who === part).map(({ name }) => name),
            ),
          ),
          listed(contacts.map(({ who, notation }) => `${inProse(who)}: ${notation}`)),
          cover ?? 'Nobody',
        ]
      }),
    ),
  )
  return {
    title: 'Holes',
    heads: ['Scene', 'Part', 'Where', 'Speeches', 'Props', 'With others', 'Goes on'],
    rows,
  }
}

/** Parts across one page. */
const ABREAST = 5

/** For each cover, the parts that they may have to play, side by side and word by word. */
export function swingTracks({ cast }: Show, played: Played[], who?: string): Table[] {
  const swings = [...new Set(cast.flatMap(({ covers = [] }) => covers))].filter(
    (swing) => !who || swing.toLowerCase() === who.toLowerCase(),
  )
  if (who && swings.length === 0) throw new BadInput(`"${who}" covers no part`)
  return swings.flatMap((swing) => {
    const all = cast.filter(({ covers }) => covers?.includes(swing)).map(({ name }) => name)
    return Array.from({ length: Math.ceil(all.length / ABREAST) }, (_, page) => {
      const parts = all.slice(page * ABREAST, (page + 1) * ABREAST)
      const rows = played.flatMap(({ scene, take }) => {
        const moves = take.moves
          .filter((move) => parts.includes(move.who))
          .sort((a, b) => a.start - b.start)
        const onWord = Map.groupBy(moves, (move) => (opens(move) ? 'opening' : cueKey(move)))
        return [...onWord.values()].map((some) => [
          take.title,
          cueOfMove(scene, some[0]!),
          ...parts.map((part) =>
            some
              .filter((move) => move.who === part)
              .map(({ number, notation }) => `${number || ''} ${notation}`.trim())
              .join('; '),
          ),
        ])
      })
      return {
        title: `${swing}, covering ${all.map(inProse).join(', ')}`,
        heads: ['Scene', 'Cue', ...parts.map(inProse)],
        rows,
      }
    })
  })
}
