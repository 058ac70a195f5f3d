import { useEventBus } from '@vueuse/core'

/** What a command asks of a panel, where the panel alone can do it. */
export type Signal =
  | 'typeMove'
  | 'search'
  | 'fitStage'
  | 'zoomStageIn'
  | 'zoomStageOut'
  | 'fitTimeline'
  | 'zoomTimelineIn'
  | 'zoomTimelineOut'

const bus = () => useEventBus<Signal>('signals')

export const signal = (name: Signal) => bus().emit(name)

export function onSignal(handlers: Partial<Record<Signal, () => void>>) {
  bus().on((name) => handlers[name]?.())
}
