import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Field, Outcome } from './typing'

interface Message {
  text: string
  isRefusal: boolean
}

/** It stays open, with what was typed, until its answer has been accepted or it is dismissed. */
export interface Question extends Pick<Field, 'place' | 'isLoose'> {
  title: string
  label: string
  value?: string
  action: string
  /** Whether the answer may run to paragraphs. */
  isLong?: boolean
  accept(answer: string): Outcome | Promise<Outcome>
}

const SHOWN_FOR = { remark: 5000, refusal: 12000 }

/** What the window says to the director, and asks. */
export const useMessages = defineStore('messages', () => {
  const message = ref<Message>()
  const question = shallowRef<Question>()
  let timer: number | undefined

  function say(text: string, isRefusal = false) {
    message.value = { text, isRefusal }
    clearTimeout(timer)
    timer = window.setTimeout(dismiss, SHOWN_FOR[isRefusal ? 'refusal' : 'remark'])
  }

  function dismiss() {
    message.value = undefined
  }

  const ask = (asked: Question) => void (question.value = asked)

  /** For a dialog, which would hide a refusal that is said behind it. */
  function takeRefusal(): string | undefined {
    const text = message.value?.isRefusal ? message.value.text : undefined
    dismiss()
    return text
  }

  return {
    message,
    question,
    say,
    refuse: (text: string) => say(text, true),
    dismiss,
    ask,
    takeRefusal,
  }
})
