<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'

/** `labels` tell what each tap so far has given. */
const props = defineProps<{
  rows: { who?: string; text: string }[]
  labels: string[]
  isRunning: boolean
}>()
const emit = defineEmits<{ start: []; tap: [event: Event]; back: [] }>()
const list = useTemplateRef('list')
const pad = useTemplateRef('pad')

function press(event: Event) {
  if (!props.isRunning) emit('start')
  else if (!(event as KeyboardEvent).repeat && props.labels.length < props.rows.length)
    emit('tap', event)
}

function back() {
  emit('back')
  pad.value!.focus()
}

watch(
  () => props.labels.length,
  (next) => list.value!.children[next]?.scrollIntoView({ block: 'center' }),
  { flush: 'post' },
)
</script>

<template>
  <ol ref="list" tabindex="0" aria-label="To tap">
    <li
      v-for="({ who, text }, at) in rows"
      :key="at"
      class="row"
      :class="{ quiet: at < labels.length }"
      :aria-current="at === labels.length"
    >
      <span class="tapped">{{ labels[at] ?? (at === labels.length ? 'next' : '') }}</span>
      <span class="grow" dir="auto"
        ><strong v-if="who">{{ who }}. </strong>{{ text }}</span
      >
    </li>
  </ol>
  <div class="row">
    <button
      ref="pad"
      autofocus
      class="primary grow pad"
      title="Or press Space. Backspace takes a tap back."
      @pointerdown="press"
      @keydown.space.prevent="press"
      @keydown.enter.prevent="press"
      @keydown.delete.prevent="back"
    >
      {{ isRunning ? 'Tap' : 'Start' }}
    </button>
    <button
      class="pad"
      title="Take the last tap back"
      :disabled="labels.length === 0"
      @click="back"
    >
      Back
    </button>
  </div>
</template>

<style scoped>
ol {
  width: 560px;
  height: 250px;
  overflow: auto;
}

li {
  align-items: baseline;
  padding: 5px 8px;
  border-radius: 6px;
  font: 15px/1.4 var(--serif);
}

li[aria-current='true'] {
  background: var(--accent-wash);
}

.tapped {
  flex: 0 0 56px;
  font:
    11px 'Inter Variable',
    sans-serif;
}

.pad {
  justify-content: center;
  height: 44px;
}
</style>
