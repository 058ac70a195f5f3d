/** One part of a verb's frame, as grammar/frames.ts describes them. */
export interface Slot {
  choices: string[]
  isOptional: boolean
}

export const slotsOf = (frame: string): Slot[] =>
  frame.split(' ').map((slot) => ({
    choices: slot.replace(/^!|\?$/g, '').split('|'),
    isOptional: slot.endsWith('?'),
  }))
