import { useEventListener } from '@vueuse/core'
import { computed, watch } from 'vue'
import { useCommands } from './commands'
import { useShow } from './show-store'

const IS_MAC = navigator.userAgent.includes('Mac')
const SIGNS: Record<string, string> = { Left: '←', Right: '→', Up: '↑', Down: '↓', Escape: 'Esc' }

export const keysInWords = (keys: string) =>
  keys
    .split('+')
    .map((key) => (key === 'Mod' ? (IS_MAC ? '⌘' : 'Ctrl') : (SIGNS[key] ?? key)))
    .join(' + ')

function keysOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const named = key === ' ' ? 'Space' : key === 'Backspace' ? 'Delete' : key.replace(/^Arrow/, '')
  // Alt changes the letter on a Mac, and a sign such as "?" has its Shift in it already.
  const name =
    altKey && code.startsWith('Key')
      ? code.slice(3)
      : named.length === 1
        ? named.toUpperCase()
        : named
  const isShifted = shiftKey && /^\p{L}/u.test(name)
  return [(IS_MAC ? metaKey : ctrlKey) && 'Mod', altKey && 'Alt', isShifted && 'Shift', name]
    .filter(Boolean)
    .join('+')
}

/** Whether the control with the focus has its own use for some keys. */
function isClaimed(keys: string, target: Element, cameByTab: boolean): boolean {
  if (target.closest('dialog, [role=menu]')) return true
  if (target.closest('input:not([type=checkbox]), textarea, select, [contenteditable=true]'))
    return !keys.startsWith('Mod') || keys.endsWith('+Z')
  // A button that was only clicked keeps the focus, but Space should then play and not press it again.
  if (!cameByTab) return false
  if (keys === 'Space') return target.matches('input, summary, button')
  return (
    /^(Left|Right|Up|Down|Home)$/.test(keys) &&
    !!target.closest('[role=tab], [role=menubar], [role=separator]')
  )
}

/** Runs commands from the keyboard, and from the system's menus where there are any. */
export function useCommandKeys() {
  const [commands, shows] = [useCommands(), useShow()]
  let cameByTab = false
  useEventListener('pointerdown', () => (cameByTab = false), { capture: true })
  useEventListener('keydown', (event) => {
    cameByTab ||= event.key === 'Tab'
    const keys = keysOf(event).replace(/^Mod\+Y$/, 'Mod+Shift+Z')
    const command = commands.all.find((each) => each.keys === keys)
    if (!command || event.defaultPrevented || isClaimed(keys, event.target as Element, cameByTab))
      return
    event.preventDefault()
    commands.run(command.id)
  })

  const menus = computed(() =>
    commands.all.map(({ id, menu, group, label, keys, enabled, checked }) => ({
      ...{ command: id, menu, group, label, enabled, checked },
      keys: keys?.replace('Mod', 'CmdOrCtrl'),
    })),
  )
  watch(
    () => shows.isDesktop && JSON.stringify(menus.value),
    (changed) => changed && shows.request('setMenus', menus.value),
  )
  shows.onEvent((event) => {
    if (event.kind !== 'command') return
    const id = event.command
    const isTyping = document.activeElement?.matches('input, textarea')
    if (isTyping && (id === 'undo' || id === 'redo')) document.execCommand(id)
    else commands.run(id)
  })
}
