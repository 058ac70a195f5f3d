<script setup lang="ts">
import { computed, ref } from 'vue'
import { rulesIn, withRule } from '#core/knowledge/rewriting'
import { useShow } from '../state/show-store'

const shows = useShow()
const library = ref('')
const knowledge = computed(() => shows.show?.knowledge ?? '')
const rules = computed(() => {
  const [kept, used] = [rulesIn(library.value), rulesIn(knowledge.value)]
  const has = (list: typeof kept, name: string) => list.some((each) => each.name === name)
  return [...kept, ...used.filter(({ name }) => !has(kept, name))].map((rule) => ({
    ...rule,
    isKept: has(kept, rule.name),
    isUsed: has(used, rule.name),
  }))
})

const take = (result?: { value: string }) => (library.value = result?.value ?? library.value)
const shelve = async (name: string, text: string | null) =>
  take(await shows.attempt('shelveRule', name, text))
const use = (name: string, text: string) =>
  shows.edit('Use a rule', { kind: 'setShow', knowledge: withRule(knowledge.value, name, text) })

void shows.attempt('library').then(take)
</script>

<template>
  <div class="stack">
    <p class="quiet">
      Every new show starts with the rules in your library. To make one, drag a figure to where you
      want it and choose “Make this a rule”.
    </p>
    <div
      v-for="{ name, text, isKept, isUsed } in rules"
      :key="name"
      class="card stack"
      role="group"
      :aria-label="name"
    >
      <pre>{{ text }}</pre>
      <div class="row wrap">
        <button v-if="!isUsed" title="Copy it into this show" @click="use(name, text)">
          Use in this show
        </button>
        <button
          v-if="isKept"
          title="Shows that have it keep their copies"
          @click="shelve(name, null)"
        >
          Take out of my library
        </button>
        <button v-else title="It is only in this show so far" @click="shelve(name, text)">
          Keep in my library
        </button>
      </div>
    </div>
  </div>
</template>
