<script setup lang="ts">
import type { Show } from '#core/show/show'

defineProps<{ entries: NonNullable<Show['titlePage']> }>()
</script>

<template>
  <li>
    <details>
      <summary class="caption">Title page</summary>
      <p
        v-for="({ key, text }, at) in entries"
        :key="at"
        dir="auto"
        :class="{ title: /^title$/i.test(key) }"
      >
        {{ text }}
      </p>
    </details>
  </li>
</template>

<style scoped>
details {
  padding: 4px 13px;
}

summary {
  cursor: pointer;
}

p {
  margin-top: 6px;
  font: 14px/1.4 var(--serif);
  text-align: center;
  white-space: pre-line;
  overflow-wrap: anywhere;
}

.title {
  font-size: 19px;
  font-weight: 600;
}
</style>
