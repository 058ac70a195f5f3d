<script setup lang="ts">
import CommandButton from '../controls/CommandButton.vue'
</script>

<template>
  <div class="stack prompt">
    <p class="quiet">
      This scene has no shots yet. Apprentice can cover it, and you can then change any shot.
    </p>
    <CommandButton id="cover" class="primary" />
  </div>
</template>

<style scoped>
.prompt {
  align-items: center;
  justify-content: center;
  text-align: center;
}
</style>
