<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { type RuleEntry, rulesOf } from '#core/knowledge/catalogue'
import { withRule, withWeight } from '#core/knowledge/rewriting'
import { type Curve, curveOfRule, withCurve } from '#core/knowledge/tendencies'
import NumberField from '../controls/NumberField.vue'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import CurveEditor from './CurveEditor.vue'

const [shows, workspace] = [useShow(), useWorkspace()]
const list = useTemplateRef('list')
const filter = ref('')
const knowledge = computed(() => shows.show?.knowledge ?? '')
const chapters = computed(() =>
  Map.groupBy(
    rulesOf(knowledge.value).filter(({ text }) =>
      text.toLowerCase().includes(filter.value.toLowerCase()),
    ),
    ({ chapter }) => chapter,
  ),
)

const rewrite = (label: string, text: string) =>
  shows.edit(label, { kind: 'setShow', knowledge: text })

const setWeight = ({ name, ownWeight }: RuleEntry, weight: number) =>
  rewrite(
    weight === 0 ? 'Switch off a rule' : 'Reweight a rule',
    withWeight(knowledge.value, name, weight === ownWeight ? undefined : weight),
  )

const setCurve = (rule: RuleEntry, curve: Curve) =>
  rewrite(
    'Reshape a tendency',
    withWeight(
      withRule(knowledge.value, rule.name, withCurve(rule.text, curve)),
      rule.name,
      rule.weight === rule.ownWeight ? undefined : rule.weight,
    ),
  )

watch(
  [() => workspace.rule, list],
  ([rule]) => {
    if (rule && !list.value?.querySelector('.open')) filter.value = ''
    list.value?.querySelector('.open')?.scrollIntoView({ block: 'nearest' })
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="list" class="stack">
    <input
      v-model="filter"
      type="search"
      placeholder="Find a rule"
      aria-label="Find a rule"
      title="Find a rule by any word in it"
    />
    <section v-for="[chapter, rules] in chapters" :key="chapter" :aria-label="chapter">
      <h3 class="caption">{{ chapter }}</h3>
      <div
        v-for="rule in rules"
        :key="rule.name"
        role="group"
        :aria-label="rule.name"
        class="rule"
        :class="{ 'open card': workspace.rule === rule.name }"
      >
        <div class="row">
          <input
            type="checkbox"
            role="switch"
            aria-label="In use"
            title="Whether the planner follows it"
            :checked="rule.weight > 0"
            @change="setWeight(rule, rule.weight > 0 ? 0 : rule.ownWeight || 1)"
          />
          <button
            class="link"
            :class="{ quiet: rule.weight === 0 }"
            title="Show how it is written"
            :aria-expanded="workspace.rule === rule.name"
            @click="workspace.rule = workspace.rule === rule.name ? undefined : rule.name"
          >
            {{ rule.name }}
          </button>
          <span class="grow quiet">{{
            rule.isOwn || rule.weight !== rule.ownWeight ? '· changed here' : ''
          }}</span>
          <NumberField
            class="weight"
            label="Weight"
            unit=""
            :value="rule.weight"
            :min="0"
            :max="1000"
            :set="(weight) => setWeight(rule, weight)"
          />
        </div>
        <div v-if="workspace.rule === rule.name" class="stack detail">
          <pre>{{ rule.text }}</pre>
          <CurveEditor
            v-if="curveOfRule(rule)"
            :curve="curveOfRule(rule)!"
            @change="setCurve(rule, $event)"
          />
          <div v-if="rule.isOwn">
            <button
              title="Take this show’s wording out"
              @click="rewrite('Remove a rule', withRule(knowledge, rule.name))"
            >
              {{ rule.chapter === 'this show' ? 'Delete the rule' : 'Go back to the library’s' }}
            </button>
          </div>
        </div>
      </div>
    </section>
  </div>
</template>

<style scoped>
h3 {
  margin: 10px 0 4px;
}

.rule {
  padding: 2px 10px;
}

.open {
  margin-block: 4px;
  padding-block: 8px;
}

.detail {
  margin: 8px 0 2px 26px;
}

.weight {
  flex: 0 0 112px;
}

.weight :deep(.field) {
  grid-template-columns: auto 58px;
  font-size: 12px;
}

.weight :deep(input) {
  padding-block: 3px;
}
</style>
