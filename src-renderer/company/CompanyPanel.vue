<script setup lang="ts">
import ChoiceField from '../controls/ChoiceField.vue'
import CommandButton from '../controls/CommandButton.vue'
import DataTable from '../controls/DataTable.vue'
import ToggleList from '../controls/ToggleList.vue'

import { computed, ref } from 'vue'
import { actorOf } from '#core/export/needs'
import { callFor, rehearsableWithout } from '#core/export/rehearsal-call'
import { holesLeftBy } from '#core/export/covers'
import { isBadInput } from '#core/show/bad-input'
import { latestVersion, versionNames } from '#core/export/revisions'
import { makeCompanyCopy } from './make-copy'
import { useShow } from '../state/show-store'
import { useWholePlay } from '../state/whole-play'
import { useWorkspace } from '../state/workspace'

const [shows, workspace] = [useShow(), useWorkspace()]
const [scenes, pages, absent] = [ref<string[]>([]), ref(''), ref<string[]>([])]
const [chosen, hasRemarks, isCopying] = [ref<string>(), ref(false), ref(false)]
const cast = computed(() => shows.show!.cast)
const actors = computed(() => [
  ...new Set(cast.value.flatMap(({ name, covers = [] }) => [actorOf(cast.value, name), ...covers])),
])
const since = computed(
  () =>
    versionNames(shows.show!).find((name) => name === chosen.value) ?? latestVersion(shows.show!),
)

const isShown = () => workspace.centre === 'company'
const play = () => [shows.show!.sets, cast.value, shows.show!.scenes]
const needs = useWholePlay(isShown, play, () => shows.attempt('needs'))
const revisions = useWholePlay(
  () => isShown() && !!since.value,
  () => [...play(), since.value],
  () => shows.attempt('revisions', since.value!),
)

const hasPages = computed(() =>
  shows.show!.scenes.some(({ lines }) => lines.some(({ page }) => page)),
)
const call = computed(() => {
  try {
    return callFor(needs.value!, cast.value, { scenes: scenes.value, pages: pages.value.trim() })
  } catch (error) {
    if (isBadInput(error)) return error.message
    throw error
  }
})

async function copy() {
  isCopying.value = true
  await makeCompanyCopy(hasRemarks.value).finally(() => (isCopying.value = false))
}
</script>

<template>
  <div class="stack company" role="group" aria-label="Company">
    <section class="card stack" aria-label="The company’s copy">
      <h2 class="caption">The company’s copy</h2>
      <p class="quiet">
        One file that opens on a phone, with no network. Each actor picks their part.
      </p>
      <div class="row wrap">
        <button
          class="primary"
          title="Save it, and keep this blocking as a version"
          :disabled="isCopying"
          @click="copy"
        >
          {{ isCopying ? 'Making the copy…' : 'Make a copy' }}
        </button>
        <label class="row"
          ><input
            v-model="hasRemarks"
            type="checkbox"
            title="They are left out unless this is ticked"
          />With my remarks</label
        >
      </div>
    </section>
    <section class="card stack" aria-label="What has changed">
      <h2 class="caption">What has changed</h2>
      <p v-if="!since" class="quiet">
        Make a copy or keep a version, and each actor’s changes from then are listed.
      </p>
      <template v-else>
        <div class="row wrap">
          <ChoiceField
            class="grow"
            label="Since"
            :value="since"
            :choices="versionNames(shows.show!).map((name) => [name, name] as const)"
            :set="(name) => (chosen = name)"
          /><CommandButton id="print.revisions">Print…</CommandButton>
        </div>
        <DataTable v-if="revisions" :table="revisions" none="No move has changed." />
        <p v-else class="quiet">Comparing…</p>
      </template>
    </section>
    <p v-if="!needs" class="quiet">Playing every scene…</p>
    <template v-else>
      <section class="card stack" aria-label="Absences">
        <div class="row">
          <h2 class="caption grow">Absences</h2>
          <CommandButton id="print.swings" />
        </div>
        <ToggleList
          v-model="absent"
          label="Away"
          :choices="actors.map((actor) => [actor, actor] as const)"
        />
        <template v-if="absent.length > 0">
          <DataTable :table="holesLeftBy(needs, cast, absent)" none="They are not missed." />
          <h3 class="caption">What can be rehearsed</h3>
          <DataTable
            :table="rehearsableWithout(needs, cast, absent)"
            none="Nothing of twenty seconds or more."
          />
        </template>
      </section>
      <section class="card stack" aria-label="Rehearsal call">
        <h2 class="caption">Rehearsal call</h2>
        <ToggleList
          v-model="scenes"
          label="Scenes"
          :choices="needs.map(({ id, title }) => [id, title] as const)"
        />
        <label v-if="hasPages" class="field"
          ><span>Pages</span
          ><input v-model="pages" title="The script’s own" placeholder="All, or such as 12-15"
        /></label>
        <p v-if="typeof call === 'string'" class="bad">{{ call }}</p>
        <DataTable v-else :table="call" none="Those scenes are not on those pages." />
      </section>
    </template>
  </div>
</template>

<style scoped>
.company {
  gap: 12px;
  padding: 12px 16px;
  overflow: auto;
}
</style>
