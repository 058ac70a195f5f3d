<script setup lang="ts">
import { computed, ref } from 'vue'
import { BUSINESS_MENU, businessText } from '#core/mind/business/menu'
import { inProse } from '#core/show/character'
import { freshId } from '#core/show/edits/lists'
import { stretchInWords } from '#core/show/stretches'
import { useDerived } from '../state/derived'
import { playhead } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'

const props = defineProps<{ who: string }>()
const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
const snapshots = useDerived(
  () => scenes.take?.moves.some(({ who, goals }) => who === props.who && goals) && props.who,
  () => shows.request('business', scenes.id, props.who),
)
const now = computed(() => snapshots.value?.findLast(({ time }) => time <= playhead.value))

const [chosen, named] = [ref(0), ref('')]
const business = computed(() => BUSINESS_MENU[chosen.value]!)
const things = computed(() => {
  const { set, cast } = scenes.take!
  const lists = {
    piece: set.pieces.filter(({ use }) => use === 'solid'),
    door: set.doors,
    prop: set.props,
    person: cast,
  }
  const { about } = business.value
  return about && lists[about].map(({ name }) => name).filter((name) => name !== props.who)
})
const thing = computed({
  get: () =>
    things.value?.includes(named.value)
      ? named.value
      : (things.value?.find((name) => /table/i.test(name)) ?? things.value?.[0] ?? ''),
  set: (name) => (named.value = name),
})
/** From the picked line on, unless a range is picked. */
const stretch = computed(() => ({
  line: selection.lines[0],
  until: selection.lines.length > 1 ? selection.lines.at(-1) : undefined,
}))

function give() {
  const plan = {
    ...stretch.value,
    id: freshId('p', scenes.scene!.plans),
    who: props.who,
    text: businessText(business.value, thing.value),
  }
  return shows.edit('Give business', { kind: 'putPlan', scene: scenes.id, plan })
}
</script>

<template>
  <section class="stack" aria-label="Business">
    <h2 class="caption">Business</h2>
    <div v-if="now?.rows.length" class="card stack">
      <p v-if="now.isHushed" class="quiet">Keeping still under a key line.</p>
      <ul aria-label="Active plan tree">
        <li
          v-for="({ depth, kind, text, detail }, at) in now.rows"
          :key="at"
          :class="kind"
          :style="{ paddingLeft: `${Math.min(depth, 12) * 6}px` }"
        >
          {{ text }} <small class="quiet">{{ detail }}</small>
        </li>
      </ul>
      <label v-for="[name, level] in now.feelings" :key="name" class="field">
        <span>{{ name }}</span>
        <progress :value="level" />
      </label>
      <p v-if="now.sensors.length > 0" class="quiet">Watching: {{ now.sensors.join(', ') }}</p>
    </div>
    <div class="row">
      <select v-model="chosen" class="grow" aria-label="Which business" title="Which business">
        <option v-for="({ label }, at) in BUSINESS_MENU" :key="at" :value="at">{{ label }}</option>
      </select>
      <select
        v-if="things"
        v-model="thing"
        class="grow"
        aria-label="With what"
        title="With what, or whom"
      >
        <option v-for="name in things" :key="name" :value="name">{{ inProse(name) }}</option>
      </select>
    </div>
    <div>
      <button
        :disabled="things?.length === 0"
        :title="`They do it by themselves, ${stretchInWords(stretch, scenes.scene!.lines)}`"
        @click="give"
      >
        Give business
      </button>
    </div>
  </section>
</template>

<style scoped>
ul {
  padding: 0;
  list-style: none;
}

.plan {
  font-style: italic;
}

.act {
  color: var(--accent);
  font-weight: 600;
}

small {
  font-style: normal;
  font-weight: 400;
}

progress {
  width: 100%;
}
</style>
