import { useElementSize } from '@vueuse/core'
import { onBeforeUnmount, onMounted, type Ref, ref, watch } from 'vue'
import { useEnsemble } from '../state/ensemble-store'
import { playhead } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { useClip } from './clips'
import { useOwnModels } from './own-models'
import { StageModel } from './stage-model'
import { Theatre } from './theatre'

/** Keeps a canvas showing the scene at the playhead. `aim` points the camera before each frame. */
export function useLiveStage(
  canvas: Readonly<Ref<HTMLCanvasElement | null>>,
  aim: (theatre: Theatre, model: StageModel, aspect: number) => void,
  showsVenue = false,
) {
  const [shows, scenes, own, clip] = [useShow(), useScene(), useOwnModels(), useClip()]
  const { width, height } = useElementSize(canvas)
  const ensemble = useEnsemble()
  const posed = ref(0)
  let live: { theatre: Theatre; model: StageModel } | undefined

  function draw() {
    if (!live || !scenes.take || width.value === 0) return
    posed.value = live.model.pose(clip.value, playhead.value)
    aim(live.theatre, live.model, width.value / height.value)
    live.theatre.draw([width.value, height.value])
  }

  async function build() {
    if (ensemble.take) await live?.model.build(ensemble.take, shows.show!.cast, own.models)
    draw()
  }

  onMounted(() => {
    const theatre = new Theatre(canvas.value!)
    live = { theatre, model: new StageModel(theatre, showsVenue) }
    void build()
  })
  onBeforeUnmount(() => {
    live?.model.clear()
    live?.theatre.destroy()
    live = undefined
  })
  watch([() => ensemble.take, () => own.models], build)
  watch([playhead, clip, width, height], draw, { flush: 'post' })
  return { posed, draw }
}
