<script setup lang="ts">
import { computed } from 'vue'
import { inProse } from '#core/show/character'
import type { Edit } from '#core/show/edits/apply'
import type { Ruling } from '#core/show/ruling'
import { type Wish, WANTS } from '#core/show/wants'
import ChoiceField from '../controls/ChoiceField.vue'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'

const props = defineProps<{ line: string }>()
const [shows, scenes] = [useShow(), useScene()]
const WISHES = [
  ['', 'Nothing in particular'],
  ...Object.entries(WANTS).map(([wish, verb]) => [wish, `To ${verb}`]),
] as [Wish | '', string][]

const indexOf = (line: string) => scenes.scene!.lines.findIndex(({ id }) => id === line)
const index = computed(() => indexOf(props.line))
const beats = computed(() => scenes.view?.beats ?? [])
const at = computed(() => beats.value.findLastIndex(({ first }) => first <= index.value))
const beat = computed(() => beats.value[at.value])
const wantOf = (who: string) => beat.value!.wants.find((want) => want.who === who)
const othersThan = (who: string) =>
  scenes
    .take!.cast.filter(({ name }) => name !== who)
    .map(({ name }) => [name, inProse(name)] as const)

const put = (ruling: Ruling): Edit => ({ kind: 'putRuling', scene: scenes.id, ruling })
const cut = (line: string, starts: boolean) => put({ kind: 'beat', line, word: 0, starts })

function setWant(
  who: string,
  wish: Wish | '',
  of = wantOf(who)?.of ?? beat.value!.people.find((each) => each !== who),
) {
  const { first, last, line } = beat.value!
  const earlier = scenes
    .scene!.rulings.filter(
      (each) =>
        each.kind === 'want' &&
        each.who === who &&
        indexOf(each.line) >= first &&
        indexOf(each.line) <= last,
    )
    .map((ruling): Edit => ({ kind: 'removeRuling', scene: scenes.id, ruling }))
  return shows.edit(
    'Change a want',
    ...earlier,
    put({ kind: 'want', who, line, word: 0, ...(wish && { wish, of }) }),
  )
}
</script>

<template>
  <section v-if="beat" class="stack" aria-label="Beat">
    <h2 class="caption">Beat {{ at + 1 }}</h2>
    <p class="quiet">{{ beat.words }}</p>
    <template v-for="who in beat.people" :key="who">
      <ChoiceField
        :label="`${inProse(who)} wants`"
        :value="wantOf(who)?.wish ?? ''"
        :choices="WISHES"
        :set="(wish) => setWant(who, wish)"
      />
      <ChoiceField
        v-if="wantOf(who)?.of"
        label="Of whom"
        :value="wantOf(who)!.of!"
        :choices="othersThan(who)"
        :set="(of) => setWant(who, wantOf(who)!.wish, of)"
      />
    </template>
    <div class="row wrap">
      <template v-if="index > beat.first">
        <button
          title="Part the beat at this line"
          @click="shows.edit('Start a beat', cut(line, true))"
        >
          New beat here
        </button>
        <button
          v-if="at > 0"
          title="Give its earlier lines to the beat before"
          @click="shows.edit('Move a beat', cut(beat.line, false), cut(line, true))"
        >
          Start it here
        </button>
        <button
          v-if="beats[at + 1]"
          title="Give these lines to the beat after"
          @click="shows.edit('Move a beat', cut(beats[at + 1]!.line, false), cut(line, true))"
        >
          Start the next here
        </button>
      </template>
      <button
        v-else-if="at > 0"
        title="The scene does not turn here"
        @click="shows.edit('Join two beats', cut(line, false))"
      >
        Join to the beat before
      </button>
    </div>
  </section>
</template>
