import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import type { Shelved } from '#main/host/api'
import { download } from '../state/file-actions'
import { bytesOf } from '../state/host'
import { useMessages } from '../state/messages'
import { useShow } from '../state/show-store'

/** Every show that the host knows of, and what can be done with one. */
export const useShelf = defineStore('shelf', () => {
  const [shows, messages] = [useShow(), useMessages()]
  const all = shallowRef<Shelved[]>([])

  async function refresh() {
    const found = await shows.request('shelf')
    if ('value' in found) all.value = found.value
  }

  async function done(work: Promise<unknown>): Promise<boolean> {
    const isDone = !!(await work)
    await refresh()
    return isDone
  }

  const rename = ({ path, title }: Shelved) =>
    messages.ask({
      ...{
        title: `Rename ${title}`,
        label: 'Title',
        value: title,
        action: 'Rename',
        isLoose: true,
      },
      accept: (typed) => done(shows.attempt('renameShow', path, typed)),
    })

  async function handOver({ path, title }: Pick<Shelved, 'path' | 'title'>) {
    const file = await shows.attempt('handOver', path)
    if (file) download(bytesOf(file.value), `${title}.show`)
    return !!file
  }

  watch([() => shows.open?.path, () => shows.show?.title, () => shows.line], refresh, {
    immediate: true,
  })
  return {
    ...{ all, refresh, rename, handOver },
    open: (path: string) => done(shows.attempt('openShelved', path)),
    duplicate: (path: string) => done(shows.attempt('duplicateShow', path)),
    remove: (path: string) => done(shows.attempt('deleteShow', path)),
    putBack: (path: string) => done(shows.attempt('putBack', path)),
  }
})
