import { computed, shallowRef } from 'vue'
import type { Unfinished } from '#main/host/api'
import { useShow } from './show-store'

/** True if it was taken. Otherwise the reason, or false if something else has said why. */
export type Outcome = string | boolean

export type Field = Pick<Unfinished, 'key' | 'what' | 'place'> & {
  /** Whether it belongs to no show. */
  isLoose?: boolean
}

const QUOTED = 300

/** What is half typed in the open show, or in none. */
export function unfinishedHere(): Unfinished[] {
  const shows = useShow()
  return shows.unfinished.filter(({ show }) => !show || show === shows.open?.path)
}

export function discard({ id }: Unfinished) {
  const shows = useShow()
  shows.unfinished = shows.unfinished.filter((each) => each.id !== id)
  void shows.request('dropUnfinished', id)
}

/** Runs on Enter, unless that only chooses among an input method's words. */
export const onEnter = (event: KeyboardEvent, run: () => unknown) => {
  if (event.isComposing) return
  event.preventDefault()
  void run()
}

/**
 * A field's text. Until it is saved or discarded the host keeps it, so it outlasts the field and the window.
 * With no `field`, as for a number, it lasts only as long as the component.
 */
export function useTyping(field: () => Field | undefined, saved: () => string = () => '') {
  const shows = useShow()
  const brief = shallowRef<Unfinished>()
  const typed = computed(() =>
    field() ? unfinishedHere().findLast(({ key }) => key === field()!.key) : brief.value,
  )

  function keep(entry: Unfinished) {
    if (!entry.key) return void (brief.value = entry)
    shows.unfinished = [...shows.unfinished.filter(({ id }) => id !== entry.id), entry]
    void shows.request('keepUnfinished', entry)
  }

  function drop(entry = typed.value) {
    if (entry?.key) discard(entry)
    else brief.value = undefined
  }

  const text = computed({
    get: () => typed.value?.text ?? saved(),
    set(text) {
      if (text === saved()) return drop()
      const { key = '', what = '', place, isLoose } = field() ?? {}
      const show = (!isLoose && shows.open?.path) || ''
      keep({ id: crypto.randomUUID(), show, key, what, place, base: saved(), ...typed.value, text })
    },
  })

  /** Saves it, unless that would replace a change which was made elsewhere and has not been seen. */
  async function finish(save: (text: string) => Outcome | Promise<Outcome>): Promise<Outcome> {
    const [entry, now] = [typed.value, saved()]
    if (entry?.key && entry.base !== now) {
      keep({ ...entry, base: now })
      return `It was changed elsewhere while you typed${now.length < QUOTED ? `, to “${now}”` : ''}. Save again to replace that with yours.`
    }
    const outcome = await save(text.value)
    if (outcome !== true || !entry) return outcome
    const latest = typed.value
    if (latest?.id === entry.id && latest.text !== entry.text) keep({ ...latest, base: saved() })
    else drop(entry)
    return true
  }

  return { text, finish, isTyped: computed(() => !!typed.value), drop: () => drop() }
}
