import { computed } from 'vue'
import { textOfLine } from '#core/script/line-text'
import type { Line } from '#core/show/line'
import { type Field, useTyping } from '../state/typing'

/** The speaker on the first row, which a direction leaves empty, and then the words. */
export const asTyped = (line?: Line) =>
  `${line?.kind === 'speech' ? line.speaker : ''}\n${line ? textOfLine(line) : ''}`

/** The key of the editor that rewrites a line, or writes a new one after it. */
export const editorKey = (scene: string, line: string, isNew: boolean) =>
  isNew ? `after ${line || scene}` : `line ${line}`

/** A line's two boxes, which are kept and saved as one. */
export function useTypedLine(field: () => Field, saved: () => string) {
  const { text: whole, ...rest } = useTyping(field, saved)
  const breakAt = computed(() => whole.value.indexOf('\n'))
  const speaker = computed<string>({
    get: () => whole.value.slice(0, breakAt.value),
    set: (typed) => (whole.value = `${typed}\n${text.value}`),
  })
  const text = computed<string>({
    get: () => whole.value.slice(breakAt.value + 1),
    set: (typed) => (whole.value = `${speaker.value}\n${typed}`),
  })
  return { speaker, text, ...rest }
}
