<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { computed } from 'vue'
import { useShow } from '../state/show-store'
import { type Centre, type InspectorTab, useWorkspace } from '../state/workspace'

type Step = [label: string, title: string, centre: Centre, tab?: InspectorTab]

const STEPS: Step[] = [
  ['Script', 'Check how the script was read', 'review', 'cast'],
  ['Breakdown', 'Check who is on, and what the directions mean', 'breakdown'],
  ['Set', 'Draw the ground plan', 'plan', 'set'],
  ['Block', 'Make and change the moves', 'plan', 'blocking'],
  ['Watch', 'See it from the house, or through a camera', 'house', 'blocking'],
  ['Print', 'The prompt book and other paperwork', 'print'],
  ['Render', 'Turn the shots into pictures', 'render', 'shots'],
]
const FURTHER: Step[] = [
  ['Venue', 'The building, its seats, and what each seat misses', 'venue', 'venue'],
  ['Changes', 'Scene changes and quick changes', 'changes', 'blocking'],
  ['Company', 'Calls, covers, what has changed, and a copy for every actor', 'company', 'cast'],
  ['Rules', 'The rules of the craft, and what the characters think', 'knowledge'],
  ['Gaits', 'How people walk', 'gaits'],
  ['Crowds', 'Extras, animals and vehicles', 'plan', 'kinds'],
  ['Rehearse', 'Walk a part, with a coach', 'rehearse'],
]

const [workspace, shows] = [useWorkspace(), useShow()]
const current = computed(() => {
  const { centre, tab } = workspace
  if (centre === 'camera' || centre === 'both') return 'Watch'
  const there = [...STEPS, ...FURTHER].filter((step) => step[2] === centre)
  return centre === 'plan' ? (there.find((step) => step[3] === tab)?.[0] ?? 'Block') : there[0]![0]
})
const isFurther = computed(() => FURTHER.some(([label]) => label === current.value))
const toReview = computed(() => {
  const { review, strays = [] } = shows.show ?? {}
  return [strays, review?.warnings, review?.doubts, review?.merges].flatMap(
    (each): unknown[] => each ?? [],
  ).length
})

function go([, , centre, tab = workspace.tab === 'venue' ? 'blocking' : workspace.tab]: Step) {
  Object.assign(workspace, { centre, tab })
}
</script>

<template>
  <nav class="row wrap" aria-label="Steps of the work">
    <template v-for="(step, index) in STEPS" :key="step[0]">
      <span v-if="index > 0" class="quiet" aria-hidden="true">›</span>
      <button class="plain" :title="step[1]" :aria-pressed="step[0] === current" @click="go(step)">
        {{ step[0] }}
      </button>
      <span v-if="index === 0 && toReview > 0" class="count" :title="`${toReview} to review`">{{
        toReview
      }}</span>
    </template>
    <span class="grow" />
    <DropdownMenuRoot :modal="false">
      <DropdownMenuTrigger
        class="plain"
        :class="{ quiet: !isFurther }"
        title="The venue, scene changes, the company, rules, gaits, crowds and rehearsal"
      >
        {{ isFurther ? `More: ${current}` : 'More' }} <ChevronDown :size="14" aria-hidden="true" />
      </DropdownMenuTrigger>
      <DropdownMenuPortal>
        <DropdownMenuContent class="popup" align="end" :side-offset="4" @close-auto-focus.prevent>
          <DropdownMenuItem
            v-for="step in FURTHER"
            :key="step[0]"
            class="option"
            @select="go(step)"
          >
            {{ step[0] }} <span class="quiet">{{ step[1] }}</span>
          </DropdownMenuItem>
        </DropdownMenuContent>
      </DropdownMenuPortal>
    </DropdownMenuRoot>
  </nav>
</template>

<style scoped>
nav {
  gap: 2px;
  font-weight: 600;
}

nav button {
  padding: 4px 8px;
}

.count {
  padding: 0 6px;
  border-radius: 9px;
  background: var(--accent);
  color: var(--on-colour);
  font-size: 11px;
}
</style>
