import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { counted } from '#core/show/counted'
import { venueAround } from '#core/show/housing'
import { sceneCalled, setOf } from '#core/show/show'
import type { Venue } from '#core/show/venue'
import { seatsIn } from '#core/show/venue-seats'
import { base64Of, chooseFile } from '../state/file-actions'
import { useMessages } from '../state/messages'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { useWholePlay } from '../state/whole-play'
import { useWorkspace } from '../state/workspace'
import type { Chosen, Shape } from './venue-shapes'

/** What is in hand while a venue is drawn or its seat map is read. */
export const useVenue = defineStore('venue', () => {
  const [shows, scenes, workspace, messages] = [
    useShow(),
    useScene(),
    useWorkspace(),
    useMessages(),
  ]
  const page = ref<'plan' | 'map'>('plan')
  const [tool, chosen, seat] = [ref<Shape>(), shallowRef<Chosen>(), ref<number>()]

  /** Where the show played before it was last moved. Null is the stock house. */
  const before = shallowRef<Venue | null>()
  const venue = computed(() => shows.show?.venue)

  const isOpen = (name: string) => workspace.centre === 'venue' && page.value === name
  const everyScene = useWholePlay(
    () => isOpen('map'),
    () => [shows.show],
    () => shows.attempt('seatMap'),
  )
  const troubles = useWholePlay(
    () => isOpen('plan') && before.value !== undefined,
    () => [shows.show, before.value],
    () => shows.attempt('venueTroubles', before.value ?? null),
  )

  /** Those that are played to the same seats as the scene on the stage. */
  const sight = computed(() =>
    everyScene.value?.filter(
      ({ id }) =>
        venue.value ??
        setOf(shows.show!, sceneCalled(shows.show!, id)).audience === scenes.set!.audience,
    ),
  )

  const change = (label: string, changed: Venue | undefined) =>
    shows.edit(label, { kind: 'setVenue', venue: changed })

  async function moveTo(next: Venue | undefined) {
    const left = venue.value ?? null
    if (!(await change('Change the venue', next))) return
    before.value = left
    chosen.value = seat.value = undefined
  }

  async function chooseAndRead<T>(
    accept: string,
    read: (name: string, base64: string) => Promise<{ value: T } | undefined>,
  ) {
    const file = await chooseFile(accept)
    const base64 = file && (await base64Of(file))
    return base64 === undefined ? undefined : (await read(file!.name, base64))?.value
  }

  async function open() {
    const read = await chooseAndRead('.json', (...file) => shows.attempt('readVenue', ...file))
    if (read) await moveTo(read)
  }

  /** They take the place of any that were listed before, and of a drawn block with the same name. */
  async function importSeats() {
    const seats = await chooseAndRead('.csv,.tsv,.txt', (...file) =>
      shows.attempt('readSeats', ...file),
    )
    if (!seats) return
    const [names, own] = [
      new Set(seats.map(({ block }) => block)),
      venue.value ?? { ...venueAround(scenes.set!, 'New venue'), blocks: [] },
    ]
    const blocks = own.blocks.filter(({ name }) => !names.has(name))
    const replaced = seatsIn(own).length - seatsIn({ ...own, blocks, seats: [] }).length
    if (await change('Import seats', { ...own, blocks, seats }))
      messages.say(
        `${counted(seats.length, 'seat')} came in${replaced > 0 ? `, in the place of ${replaced}` : ''}.`,
      )
  }

  watch(
    () => shows.openings,
    () => (before.value = chosen.value = seat.value = tool.value = undefined),
  )

  return {
    venue,
    page,
    tool,
    chosen,
    seat,
    before,
    sight,
    troubles,
    change,
    moveTo,
    open,
    importSeats,
  }
})
