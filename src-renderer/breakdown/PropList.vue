<script setup lang="ts">
import { computed } from 'vue'
import type { SceneReport } from '#core/breakdown/report'
import { roundedPoint } from '#core/geometry/point'
import { middleOf } from '#core/geometry/polygon'
import { inProse } from '#core/show/character'
import type { Prop } from '#core/show/set'
import { useScene } from '../state/scene-store'
import { useBreakdown } from './breakdown-store'
import WordsLink from './WordsLink.vue'

const props = defineProps<{ report: SceneReport }>()
const [breakdown, scenes] = [useBreakdown(), useScene()]

const starts = computed((): [string, Partial<Prop>][] => [
  ['Off stage', { kept: 'wings' }],
  ...scenes.set!.pieces.map(({ name, outline }): [string, Partial<Prop>] => [
    `On the ${name}`,
    { at: roundedPoint(middleOf(outline)) },
  ]),
  ...props.report.people.flatMap(({ who: holder }): [string, Partial<Prop>][] => [
    [`With ${inProse(holder)}`, { holder }],
    [`With ${inProse(holder)}, in a pocket`, { holder, kept: 'pocket' }],
  ]),
])

const handlersOf = (name: string) =>
  props.report.happenings
    .filter(({ prop }) => prop === name)
    .filter(({ who }, at, all) => who !== all[at - 1]?.who)

/** One of the set's own is placed in the Set tab, and may have been moved by an earlier scene. */
const isOwn = (name: string) => scenes.set!.props.every((prop) => prop.name !== name)

function preset({ name, at }: Prop, { target }: Event) {
  const [, start] = starts.value[(target as HTMLSelectElement).selectedIndex - 1]!
  ;(target as HTMLSelectElement).selectedIndex = 0
  return breakdown.correct('Preset a prop', {
    kind: 'putPreset',
    scene: scenes.id,
    prop: { name, at, ...start },
  })
}
</script>

<template>
  <section v-if="report.props.length > 0" class="stack" aria-label="Props">
    <h3 class="caption">Props, and whose hands they pass through · {{ report.props.length }}</h3>
    <ul>
      <li v-for="prop in report.props" :key="prop.name" class="row">
        <span class="name clipped">{{ prop.name }}</span>
        <span class="row wrap grow">
          <WordsLink v-for="(each, at) in handlersOf(prop.name)" :key="at" :at="each" class="quiet">
            {{ at > 0 ? '→ ' : '' }}{{ inProse(each.who) }}
          </WordsLink>
        </span>
        <select
          :aria-label="`Where the ${prop.name} starts`"
          title="Where it starts"
          :disabled="!isOwn(prop.name)"
          @change="preset(prop, $event)"
        >
          <option>{{ prop.starts }}</option>
          <option v-for="[label] in starts" :key="label">{{ label }}</option>
        </select>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.name {
  flex: none;
  width: 112px;
}

section select {
  width: 190px;
  max-width: none;
}
</style>
