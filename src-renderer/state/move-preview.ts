import { type Ref, shallowRef, watch } from 'vue'
import { cueInWords } from '#core/show/line'
import { useScene } from './scene-store'
import { useSelection } from './selection'
import { useShow } from './show-store'

/** Milliseconds without a key, after which the text is tried. */
const PAUSE = 200

/** What a half-typed move would come to, with its path shown on the stage meanwhile. */
export function useMovePreview(text: Ref<string>) {
  const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
  const understood = shallowRef<{ words: string; isRefused: boolean }>()
  let isShown = false

  function clear() {
    if (isShown && scenes.isPreviewing) scenes.tryOut()
    ;[understood.value, isShown] = [undefined, false]
  }

  watch([text, () => selection.word, () => selection.figures[0]], ([typed, , who], _, onStale) => {
    const cue = selection.cue()
    if (!typed.trim() || !cue) return clear()
    let isStale = false
    const timer = setTimeout(async () => {
      const result = await shows.request('tryMove', scenes.id, { text: typed, ...cue, who })
      if (isStale) return
      clear()
      if ('error' in result) understood.value = { words: result.error, isRefused: true }
      if (!('value' in result)) return
      const when = cueInWords(
        scenes.scene!.lines.find(({ id }) => id === cue.line)!,
        cue.word,
        cue.count,
      )
      understood.value = {
        words: `${result.value.words.join('. ')}. It starts ${when}`,
        isRefused: false,
      }
      scenes.preview(result.value.edits)
      isShown = true
    }, PAUSE)
    onStale(() => {
      isStale = true
      clearTimeout(timer)
    })
  })
  return understood
}
