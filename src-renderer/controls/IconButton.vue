<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; label: string }>()
</script>

<template>
  <button type="button" class="icon plain" :title="label" :aria-label="label">
    <component :is="icon" :size="15" aria-hidden="true" />
  </button>
</template>
