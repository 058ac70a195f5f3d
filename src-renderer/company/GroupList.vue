<script setup lang="ts">
import IconButton from '../controls/IconButton.vue'
import NumberField from '../controls/NumberField.vue'
import TypedField from '../controls/TypedField.vue'
import ToggleList from '../controls/ToggleList.vue'

import { Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { type Group, groupsOf } from '#core/show/group'
import type { Edit } from '#core/show/edits/schema'
import { colourFor, inProse } from '#core/show/character'
import { freshName } from '#core/show/edits/lists'
import { newCharacter } from '#core/show/stock'
import { useMessages } from '../state/messages'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { partsOfSeveral } from '#core/breakdown/choruses'

const [shows, selection] = [useShow(), useSelection()]
const groups = computed(() => groupsOf(shows.show!))
const opened = ref<string>()
const group = computed(() => groups.value.find(({ name }) => name === opened.value))

function pick({ name, members }: Group) {
  opened.value = opened.value === name ? undefined : name
  selection.picked = { figures: opened.value ? members : [] }
}

async function change(was: Group | undefined, now: Group, ...first: Edit[]) {
  const label = was ? 'Change a group' : 'Make a group'
  const isDone = await shows.edit(label, ...first, { kind: 'putGroup', was: was?.name, group: now })
  if (isDone) opened.value = now.name
  return isDone
}

function add() {
  const { figures } = selection
  const accept = (name: string) => {
    const part = shows.show!.cast.find((each) => each.name.toLowerCase() === name.toLowerCase())
    const members = part ? [part.name, ...figures] : figures
    return change(undefined, {
      name,
      colour: part?.colour ?? colourFor(groups.value.length),
      members,
    })
  }
  const value = figures.length === 1 ? inProse(figures[0]!) : ''
  useMessages().ask({ title: 'Make a group', label: 'Name', value, action: 'Make', accept })
}

/** How many it starts with, which is then the director's to change. */
const A_FEW = 6

function fillOut(part: string) {
  const group = { name: inProse(part), colour: shows.colourOf(part), members: [part] }
  return resize(group, A_FEW, true)
}

/** New people are added to the cast. Those who are dropped stay in it. */
function resize(was: Group, size: number, isNew = false) {
  const [cast, members] = [[...shows.show!.cast], was.members.slice(0, size)]
  const edits: Edit[] = []
  while (members.length < Math.round(size)) {
    const name = freshName(
      `${was.name} ${members.length + 1}`,
      cast.map((each) => each.name),
    )
    const character = { ...newCharacter(name, cast), colour: was.colour }
    cast.push(character)
    members.push(character.name)
    edits.push({ kind: 'putCharacter', character })
  }
  return change(isNew ? undefined : was, { ...was, members }, ...edits)
}

/** Those who wore the group's colour change with it. */
function recolour(was: Group, colour: string) {
  const wearers = shows.show!.cast.filter(
    (each) => was.members.includes(each.name) && each.colour === was.colour,
  )
  const edits = wearers.map((each): Edit => ({
    kind: 'putCharacter',
    was: each.name,
    character: { ...each, colour },
  }))
  return change(was, { ...was, colour }, ...edits)
}
</script>

<template>
  <section class="stack" aria-label="Groups">
    <div class="row wrap groups">
      <button
        v-for="each in groups"
        :key="each.name"
        :title="`Select ${each.name}`"
        :aria-pressed="each.name === opened"
        :style="{ borderLeft: `6px solid ${each.colour}` }"
        @click="pick(each)"
      >
        {{ each.name }} <span class="quiet">{{ each.members.length }}</span>
      </button>
      <button
        v-for="part in partsOfSeveral(shows.show!)"
        :key="part"
        class="link"
        :title="`The script has several, and one figure stands for them. This makes them a group of ${A_FEW}.`"
        @click="fillOut(part)"
      >
        Fill out {{ inProse(part) }}
      </button>
      <button
        class="link"
        title="Of those who are selected. With a part’s name, it does what the script has that part do."
        @click="add"
      >
        Make a group…
      </button>
    </div>
    <div v-if="group" class="card stack">
      <div class="row">
        <TypedField
          class="grow"
          label="Group"
          :value="group.name"
          :accept="(name) => change(group, { ...group!, name })"
        />
        <input
          type="color"
          title="The group’s colour"
          aria-label="The group’s colour"
          :value="group.colour"
          @change="recolour(group, ($event.target as HTMLInputElement).value)"
        />
        <IconButton
          :icon="Trash2"
          label="Delete this group, and keep its people"
          @click="shows.edit('Delete a group', { kind: 'removeGroup', name: group.name })"
        />
      </div>
      <NumberField
        label="How many"
        unit=""
        :value="group.members.length"
        :min="0"
        :max="300"
        :set="(size) => resize(group!, size)"
      />
      <ToggleList
        label="In it"
        :model-value="group.members"
        :choices="shows.show!.cast.map(({ name }) => [name, inProse(name)] as const)"
        @update:model-value="(members) => change(group, { ...group!, members })"
      />
    </div>
  </section>
</template>

<style scoped>
.groups {
  gap: 4px;
  font-size: 12px;
}
.groups button {
  padding: 3px 8px;
}
input {
  flex: none;
  width: 30px;
  padding: 2px;
}
</style>
