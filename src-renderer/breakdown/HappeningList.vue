<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { isTraffic } from '#core/actions/catalogue'
import type { Happening, SceneReport } from '#core/breakdown/report'
import { inProse } from '#core/show/character'
import IconButton from '../controls/IconButton.vue'
import { useShow } from '../state/show-store'
import { useBreakdown } from './breakdown-store'
import WordsLink from './WordsLink.vue'

const UNSURE = 0.8
const props = defineProps<{ report: SceneReport }>()
const [breakdown, shows] = [useBreakdown(), useShow()]
const isPassage = ({ action }: Happening) => isTraffic({ kind: action })
const listed = computed(() =>
  props.report.happenings.filter((each) =>
    breakdown.who ? each.who === breakdown.who : isPassage(each),
  ),
)
const valueOf = ({ target }: Event) => (target as HTMLSelectElement).value
const placeOf = ({ who, line, word }: Happening) => ({ who, line, word })

/** If they are meant there by a correction already, it is that correction which changes. */
function recast(happening: Happening, who: string) {
  const { line, word } = happening
  const earlier = props.report.rulings.find(
    (each) =>
      each.kind === 'doer' &&
      each.line === line &&
      each.word === word &&
      each.who === happening.who,
  )
  return breakdown.rule({
    kind: 'doer',
    who,
    line,
    word,
    instead: earlier?.kind === 'doer' ? earlier.instead : happening.who,
  })
}
</script>

<template>
  <section class="stack" aria-label="Comings and goings">
    <h3 class="caption">
      {{ breakdown.who ? `What ${inProse(breakdown.who)} does` : 'Entrances and exits' }} ·
      {{ listed.length }}
    </h3>
    <ul>
      <li v-for="(each, at) in listed" :key="at" class="row">
        <select
          v-if="each.words"
          class="who ink"
          aria-label="Who"
          title="Who is meant"
          :style="{ '--who': shows.colourOf(each.who) }"
          :value="each.who"
          @change="recast(each, valueOf($event))"
        >
          <option v-for="{ name } in shows.show!.cast" :key="name" :value="name">
            {{ inProse(name) }}
          </option>
        </select>
        <span v-else class="who ink clipped" :style="{ '--who': shows.colourOf(each.who) }">{{
          inProse(each.who)
        }}</span>
        <WordsLink :at="each" class="clipped grow">
          {{ each.what }}{{ each.sureness < UNSURE ? '?' : '' }}
          <span class="quiet">{{ each.words ?? 'Not written, but the story needs it.' }}</span>
        </WordsLink>
        <span class="grow" />
        <select
          v-if="isPassage(each)"
          aria-label="Door"
          :title="`Known from ${each.doorBy ?? 'nothing, so the planner chooses'}`"
          :value="each.door ?? ''"
          @change="breakdown.rule({ kind: 'door', ...placeOf(each), door: valueOf($event) })"
        >
          <option v-if="!each.door" value="" disabled>Any door</option>
          <option v-for="{ door } in report.places" :key="door" :value="door">{{ door }}</option>
        </select>
        <IconButton
          v-if="each.words && each.action !== 'place'"
          :icon="X"
          label="They do not do this"
          @click="breakdown.rule({ kind: 'struck', ...placeOf(each), action: each.action })"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.who {
  flex: none;
  width: 112px;
}

span.who {
  padding-left: 12px;
}
</style>
