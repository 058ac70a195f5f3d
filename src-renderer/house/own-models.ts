import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Solid } from '#core/body/fitting'
import type { Models } from '#core/body/scenery'
import type { Model } from '#core/show/model'
import { modelsFor } from '#core/show/show'
import { useMessages } from '../state/messages'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'

const read = new WeakMap<Model, Promise<Solid[] | undefined>>()

/** Nothing if it cannot be read, in which case the director has been told why. */
export function solidsOf(model: Model): Promise<Solid[] | undefined> {
  if (!read.has(model)) {
    const reading = import('#core/body/model').then(({ solidsIn }) => solidsIn(model))
    read.set(
      model,
      reading.catch(({ message }: Error) => void useMessages().refuse(message)),
    )
  }
  return read.get(model)!
}

/** The models that the scene's set takes. Until one is read, its piece has its plain shape. */
export const useOwnModels = defineStore('models', () => {
  const [shows, scenes] = [useShow(), useScene()]
  const models = shallowRef<Models>(new Map())
  const wanted = computed((before?: Model[]) => {
    const now = shows.show && scenes.set ? modelsFor(shows.show, scenes.set) : []
    return before?.length === now.length && now.every((each, at) => each === before[at])
      ? before
      : now
  })
  let reading = Promise.resolve()

  async function keepUp(list: Model[]) {
    const solids = await Promise.all(list.map(solidsOf))
    if (list === wanted.value)
      models.value = new Map(
        list.flatMap(({ name }, at) => (solids[at] ? [[name, solids[at]]] : [])),
      )
  }

  watch(wanted, (list) => (reading = keepUp(list)), { immediate: true })
  return { models, caughtUp: () => reading }
})
