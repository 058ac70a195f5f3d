<script setup lang="ts">
import { computed } from 'vue'
import { runningTime } from '#core/export/charts'
import type { SceneChange } from '#core/export/shift-plot'
import { sceneCalled } from '#core/show/show'
import NumberField from '../controls/NumberField.vue'
import TypedField from '../controls/TypedField.vue'
import { namesTyped } from '../controls/names'
import { useShow } from '../state/show-store'

const props = defineProps<{ change: SceneChange; crew: string[] }>()

const shows = useShow()

const told = computed(() => sceneCalled(shows.show!, props.change.id).change ?? { jobs: [] })

const tell = (changes: Partial<typeof told.value>) =>
  shows.edit('Change the shift plot', {
    kind: 'setChange',
    scene: props.change.id,
    change: { ...told.value, ...changes },
  })

function tellOf(name: string, changes: { by?: string[]; seconds?: number }) {
  const { jobs } = told.value
  const own = { name, ...jobs.find((job) => job.name === name), ...changes }
  return tell({ jobs: [...jobs.filter((job) => job.name !== name), own] })
}

function assign(job: string, typed: string) {
  const memberCalled = (name: string) =>
    props.crew.find((member) => member.toLowerCase() === name.toLowerCase())
  const stranger = namesTyped(typed).find((name) => !memberCalled(name))
  return stranger
    ? `${stranger} is not in the crew.`
    : tellOf(job, { by: namesTyped(typed).map((name) => memberCalled(name)!) })
}
</script>

<template>
  <section class="card stack" :aria-label="change.title">
    <div class="row wrap">
      <h2 class="grow">
        <b>{{ change.title }}</b> ·
        {{ change.jobs.length > 0 ? runningTime(change.seconds) : 'nothing moves' }}
      </h2>
      <NumberField
        class="allowed"
        label="May take"
        title="Such as an interval. 0 is as long as it needs."
        unit="s"
        :value="change.allowed ?? 0"
        :min="0"
        :max="7200"
        :set="(allowed) => tell({ allowed: allowed || undefined })"
      />
    </div>
    <table v-if="change.jobs.length > 0">
      <thead>
        <tr>
          <th>Starts</th>
          <th>What</th>
          <th>Where</th>
          <th>Who</th>
          <th>Takes</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, start, what, where, by, seconds } in change.jobs" :key="name">
          <td>{{ runningTime(start) }}</td>
          <td>{{ what }}</td>
          <td>{{ where }}</td>
          <td class="who">
            <TypedField
              :label="`Who: ${what}`"
              :value="by.join(', ')"
              :accept="(typed) => assign(name, typed)"
            />
          </td>
          <td class="takes">
            <NumberField
              :label="`Takes: ${what}`"
              unit="s"
              :value="seconds"
              :min="0"
              :max="7200"
              :set="(taken) => tellOf(name, { seconds: taken })"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <p v-for="note in change.notes" :key="note" class="bad">{{ note }}</p>
  </section>
</template>

<style scoped>
.allowed,
.who {
  width: 170px;
}
.takes {
  width: 74px;
}
td :deep(.field) {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0;
}
/* The column's head says it to the eye. */
td :deep(.field > span) {
  height: 0;
  overflow: hidden;
}
</style>
