<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { directionsIn } from '#core/show/line'
import { wordStarts } from '#core/show/words'
import IconButton from '../controls/IconButton.vue'
import { useScene } from '../state/scene-store'
import { plain } from '../state/searching'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { onSignal } from '../state/signals'

const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
const input = useTemplateRef('input')
const text = ref('')
const index = ref(-1)

const found = computed(() => {
  const wanted = plain(text.value).trim()
  return (wanted ? shows.show!.scenes : []).flatMap(({ id: scene, lines }) =>
    lines.flatMap((line) => {
      const starts =
        line.kind === 'speech' && plain(line.text).includes(wanted) ? wordStarts(line.text) : []
      const at = plain(line.text).indexOf(wanted)
      const direction = directionsIn(line).find((each) => plain(each.text).includes(wanted))
      const word =
        at >= 0
          ? Math.max(
              0,
              starts.findLastIndex((start) => plain(line.text.slice(0, start)).length <= at),
            )
          : direction?.word
      return word === undefined ? [] : [{ scene, line: line.id, word }]
    }),
  )
})

async function step(by: number) {
  const count = found.value.length
  if (count === 0) return
  index.value = (Math.max(index.value, by > 0 ? -1 : 0) + by + count) % count
  const { scene, line, word } = found.value[index.value]!
  scenes.turnTo(scene)
  await scenes.caughtUp()
  selection.pickWord({ line, word })
}

watch(text, () => (index.value = -1))
onSignal({ search: () => input.value?.select() })
</script>

<template>
  <div class="row" role="search">
    <input
      ref="input"
      v-model="text"
      class="grow"
      type="search"
      dir="auto"
      placeholder="Search the script"
      aria-label="Search the script"
      title="Search every scene. Enter goes to the next."
      @keydown.enter="step($event.shiftKey ? -1 : 1)"
      @keydown.esc="input?.blur()"
    />
    <template v-if="text.trim()">
      <span class="quiet" aria-live="polite"
        >{{ index >= 0 ? `${index + 1} of ` : '' }}{{ found.length }}</span
      >
      <IconButton :icon="ChevronUp" label="Previous match" @click="step(-1)" />
      <IconButton :icon="ChevronDown" label="Next match" @click="step(1)" />
    </template>
  </div>
</template>
