import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'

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

/** The shell provides the table, so that a panel can offer a command without importing every other panel. */
export const useCommands = defineStore('commands', () => {
  const table = shallowRef((): Command[] => [])
  const all = computed(() => table.value())
  const byId = computed(() => new Map(all.value.map((command) => [command.id, command])))

  function run(id: string) {
    const command = byId.value.get(id)
    if (command?.enabled) void command.run()
  }

  return { all, byId, run, provide: (given: () => Command[]) => void (table.value = given) }
})
