import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { isBadInput } from '#core/show/bad-input'
import { applyEdits, type Edit, patched } from '#core/show/edits/apply'
import type { HostApi, HostEvent, Offer, OpenShow, Progress, Unfinished } from '#main/host/api'
import { connect, type Request } from './host'
import { useMessages } from './messages'

const NO_COLOUR = '#9aa1b0'

/** The window's copy of the open show. It changes only when the host says that a change is on the disk. */
export const useShow = defineStore('show', () => {
  const messages = useMessages()
  const open = shallowRef<OpenShow>()
  const progress = shallowRef<Progress>()
  const offer = shallowRef<Offer>()
  const preferences = ref<Record<string, string>>({})
  const line = ref<'connecting' | 'up' | 'lost'>('connecting')
  const isDesktop = ref(false)
  /** Counts the shows that have been opened. */
  const openings = ref(0)
  const unsaved = ref(0)
  /** Of every show. */
  const unfinished = shallowRef<Unfinished[]>([])
  const listeners: ((event: HostEvent) => unknown)[] = []

  function hear(event: HostEvent) {
    for (const listen of listeners) listen(event)
    if (event.kind === 'progress') progress.value = event.progress
    else if (event.kind === 'offer') offer.value = event.offer
    else if (event.kind === 'finished')
      unfinished.value = unfinished.value.filter(({ id }) => id !== event.id)
    else if (event.kind === 'opened') {
      ;[open.value, unfinished.value] = [event.open, event.unfinished]
      openings.value++
    } else if (open.value && event.kind === 'moved') {
      const [from, show] = [open.value.path, event.path]
      unfinished.value = unfinished.value.map((each) =>
        each.show === from ? { ...each, show } : each,
      )
      open.value = { ...open.value, path: show, trouble: event.trouble }
    } else if (open.value && event.kind === 'changed') {
      const { revision, undo, redo, patches } = event
      open.value = {
        ...open.value,
        show: patched(open.value.show, patches),
        revision,
        undo,
        redo,
      }
    }
  }

  const request: Request = connect(
    hear,
    () => (line.value = 'lost'),
    () => (open.value ? { opening: open.value.opening, revision: open.value.revision } : null),
  )

  /** Asks the host, and tells the director if it refuses. Gives nothing unless it was done. */
  async function attempt<Name extends keyof HostApi>(
    name: Name,
    ...args: Parameters<HostApi[Name]>
  ) {
    const result = await request(name, ...args)
    if ('error' in result && result.error !== offer.value?.cause) messages.refuse(result.error)
    return 'value' in result ? result : undefined
  }

  const change: typeof attempt = async (name, ...args) => {
    unsaved.value++
    const before = open.value
    const result = await attempt(name, ...args).finally(() => unsaved.value--)
    const lost = (open.value?.show.strays.length ?? 0) - (before?.show.strays.length ?? 0)
    if (result && name === 'edit' && lost > 0)
      messages.say(
        `${lost === 1 ? 'One thing has lost its word' : `${lost} things have lost their words`}. See “To re-attach”, under Script.`,
      )
    return result
  }

  /** Says whether the edits were made. They are tried here first, so that a refusal comes at once. */
  async function edit(label: string, ...edits: Edit[]): Promise<boolean> {
    try {
      if (unsaved.value === 0) applyEdits(open.value!.show, edits)
    } catch (error) {
      if (!isBadInput(error)) throw error
      messages.refuse(error.message)
      return false
    }
    return !!(await change('edit', label, edits))
  }

  function prefer(name: string, value: string) {
    if (preferences.value[name] === value) return
    preferences.value[name] = value
    void request('prefer', name, value)
  }

  void request('state').then((result) => {
    if (!('value' in result)) return
    ;({
      open: open.value,
      offer: offer.value,
      progress: progress.value,
      isDesktop: isDesktop.value,
      unfinished: unfinished.value,
    } = result.value)
    preferences.value = result.value.preferences
    line.value = 'up'
  })

  const show = computed(() => open.value?.show)
  const colours = computed(
    () => new Map(show.value?.cast.map(({ name, colour }) => [name, colour])),
  )
  return {
    ...{ open, offer, show, progress, preferences, line, isDesktop, openings, colours, unfinished },
    ...{ request, attempt, change, edit, prefer },
    units: computed(() => show.value?.units ?? 'm'),
    saving: computed(() =>
      line.value === 'lost'
        ? 'Stopped'
        : unsaved.value > 0
          ? 'Saving…'
          : open.value?.trouble?.with === 'saving'
            ? 'Unsaved'
            : 'Saved',
    ),
    colourOf: (who: string) => colours.value.get(who) ?? NO_COLOUR,
    onEvent: (listen: (event: HostEvent) => unknown) => void listeners.push(listen),
  }
})
