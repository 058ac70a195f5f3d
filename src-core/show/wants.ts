import { inProse } from './character'

/** What one person may want of another in a beat, as the verb that an actor would play. */
export const WANTS = {
  woo: 'woo',
  plead: 'plead with',
  comfort: 'comfort',
  confide: 'confide in',
  press: 'question',
  accuse: 'accuse',
  threaten: 'threaten',
  command: 'command',
  refuse: 'refuse',
  evade: 'evade',
  tell: 'tell a story to',
  grieve: 'grieve before',
}

export type Wish = keyof typeof WANTS

export const isWish = (name: string): name is Wish => Object.hasOwn(WANTS, name)

export function wantInWords({ who, wish, of }: { who: string; wish: Wish; of?: string }): string {
  const verb = of
    ? `${WANTS[wish]} ${inProse(of)}`
    : WANTS[wish].replace(/ (with|in|to|before)$/, '')
  return `${inProse(who)} wants to ${verb}`
}
