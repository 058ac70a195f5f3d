import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'

interface Message {
  text: string
  isRefusal: boolean
}

/** A short question. `check` gives the reason for refusing an answer. */
export interface Question {
  title: string
  label: string
  value?: string
  action: string
  check?(answer: string): string | undefined
}

const SHOWN_FOR = { remark: 5000, refusal: 12000 }

/** What the window says to the director, and asks. */
export const useMessages = defineStore('messages', () => {
  const message = ref<Message>()
  const question = shallowRef<Question & { reply(answer?: string): void }>()
  let timer: number | undefined

  function say(text: string, isRefusal = false) {
    message.value = { text, isRefusal }
    clearTimeout(timer)
    timer = window.setTimeout(dismiss, SHOWN_FOR[isRefusal ? 'refusal' : 'remark'])
  }

  function dismiss() {
    message.value = undefined
  }

  /** Gives nothing if it is dismissed. */
  const ask = (asked: Question) =>
    new Promise<string | undefined>((resolve) => {
      const reply = (answer?: string) => {
        question.value = undefined
        resolve(answer)
      }
      question.value = { ...asked, reply }
    })

  return { message, question, say, refuse: (text: string) => say(text, true), dismiss, ask }
})
