import { useEventListener } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'
import { hangMove, hangRemark } from '../state/blocking-actions'
import { useScene } from '../state/scene-store'

/** Lets a move's or a cue's chip be dragged to another word. Gives the one that is held. */
export function useChipDrag(page: Readonly<Ref<HTMLElement | null>>) {
  const scenes = useScene()
  const held = shallowRef<HTMLElement>()

  useEventListener(page, 'pointerdown', ({ target, button }) => {
    if (button === 0)
      held.value =
        (target as Element).closest<HTMLElement>('[data-move], [data-remark]') ?? undefined
  })
  useEventListener('pointerup', ({ target }) => {
    const [chip, under] = [held.value, target as HTMLElement]
    held.value = undefined
    const line = chip && under !== chip && under.closest<HTMLElement>('[data-line]')?.dataset.line
    if (!line || under.dataset.word === undefined) return
    const word = { line, word: Number(under.dataset.word) }
    const { moves, remarks } = scenes.scene!
    const [move, remark] = [
      moves.find(({ id }) => id === chip.dataset.move),
      remarks.find(({ id }) => id === chip.dataset.remark),
    ]
    if (move) void hangMove(move, word)
    if (remark) void hangRemark(remark, word)
  })
  return held
}
