import { isSame } from '../show/edits/lists'
import type { Prop, StageSet } from '../show/set'
import { dramaOf } from './drama/drama'
import { glossesOf } from './staging/glosses'
import { doubtsIn } from './staging/doubts'
import { stageEvents } from './staging/intents'
import { Stager } from './staging/stager'
import { passagesOf } from './staging/passages'
import { discoveredIn, type SceneStory, storyOf, type Subject } from './search/story-of'
import type { Described } from './parts/portraits'
import type { Breakdown } from './drama/interpretation'
import { type Gloss, printedMoves } from './story/intent'

/** A scene's own props are found afresh each time, and start where they are preset. */
const withoutPresets = (set: StageSet, presets: Prop[] = []): StageSet => ({
  ...set,
  props: set.props.filter((prop) => !presets.some((each) => isSame(each, prop))),
})

/** Puts a story on a set. `left` are the props as the scene before left them. */
export function staged(
  { rulings = [], presets = [] }: Subject,
  cast: Described[],
  given: StageSet,
  { scene, telling }: SceneStory,
  left: Prop[] = [],
) {
  const [set, discovered] = [withoutPresets(given, presets), discoveredIn(cast)]
  const passages = passagesOf(telling.events, scene, set, rulings)
  const glosses = glossesOf(scene, telling)
  const stager = new Stager(scene, telling, passages, set, glosses, { presets, left }, discovered)
  stageEvents(stager, telling.events)
  const { opening, hands } = stager
  for (const ruling of rulings) {
    const gloss = glosses.find(({ line }) => line.id === ruling.line)
    if (gloss && ruling.kind === 'struck')
      gloss.intents = gloss.intents.filter(
        ({ who, kind, word }) =>
          who !== ruling.who || kind !== ruling.action || word !== ruling.word,
      )
  }
  return {
    ...{ glosses, passages, opening: [...opening.values()] },
    props: hands.found.filter((prop) => !presets.includes(prop)),
    propsAfter: hands.props.map(({ name, at, holder, kept }) => ({ name, at, holder, kept })),
  }
}

let latest: { key: string; told: SceneStory } | undefined

/** The story knows a set only by its names, so it outlasts a drag of the furniture. */
export function storyOn(subject: Subject, cast: Described[], given: StageSet): SceneStory {
  const set = withoutPresets(given, subject.presets)
  const names = [set.doors, set.pieces, set.props, set.marks].map((some) =>
    some.map(({ name }) => name),
  )
  const key = JSON.stringify([subject.lines, subject.rulings, cast, names, set.sides])
  if (latest?.key !== key) latest = { key, told: storyOf(subject, cast, set) }
  return latest.told
}

/** The share of speeches with a move of the speaker's own, in a script that leaves none to the director. */
const MOVES_A_SPEECH = 0.04

function movesItsSpeakers(glosses: Gloss[]): boolean {
  const speeches = glosses.filter(({ speakers }) => speakers.length > 0)
  return (
    speeches.filter((gloss) => printedMoves(gloss).length > 0).length >=
    MOVES_A_SPEECH * speeches.length
  )
}

export function breakDown(subject: Subject, cast: Described[], set: StageSet): Breakdown {
  const { rulings = [] } = subject
  const told = storyOn(subject, cast, set)
  const { scene, story, telling } = told
  const { glosses, passages, opening, props } = staged(subject, cast, set, told)
  return {
    ...{
      glosses,
      opening,
      props,
      isEnglish: scene.isEnglish,
      isFullyDirected: scene.isFullyDirected && movesItsSpeakers(glosses),
    },
    drama: dramaOf(glosses, scene, rulings),
    doubts: () => doubtsIn(scene, story, telling, passages, rulings),
  }
}
