import { clipOf, type Player, playersIn } from '#core/body/company'
import { readModels } from '#core/body/model'
import { bvhOf, FRAME_RATE } from '#core/export/bvh'
import { gltfOf } from '#core/export/gltf'
import { studioOf, wholeReel } from '#core/export/reel'
import { prepare, takeOfScene, withEnsemble } from '#core/planner/pipeline'
import { partCalled } from '#core/show/labels'
import { BadInput } from '#core/show/bad-input'
import type { Shoot, Staging } from '#core/show/show'
import type { SceneTake } from '#core/take/take'

export type MotionFormat = 'bvh' | 'glb' | 'gltf'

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

export const BODY_JOBS = {
  clip: ({ staging, start, seconds }: { staging: Staging; start: number; seconds: number }) =>
    clipOf(embodied(staging).players, start, Math.ceil(seconds * CLIP_RATE) + 1, CLIP_RATE),

  footprints: (staging: Staging) =>
    embodied(staging).players.flatMap(({ character, posers }) =>
      posers
        .flatMap(({ steps }) => steps.slice(2))
        .map(({ at, facing, land }) => ({ who: character.name, at, facing, land })),
    ),

  async motion(job: Shoot & { format: MotionFormat; who?: string }): Promise<Uint8Array> {
    const { staging, models, format, who } = job
    const { take, players, whole } = embodied(staging)
    const name = who === undefined ? undefined : partCalled(staging.cast, who)?.name
    const chosen =
      who === undefined ? players : players.filter(({ character }) => character.name === name)
    const names = players.map(({ character }) => character.name).join(', ') || 'nobody'
    if (who !== undefined && chosen.length === 0)
      throw new BadInput(`"${who}" is not on stage in ${take.title}, which has ${names}`)
    if (format !== 'bvh') {
      const studio = studioOf(who === undefined ? whole() : take, chosen, await readModels(models))
      return gltfOf(wholeReel(studio, FRAME_RATE), format === 'gltf')
    }
    if (chosen.length !== 1) throw new BadInput(`a BVH holds one character: say who, from ${names}`)
    return new TextEncoder().encode(bvhOf(chosen[0]!, take.duration))
  },
}
