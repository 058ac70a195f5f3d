import stages from '../../assets/stages.json'
import { type Character, characterSchema, colourFor } from './character'
import { noMarginalia } from './marginalia'
import { setSchema, type StageSet } from './set'
import { type Show, validShow } from './show'

/** Bare stages for every kind of house. Each one's id is its name. */
export const STOCK_STAGES: StageSet[] = stages.map((stage) => setSchema.parse(stage))

/** A show to write from nothing. */
export function emptyShow(title: string): Show {
  const [stage] = STOCK_STAGES as [StageSet]
  const lines = [{ id: 'l1', kind: 'direction', text: 'The curtain rises.' }]
  const scene = { id: 's1', title: 'Scene 1', set: stage.id, composed: true, lines, moves: [] }
  const scenes = [{ ...scene, ...noMarginalia() }]
  return validShow({ title, seed: 1, cast: [], sets: [stage], knowledge: '', scenes })
}

/** The first colour that nobody in a cast has. */
export const unusedColour = (cast: Show['cast']) =>
  Array.from({ length: cast.length + 1 }, (_, index) => colourFor(index)).find((colour) =>
    cast.every((each) => each.colour !== colour),
  ) ?? colourFor(cast.length)

/** Its name is checked when it is put in a show. */
export const newCharacter = (typed: string, cast: Character[]): Character => ({
  ...characterSchema.parse({ name: 'NEW', colour: unusedColour(cast) }),
  name: typed.replace(/\s+/g, ' ').toUpperCase(),
})
