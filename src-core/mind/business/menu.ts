/** The library's business, as the inspector offers it. `about` is what the goal's one argument names. */
export const BUSINESS_MENU: {
  goal: string
  label: string
  about?: 'piece' | 'door' | 'prop' | 'person'
  lasts?: boolean
}[] = [
  { goal: 'serve_drinks', label: 'Serve drinks' },
  { goal: 'clear', label: 'Clear a table', about: 'piece' },
  { goal: 'answer', label: 'Answer the door', about: 'door' },
  { goal: 'mind', label: 'Answer whenever there is a knock', about: 'door', lasts: true },
  { goal: 'open', label: 'Open a locked door', about: 'door' },
  { goal: 'guard', label: 'Stand guard', about: 'door', lasts: true },
  { goal: 'search_the_room', label: 'Search the room' },
  { goal: 'search_for', label: 'Search for a prop', about: 'prop' },
  { goal: 'pace', label: 'Pace', lasts: true },
  { goal: 'chat_with', label: 'Chat in the background', about: 'person', lasts: true },
]

export const businessText = (
  { goal, about, lasts }: (typeof BUSINESS_MENU)[number],
  thing: string,
) =>
  `import business;\nimport show;\n\npursue ${goal}(${about ? JSON.stringify(thing) : ''})${lasts ? ' persistent' : ''};\n`

/** What a character's own CML is, for a list. */
export function planInWords(text: string): string {
  const goal = /^\s*pursue (\w+)/m.exec(text)?.[1]
  return goal
    ? (BUSINESS_MENU.find((each) => each.goal === goal)?.label ?? 'Business')
    : 'A sketch plan'
}
