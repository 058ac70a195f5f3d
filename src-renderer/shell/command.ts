export interface Command {
  id: string
  menu: string
  group: number
  label: string
  /** Such as "Mod+Shift+Z". Mod is Command on a Mac and Ctrl elsewhere. */
  keys?: string
  enabled: boolean
  checked?: boolean
  run(): unknown
}

/** A command as a menu's table has it. It is enabled whenever a scene is showing, unless `more` says otherwise. */
export type Entry = [
  id: string,
  label: string,
  keys: string,
  run: () => unknown,
  more?: Partial<Command>,
]
