<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { computed } from 'vue'
import { inProse } from '#core/show/character'
import { newCharacter } from '#core/show/stock'
import GroupList from '../company/GroupList.vue'
import IconButton from '../controls/IconButton.vue'
import { useMessages } from '../state/messages'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import CharacterDetails from './CharacterDetails.vue'
import CharacterFeelings from './CharacterFeelings.vue'

const [shows, selection] = [useShow(), useSelection()]
const cast = computed(() => shows.show!.cast)
const character = computed(
  () => cast.value.find(({ name }) => name === selection.figures[0]) ?? cast.value[0],
)

async function accept(typed: string) {
  const character = newCharacter(typed, cast.value)
  const isAdded = await shows.edit('Add a character', { kind: 'putCharacter', character })
  if (isAdded) selection.picked = { figures: [character.name] }
  return isAdded
}

const add = () =>
  useMessages().ask({ title: 'Add a character', label: 'Name', action: 'Add', accept })
</script>

<template>
  <div class="stack">
    <div class="row wrap names" role="group" aria-label="Characters">
      <button
        v-for="{ name, colour } in cast"
        :key="name"
        :title="`Show ${inProse(name)}`"
        :aria-pressed="name === character?.name"
        @click="selection.picked = { figures: [name] }"
      >
        <i :style="{ background: colour }" />{{ inProse(name) }}
      </button>
      <IconButton :icon="UserPlus" label="Add a character" @click="add" />
    </div>
    <GroupList />
    <template v-if="character">
      <CharacterDetails :key="character.name" :character="character" />
      <CharacterFeelings :who="character.name" />
    </template>
    <p v-else class="quiet">
      Nobody yet. Add a character here, or give someone a line in the script.
    </p>
  </div>
</template>

<style scoped>
.names {
  max-height: 170px;
  gap: 4px;
  overflow: auto;
  font-size: 12px;
}

.names button {
  max-width: 100%;
  padding: 3px 8px;
}

i {
  flex: none;
  width: 9px;
  height: 9px;
  border-radius: 50%;
}
</style>
