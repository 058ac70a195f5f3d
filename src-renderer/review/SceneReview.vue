<script setup lang="ts">
import { computed } from 'vue'
import { goToLine } from '../state/draft-actions'
import { useShow } from '../state/show-store'
import { sectionsOf, useReview } from './review-store'

const [shows, review] = [useShow(), useReview()]
/** A scene that the director has made or renamed is not in the source, and is changed from the Edit menu. */
const scenes = computed(() => {
  const left = sectionsOf(review.proof ?? [])
  return shows.show!.scenes.map((scene) => {
    const at = left.findIndex(({ title }) => title === scene.title)
    return { ...scene, section: at < 0 ? undefined : left.splice(at, 1)[0] }
  })
})

const skip = ({ first, end }: { first: number; end: number }) =>
  review.correct({
    kind: 'label',
    first: review.entry(first),
    last: review.entry(end - 1),
    as: 'matter',
  })
</script>

<template>
  <section class="stack" aria-label="The scenes">
    <h3 class="caption">The scenes · {{ scenes.length }}</h3>
    <ul>
      <li v-for="({ id, title, lines, section }, at) in scenes" :key="id" class="row">
        <button
          class="link"
          title="Show it in the script"
          :disabled="lines.length === 0"
          @click="goToLine(id, lines[0]!.id)"
        >
          {{ title }} <span class="quiet">{{ lines.length }} lines</span>
        </button>
        <span class="grow" />
        <template v-if="section">
          <button
            class="plain"
            title="Show where it begins in the source"
            @click="review.showRow(review.proof![section.first]!.row)"
          >
            Source
          </button>
          <button
            class="plain"
            title="Run it on from the scene before"
            :disabled="at === 0"
            @click="
              review.correct({ kind: 'break', first: review.entry(section.first), title: null })
            "
          >
            Drop the break
          </button>
          <button
            class="plain"
            title="It is no part of the play"
            :disabled="scenes.length === 1"
            @click="skip(section)"
          >
            Skip it
          </button>
        </template>
      </li>
    </ul>
  </section>
</template>
