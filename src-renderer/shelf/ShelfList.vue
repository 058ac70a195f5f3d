<script setup lang="ts">
import { Copy, Pencil, Share, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import IconButton from '../controls/IconButton.vue'
import { useMessages } from '../state/messages'
import { plain } from '../state/searching'
import { useShow } from '../state/show-store'
import { useShelf } from './shelf-store'

const emit = defineEmits<{ opened: [] }>()
const [shows, shelf] = [useShow(), useShelf()]
const wanted = ref('')
const isBin = ref(false)
const refusal = ref<string>()
const deleted = computed(() => shelf.all.filter(({ isDeleted }) => isDeleted).length)
const isInBin = computed(() => isBin.value && deleted.value > 0)
const found = computed(() => {
  const words = plain(wanted.value).split(' ')
  return shelf.all.filter(
    ({ title, path, isDeleted }) =>
      isDeleted === isInBin.value &&
      words.every((word) => plain(`${title} ${path.split(/[/\\]/).at(-1)}`).includes(word)),
  )
})
const inWords = (time: number) =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

async function tried(work: Promise<boolean>) {
  refusal.value = (await work) ? undefined : useMessages().takeRefusal()
}

async function open(path: string) {
  if (path !== shows.open?.path) await tried(shelf.open(path))
  if (path === shows.open?.path) emit('opened')
}

void shelf.refresh()
</script>

<template>
  <section class="stack" aria-label="Shows">
    <div class="row">
      <input
        v-model="wanted"
        class="grow"
        type="search"
        dir="auto"
        placeholder="Search your shows"
        aria-label="Search your shows"
        title="By title or file name"
      />
      <button
        v-if="deleted > 0"
        class="plain"
        title="They can be put back"
        :aria-pressed="isInBin"
        @click="isBin = !isInBin"
      >
        Deleted · {{ deleted }}
      </button>
    </div>
    <p v-if="refusal" class="bad" role="alert">{{ refusal }}</p>
    <ul>
      <li v-for="show in found" :key="show.path" class="row">
        <button
          class="plain grow show"
          :title="`Open ${show.path}`"
          :disabled="show.isDeleted"
          @click="open(show.path)"
        >
          <strong class="clipped" dir="auto">{{ show.title }}</strong>
          <span class="quiet grow clipped">{{
            show.path === shows.open?.path ? 'Open now' : show.path.split(/[/\\]/).at(-1)
          }}</span>
          <span class="quiet date">{{ inWords(show.changed) }}</span>
        </button>
        <button
          v-if="show.isDeleted"
          :title="`Put ${show.title} back where it was`"
          @click="tried(shelf.putBack(show.path))"
        >
          Put back
        </button>
        <template v-else>
          <IconButton :icon="Pencil" :label="`Rename ${show.title}`" @click="shelf.rename(show)" />
          <IconButton
            :icon="Copy"
            :label="`Duplicate ${show.title}`"
            @click="tried(shelf.duplicate(show.path))"
          />
          <IconButton
            :icon="Share"
            :label="`Hand over ${show.title} as one file`"
            @click="tried(shelf.handOver(show))"
          />
          <IconButton
            :icon="Trash2"
            :label="`Delete ${show.title}`"
            @click="tried(shelf.remove(show.path))"
          />
        </template>
      </li>
    </ul>
    <p v-if="found.length === 0" class="quiet">
      {{ wanted ? 'No show has those words in its name.' : 'There are none.' }}
    </p>
  </section>
</template>

<style scoped>
ul {
  max-height: 46vh;
  overflow: auto;
}

li {
  gap: 2px;
}

.show {
  flex: 1;
  gap: 14px;
  text-align: left;
}

.show:disabled {
  opacity: 1;
}

.date {
  flex: none;
}
</style>
