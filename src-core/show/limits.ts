import { BadInput } from './bad-input'

/** A sound file that is too big, as against a damaged one. */
export class PastLimit extends BadInput {}

/** The most that a show may have. Each is far above any real production's. */
export const MOST = {
  scenes: 5000,
  sets: 5000,
  characters: 5000,
  'characters in a scene': 1000,
  groups: 200,
  'kept formations': 200,
  gaits: 200,
  models: 100,
  'lines in a scene': 100_000,
  'moves in a scene': 100_000,
  'pieces on a set': 500,
  'doors on a set': 100,
  'marks on a set': 1000,
  'props on a set': 200,
  'lights on a set': 48,
  'seats in a venue': 10_000,
  'letters in a line': 500_000,
  'letters of SCL': 2_000_000,
  'items in a list': 100_000,
  'rows in all': 2_000_000,
  'levels of nesting': 32,
  'values in all': 5_000_000,
}

export function refuseOver(what: keyof typeof MOST, count: number) {
  if (count > MOST[what])
    throw new PastLimit(`a show may have at most ${MOST[what].toLocaleString('en')} ${what}`)
}

type Lists<Name extends string> = Record<Name, { length: number }>

interface Scripted {
  lines: { text: string; directions?: { text: string }[] }[]
}

/** As soon as a script has been read, since working out its cast and sets would take long over too much. */
export function checkScript(scenes: Scripted[]) {
  refuseOver('scenes', scenes.length)
  for (const { lines } of scenes) {
    refuseOver('lines in a scene', lines.length)
    for (const { text, directions = [] } of lines)
      refuseOver(
        'letters in a line',
        directions.reduce((sum, each) => sum + each.text.length, text.length),
      )
  }
}

interface Counted extends Lists<'cast' | 'gaits' | 'models' | 'knowledge'> {
  scenes: (Lists<'moves'> & Scripted)[]
  sets: Partial<Lists<'pieces' | 'doors' | 'marks' | 'props' | 'lights'>>[]
}

/** An edit is held to these too, or it could save a show that would not open. */
export function checkLimits({ scenes, sets, cast, gaits, models, knowledge }: Counted) {
  checkScript(scenes)
  refuseOver('sets', sets.length)
  refuseOver('characters', cast.length)
  refuseOver('gaits', gaits.length)
  refuseOver('models', models.length)
  refuseOver('letters of SCL', knowledge.length)
  for (const { moves } of scenes) refuseOver('moves in a scene', moves.length)
  for (const set of sets)
    for (const list of ['pieces', 'doors', 'marks', 'props', 'lights'] as const)
      refuseOver(`${list} on a set`, set[list]?.length ?? 0)
}

/** Before a stranger's JSON meets a schema, which would take long over every fault in it. */
export function checkShape(json: unknown) {
  let [level, count] = [[json], 0]
  for (let depth = 0; level.length > 0; depth++) {
    refuseOver('levels of nesting', depth)
    const inner = level
      .filter((value) => typeof value === 'object' && value !== null)
      .map(Object.values)
    for (const { length } of inner) refuseOver('items in a list', length)
    refuseOver('values in all', (count += inner.reduce((sum, { length }) => sum + length, 0)))
    level = inner.flat()
  }
}
