import { defineStore } from 'pinia'
import { computed, type Ref, ref, watch } from 'vue'
import { factsIn, hasEnsemble, Roster } from '#core/ensemble/world/roster'
import { indexAt } from '#core/geometry/sorted'
import { extrasAt } from '#core/take/ensemble'
import type { Ensemble, SceneTake } from '#core/take/take'
import { useDerived } from './derived'
import { useMessages } from './messages'
import { playhead } from './playback'
import { useScene } from './scene-store'
import { useSelection } from './selection'
import { useShow } from './show-store'

/** Those who move by rules. They take longer than the principals, and catch up after a change. */
export const useEnsemble = defineStore('ensemble', () => {
  const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
  const knowledge = computed(() => shows.show?.knowledge ?? '')
  const number = computed(() => (shows.show?.scenes.indexOf(scenes.scene!) ?? 0) + 1)
  const facts = computed(() => ({
    knowledge: knowledge.value,
    number: number.value,
    scene: { id: scenes.id, lines: [] },
  }))
  const isStaged = computed(() => hasEnsemble(facts.value))
  /** A show from elsewhere may hold facts that cannot be followed. The run then says why. */
  const stated = computed(() => {
    try {
      const roster = new Roster(factsIn(facts.value))
      return { roster, regions: roster.regions, wind: roster.wind }
    } catch {
      return {
        roster: new Roster(factsIn({ ...facts.value, knowledge: '' })),
        regions: [],
        wind: [],
      }
    }
  })

  async function fetch() {
    const result = await shows.request('ensemble', scenes.id)
    if ('error' in result) useMessages().refuse(result.error)
    return result
  }
  // It is left as it was during a drag, which needs the workers.
  const ensemble: Readonly<Ref<Ensemble | null | undefined>> = useDerived(
    () => isStaged.value,
    async () => (scenes.draft.length > 0 ? { value: ensemble.value ?? null } : fetch()),
  )
  const take = computed(
    () =>
      scenes.take && (ensemble.value ? { ...scenes.take, ensemble: ensemble.value } : scenes.take),
  )
  const extras = computed(() =>
    ensemble.value && take.value ? extrasAt(take.value, playhead.value) : [],
  )

  const picked = computed(() =>
    ensemble.value?.members.find(({ name }) => name === selection.picked.extra),
  )
  const deliberations = useDerived(
    () => (ensemble.value && scenes.draft.length === 0 && picked.value) || false,
    () => shows.request('deliberations', scenes.id, picked.value!.name),
  )
  const deliberation = computed(() => {
    const all = deliberations.value ?? []
    const found = all[indexAt(all, playhead.value + 0.001, ({ time }) => time)]
    return found && Math.abs(found.time - playhead.value) < 0.25 ? found : undefined
  })
  watch(picked, () => (deliberations.value = undefined), { flush: 'sync' })

  /** The kind that the panel shows, and that the stage's tool puts down. */
  const chosen = ref('')
  const kind = computed({
    get: () =>
      stated.value.roster.kinds.find((each) => each === chosen.value) ??
      stated.value.roster.kinds[0],
    set: (name) => (chosen.value = name ?? ''),
  })

  return {
    ...{ knowledge, ensemble, take, extras, picked, deliberation, kind },
    roster: computed(() => stated.value.roster),
    regions: computed(() => stated.value.regions),
    wind: computed(() => stated.value.wind),
    notes: computed(() => ensemble.value?.notes ?? []),
    /** What a fact about this scene must say, where there are others. */
    scope: computed(() => (shows.show!.scenes.length > 1 ? scenes.id : undefined)),
    rewrite: (label: string, change: (text: string) => string) =>
      shows.edit(label, { kind: 'setShow', knowledge: change(knowledge.value) }),
    /** With the ensemble as it is now, however long that takes. */
    async whole(given: SceneTake): Promise<SceneTake> {
      const result = isStaged.value ? await fetch() : undefined
      return result && 'value' in result && result.value
        ? { ...given, ensemble: result.value }
        : given
    },
  }
})
