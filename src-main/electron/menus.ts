import {
  type BrowserWindow,
  type ContextMenuParams,
  Menu,
  type MenuItemConstructorOptions,
} from 'electron'
import type { MenuItem } from '../host/api'

const IS_MAC = process.platform === 'darwin'
const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' }

/** What the system adds to the end of the window's own menus. */
const ROLES: Record<string, MenuItemConstructorOptions[]> = {
  File: IS_MAC ? [] : [SEPARATOR, { role: 'quit' }],
  Edit: [SEPARATOR, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  View: [SEPARATOR, { role: 'togglefullscreen' }],
}

/** Builds the system's menus from the window's table of commands. */
export function showMenus(items: MenuItem[], choose: (command: string) => void) {
  const entryFor = ({
    command,
    label,
    keys,
    enabled,
    checked,
  }: MenuItem): MenuItemConstructorOptions => ({
    label: label.replaceAll('&', '&&'),
    enabled,
    type: checked === undefined ? 'normal' : 'checkbox',
    checked,
    // The window hears keys itself. macOS always registers them, so there a bare letter is left off.
    accelerator: !IS_MAC || keys?.includes('CmdOrCtrl') ? keys : undefined,
    registerAccelerator: false,
    click: () => choose(command),
  })
  const menus = [...Map.groupBy(items, ({ menu }) => menu)].map(([label, entries]) => ({
    label,
    submenu: [
      ...entries.flatMap((item, at) => [
        ...(at > 0 && item.group !== entries[at - 1]!.group ? [SEPARATOR] : []),
        entryFor(item),
      ]),
      ...(Object.hasOwn(ROLES, label) ? ROLES[label]! : []),
    ],
  }))
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(
      IS_MAC ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }] : menus,
    ),
  )
}

/** For a text field or selected text. Electron has no such menu of its own. */
export function showContextMenu(window: BrowserWindow, clicked: ContextMenuParams) {
  const { isEditable, selectionText, editFlags, dictionarySuggestions, frame } = clicked
  if (!isEditable && !selectionText) return
  const spellings = dictionarySuggestions.map((word) => ({
    label: word,
    click: () => window.webContents.replaceMisspelling(word),
  }))
  const copy = { role: 'copy', enabled: editFlags.canCopy } as const
  const editing: MenuItemConstructorOptions[] = [
    ...(spellings.length > 0 ? [...spellings, SEPARATOR] : []),
    { role: 'cut', enabled: editFlags.canCut },
    copy,
    { role: 'paste', enabled: editFlags.canPaste },
    { role: 'selectAll', enabled: editFlags.canSelectAll },
  ]
  Menu.buildFromTemplate(isEditable ? editing : [copy]).popup({ window, frame: frame ?? undefined })
}
