import { clipOf, type Player, playersIn } from '#core/body/company'
import { readModels } from '#core/body/model'
import { puppetOf } from '#core/body/puppet'
import { bvhOf } from '#core/export/bvh'
import { prepare, takeOfScene, withEnsemble } from '#core/planner/pipeline'
import { BadInput } from '#core/show/bad-input'
import { partCalled } from '#core/show/labels'
import type { Shoot, Staging } from '#core/show/show'
import type { SceneTake } from '#core/take/take'

const CLIP_RATE = 30

/** `whole` gives the take with its ensemble, which posing does not need. */
let latest: { key: string; take: SceneTake; players: Player[]; whole(): SceneTake } | undefined

/** A window asks for one scene's poses again and again, so its footsteps are planned once. */
export function embodied(staging: Staging) {
  const { idioms, rig, scene, ...rest } = staging
  const key = JSON.stringify([rest, { ...scene, shots: [], covered: false }])
  if (latest?.key !== key) {
    const take = takeOfScene(prepare(staging))
    let whole: SceneTake | undefined
    latest = {
      key,
      take,
      players: playersIn(take, staging.cast, staging.gaits),
      whole: () => (whole ??= withEnsemble(take, staging)),
    }
  }
  return latest
}

const namesOf = (players: Player[]) =>
  players.map(({ character }) => character.name).join(', ') || 'nobody'

/** With no name, all of them. */
export function playersCalled(staging: Staging, who: string | undefined): Player[] {
  const { take, players } = embodied(staging)
  if (who === undefined) return players
  const chosen = players.filter(
    ({ character }) => character.name === partCalled(staging.cast, who)?.name,
  )
  if (chosen.length === 0)
    throw new BadInput(`"${who}" is not on stage in ${take.title}, which has ${namesOf(players)}`)
  return chosen
}

export const BODY_JOBS = {
  clip: ({ staging, start, seconds }: { staging: Staging; start: number; seconds: number }) =>
    clipOf(embodied(staging).players, start, Math.ceil(seconds * CLIP_RATE) + 1, CLIP_RATE),

  footprints: (staging: Staging) =>
    embodied(staging).players.flatMap(({ character, posers }) =>
      posers
        .flatMap(({ steps }) => steps.slice(2))
        .map(({ at, facing, land }) => ({ who: character.name, at, facing, land })),
    ),

  async bvh({ staging, models, who }: Shoot & { who?: string }): Promise<Uint8Array> {
    const { take, players } = embodied(staging)
    const chosen = playersCalled(staging, who)
    if (chosen.length !== 1)
      throw new BadInput(`a BVH holds one character: say who, from ${namesOf(players)}`)
    const puppet = puppetOf(chosen[0]!.character, await readModels(models))
    return new TextEncoder().encode(bvhOf(chosen[0]!, take.duration, puppet))
  },
}
