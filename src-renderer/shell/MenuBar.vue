<script setup lang="ts">
import {
  MenubarCheckboxItem,
  MenubarContent,
  MenubarItem,
  MenubarMenu,
  MenubarPortal,
  MenubarRoot,
  MenubarSeparator,
  MenubarTrigger,
} from 'reka-ui'
import { computed } from 'vue'
import { useCommands } from '../state/commands'
import { keysInWords } from '../state/keys'

const commands = useCommands()
const menus = computed(() => Map.groupBy(commands.all, ({ menu }) => menu))
let chosen: string | undefined

/** Runs once the menu has closed, so that a command which moves the focus keeps it. */
function runChosen(event: Event) {
  if (chosen === undefined) return
  event.preventDefault()
  commands.run(chosen)
  chosen = undefined
}
</script>

<template>
  <MenubarRoot class="menus" aria-label="Menus">
    <MenubarMenu v-for="[menu, items] in menus" :key="menu">
      <MenubarTrigger class="plain quiet" :title="`${menu} menu`">{{ menu }}</MenubarTrigger>
      <MenubarPortal>
        <MenubarContent class="popup menu" :side-offset="6" @close-auto-focus="runChosen">
          <template v-for="(item, index) in items" :key="item.id">
            <MenubarSeparator
              v-if="index > 0 && items[index - 1]!.group !== item.group"
              class="rule"
            />
            <component
              :is="item.checked === undefined ? MenubarItem : MenubarCheckboxItem"
              class="option"
              :model-value="item.checked"
              :disabled="!item.enabled"
              @select="chosen = item.id"
            >
              <span>{{ item.label }}<span v-if="item.checked" aria-hidden="true"> ✓</span></span>
              <kbd v-if="item.keys" aria-hidden="true">{{ keysInWords(item.keys) }}</kbd>
            </component>
          </template>
        </MenubarContent>
      </MenubarPortal>
    </MenubarMenu>
  </MenubarRoot>
</template>

<style>
.menus {
  display: flex;
}

.menus button {
  padding-inline: 7px;
}

.menu {
  max-height: var(--reka-menubar-content-available-height);
  overflow: auto;
}

.menu .rule {
  height: 1px;
  margin: 4px;
  background: var(--line);
}
</style>
