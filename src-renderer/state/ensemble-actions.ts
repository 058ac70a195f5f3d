import type { Stated } from '#core/ensemble/world/facts'
import { turn } from '#core/geometry/angle'
import { clamp, roundedPoint } from '#core/geometry/point'
import { inDegrees, withAdded, withRestated } from '#core/knowledge/fact-edits'
import { characterSchema } from '#core/show/character'
import { moveIdsAfter } from '#core/show/move'
import { type Extra, windAt } from '#core/take/ensemble'
import type { WindKey } from '#core/take/take'
import { useEnsemble } from './ensemble-store'
import { useScene } from './scene-store'
import { useSelection } from './selection'
import { useShow } from './show-store'
import { useWorkspace } from './workspace'

/** Makes it a character, who opens the scene where it now stands. The ensemble leaves out anyone with a character's name. */
export async function takeOver({ member, look, at, facing }: Extra) {
  const [scenes, name] = [useScene(), member.name.toUpperCase()]
  const { id: scene, lines, moves } = scenes.scene!
  const build = {
    radius: clamp(look.radius, 0.15, 2),
    height: clamp(look.height, 0.5, 3),
    pace: clamp(member.topSpeed, 0.2, 4),
  }
  const character = characterSchema.parse({ name, colour: look.colour, ...build })
  const move = {
    id: moveIdsAfter(moves)(),
    who: name,
    line: lines[0]!.id,
    word: 0,
    to: roundedPoint(at),
  }
  const isMade = await useShow().edit(
    `Take over ${member.name}`,
    { kind: 'putCharacter', character },
    {
      kind: 'putMove',
      scene,
      move: {
        ...move,
        kind: 'place',
        source: 'director',
        facing: look.shape === 'person' ? undefined : facing,
      },
    },
  )
  if (isMade) [useSelection().picked, useWorkspace().tab] = [{ figures: [name] }, 'blocking']
}

const windText = ({ from, speed, time }: WindKey) =>
  `from(${inDegrees(from)}, at: ${Number(speed.toFixed(2))} m/s, time: ${Number(time.toFixed(1))} s)`

const factOf = ({ time }: WindKey): Stated | undefined =>
  useEnsemble()
    .roster.facts.stated('blows')
    .find((stated) => (stated.labelled('time')?.term ?? 0) === time)

/** In the place of `old`, or of any key at that time. With no `key`, takes the old one away. */
export function keyWind(key: WindKey | undefined, old = key) {
  const [ensemble, stated] = [
    useEnsemble(),
    old && factOf({ ...old, time: old === key ? Number(old.time.toFixed(1)) : old.time }),
  ]
  return ensemble.rewrite(key ? 'Key the wind' : 'Remove a key of the wind', (text) =>
    stated || !key
      ? stated
        ? withRestated(text, stated.claim, key && windText(key))
        : text
      : withAdded(text, 'wind', 'blows', windText(key), ensemble.scope),
  )
}

/** Seconds that a shift of the wind takes. */
const SHIFT = 2

/** From a moment on, and with nothing before it changed, so that the boats sail on from where they are. */
export function shiftWind(by: number, moment: number) {
  const ensemble = useEnsemble()
  const time = Math.ceil(10 * moment) / 10
  const now = windAt(ensemble.wind, time)
  const later = ensemble.wind.filter((key) => key.time >= time)
  const keys = [
    now,
    { ...now, time: time + SHIFT, from: turn(0, now.from + by) },
    ...later
      .filter((key) => key.time > time + SHIFT)
      .map((key) => ({ ...key, from: turn(0, key.from + by) })),
  ]
  const stale = later.flatMap((key) => factOf(key) ?? [])
  return ensemble.rewrite('Shift the wind', (text) =>
    keys.reduce(
      (so, key) => withAdded(so, 'wind', 'blows', windText(key), ensemble.scope),
      stale.reduce((so, { claim }) => withRestated(so, claim, undefined), text),
    ),
  )
}
