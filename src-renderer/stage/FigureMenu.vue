<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSub,
  DropdownMenuSubContent,
  DropdownMenuSubTrigger,
  DropdownMenuTrigger,
} from 'reka-ui'
import { computed } from 'vue'
import { ACTIONS, GROUPS, type MoveKind } from '#core/actions/catalogue'
import type { Point } from '#core/geometry/point'
import { offersOf } from '#core/breakdown/typed/offers'
import { inProse } from '#core/show/character'
import { figuresAt } from '#core/take/sample'
import { typeMove } from '../state/blocking-actions'
import { playhead } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useWorkspace } from '../state/workspace'

/** `at` is in the window's pixels. */
const props = defineProps<{ who: string; at: Point }>()
const [scenes, workspace] = [useScene(), useWorkspace()]

const groups = computed(() => {
  const take = scenes.take!
  const others = figuresAt(take, playhead.value).flatMap(({ who }) =>
    who === props.who ? [] : who,
  )
  return Object.entries(GROUPS).map(([heading, records]) => ({
    heading,
    actions: (Object.keys(records) as MoveKind[])
      .filter((kind) => ACTIONS[kind].offered ?? ACTIONS[kind].verbs)
      .map((kind) => ({ title: ACTIONS[kind].title, offers: offersOf(kind, others, take.set) })),
  }))
})
</script>

<template>
  <DropdownMenuRoot open @update:open="workspace.figureMenu = undefined">
    <DropdownMenuTrigger
      as="span"
      class="anchor"
      :aria-label="`What ${inProse(who)} does`"
      :style="{ left: `${at[0]}px`, top: `${at[1]}px` }"
    />
    <DropdownMenuPortal>
      <DropdownMenuContent class="popup menu" align="start">
        <DropdownMenuLabel class="caption heading">{{ inProse(who) }}</DropdownMenuLabel>
        <DropdownMenuSub v-for="{ heading, actions } in groups" :key="heading">
          <DropdownMenuSubTrigger class="option"
            >{{ heading }}<kbd aria-hidden="true">›</kbd></DropdownMenuSubTrigger
          >
          <DropdownMenuPortal>
            <DropdownMenuSubContent class="popup menu choices">
              <template v-for="{ title, offers } in actions" :key="title">
                <DropdownMenuSub v-if="offers[0]?.label">
                  <DropdownMenuSubTrigger class="option"
                    >{{ title }}<kbd aria-hidden="true">›</kbd></DropdownMenuSubTrigger
                  >
                  <DropdownMenuPortal>
                    <DropdownMenuSubContent class="popup menu choices">
                      <DropdownMenuItem
                        v-for="{ text, label } in offers"
                        :key="text"
                        class="option"
                        @select="typeMove(text, who)"
                      >
                        {{ label }}
                      </DropdownMenuItem>
                    </DropdownMenuSubContent>
                  </DropdownMenuPortal>
                </DropdownMenuSub>
                <DropdownMenuItem
                  v-else
                  class="option"
                  :disabled="offers.length === 0"
                  @select="typeMove(offers[0]!.text, who)"
                >
                  {{ title }}
                </DropdownMenuItem>
              </template>
            </DropdownMenuSubContent>
          </DropdownMenuPortal>
        </DropdownMenuSub>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style scoped>
.anchor {
  position: fixed;
}

.heading {
  padding: 4px 8px;
}
</style>

<style>
.menu.choices {
  max-height: var(--reka-dropdown-menu-content-available-height);
}
</style>
