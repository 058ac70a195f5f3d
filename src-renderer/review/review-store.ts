import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import type { ProofEntry } from '#core/import/review/proof'
import { entryAt, type Request } from '#core/import/review/requests'
import { useShow } from '../state/show-store'

type Labelling = Extract<Request, { kind: 'label' }>

/** The source beside its reading, and the director's place in it. */
export const useReview = defineStore('review', () => {
  const shows = useShow()
  const page = ref<'findings' | 'source'>('findings')
  const proof = shallowRef<ProofEntry[]>()
  /** The index of the entry that is being corrected. */
  const picked = ref<number>()
  const isBusy = ref(false)
  /** The last correction, and the others that it could be made to. */
  const offer = shallowRef<{ request: Labelling; alike: number[] }>()
  let asked = 0

  /** Only the review asks for it, since it means reading the whole file again. */
  async function refresh() {
    const turn = ++asked
    const found = shows.show?.manuscript ? await shows.attempt('proof') : undefined
    if (turn === asked) proof.value = found?.value
  }

  const entry = (index: number) => entryAt(index, proof.value![index]!.source)

  async function correct(request: Request): Promise<boolean> {
    isBusy.value = true
    offer.value = undefined
    const isDone = !!(await shows.change('correct', request))
    await refresh()
    isBusy.value = false
    return isDone
  }

  /** Corrects one entry, and then offers the same for all that are like it. */
  async function relabel(index: number, how: Pick<Labelling, 'as' | 'speaker' | 'column'>) {
    const request: Labelling = { kind: 'label', first: entry(index), ...how }
    if (!(await correct(request)) || how.column) return
    const own = proof.value?.[index]
    const alike = (proof.value ?? []).flatMap(({ kind, isCorrected }, at) =>
      kind === own?.kind && !isCorrected ? at : [],
    )
    if (alike.length > 0) offer.value = { request, alike }
  }

  function showRow(row: number) {
    const entries = proof.value ?? []
    const first = entries.findIndex((each) => each.row === row)
    picked.value =
      first >= 0
        ? first
        : Math.max(
            0,
            entries.findLastIndex((each) => each.row < row),
          )
    page.value = 'source'
  }

  watch(
    () => shows.openings,
    () =>
      ([page.value, proof.value, picked.value, offer.value] = [
        'findings',
        undefined,
        undefined,
        undefined,
      ]),
    { flush: 'sync' },
  )
  return { page, proof, picked, isBusy, offer, entry, refresh, correct, relabel, showRow }
})

/** The entries from each scene's first to the next's. What comes before the first scene has no title. */
export function sectionsOf(proof: ProofEntry[]): { title?: string; first: number; end: number }[] {
  const firsts = [...proof.keys()].filter((at) => at === 0 || proof[at]!.scene !== undefined)
  return firsts.map((first, at) => ({
    title: proof[first]!.scene,
    first,
    end: firsts[at + 1] ?? proof.length,
  }))
}
