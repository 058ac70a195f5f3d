import { useActiveElement, useEventListener } from '@vueuse/core'
import { computed, watch } from 'vue'
import { useCommands } from './commands'
import { useShow } from './show-store'
import { isTextField, stepHistoryOf } from './text-fields'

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

const isDialogOpen = () => !!document.querySelector('dialog[open]')

/** Whether the control with the focus has its own use for some keys. */
function isClaimed(keys: string, target: Element, cameByTab: boolean): boolean {
  if (isDialogOpen() || target.closest('[role=menu]')) return true
  if (isTextField(target)) return !keys.startsWith('Mod') || keys.endsWith('+Z')
  if (target.closest('input:not([type=checkbox]), select')) return !keys.startsWith('Mod')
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
  const commands = useCommands()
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
  useSystemMenus()
}

const FIELD_COMMANDS = { undo: 'Undo', redo: 'Redo' }
const isFieldCommand = (id: string): id is keyof typeof FIELD_COMMANDS =>
  Object.hasOwn(FIELD_COMMANDS, id)

/**
 * On a Mac, a key that the page leaves alone goes to the menus, and a field has no Undo but theirs.
 * So they follow the focus: in a field Undo and Redo are the field's, and a dialog shields the show.
 */
function useSystemMenus() {
  const [commands, shows] = [useCommands(), useShow()]
  const focused = useActiveElement({ triggerOnRemoval: true })
  const menus = computed(() => {
    const [isTyping, isShielded] = [isTextField(focused.value), !!focused.value?.closest('dialog')]
    return commands.all.map(({ id, menu, group, label, keys, enabled, checked }) => ({
      ...{ command: id, menu, group, label, checked, enabled: enabled && !isShielded },
      ...(isTyping && isFieldCommand(id) && { label: FIELD_COMMANDS[id], enabled: true }),
      keys: keys?.replace('Mod', 'CmdOrCtrl'),
    }))
  })
  watch(
    () => shows.isDesktop && JSON.stringify(menus.value),
    (changed) => changed && shows.request('setMenus', menus.value),
  )
  shows.onEvent((event) => {
    if (event.kind !== 'command') return
    const [id, field] = [event.command, document.activeElement]
    if (field && isTextField(field) && isFieldCommand(id)) stepHistoryOf(field, id)
    else if (!isDialogOpen()) commands.run(id)
  })
}
