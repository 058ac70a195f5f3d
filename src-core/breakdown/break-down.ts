import { isSame } from '../show/edits/lists'
import type { Scene } from '../show/show'
import type { Prop, StageSet } from '../show/set'
import { dramaOf } from './drama/drama'
import { glossesOf } from './staging/glosses'
import { doubtsIn } from './staging/doubts'
import { stageEvents } from './staging/intents'
import { Stager } from './staging/stager'
import { passagesOf } from './staging/passages'
import { tellingOf } from './search/events'
import { searchStory } from './search/search'
import { readScene } from './search/steps'
import type { Described } from './parts/portraits'
import type { Breakdown } from './story/intent'

type Subject = Pick<Scene, 'lines'> & Partial<Pick<Scene, 'rulings' | 'presets'>>

/**
 * Reads a scene, finds the story that makes most sense of it, and stages that on a set. `left` are the props
 * as the scene before left them.
 */
export function breakDown(
  { lines, rulings = [], presets = [] }: Subject,
  cast: Described[],
  staged: StageSet,
  left: Prop[] = [],
): Breakdown {
  // The scene's own props are found afresh each time, and start where they are preset.
  const set = {
    ...staged,
    props: staged.props.filter((prop) => !presets.some((each) => isSame(each, prop))),
  }
  const scene = readScene(
    lines,
    cast,
    set,
    rulings.flatMap(({ who }) => who ?? []),
  )
  const discovered = cast.filter(({ start }) => start).map(({ name }) => name)
  const story = searchStory(scene, { rulings, discovered })
  const telling = tellingOf(scene, story)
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
    ...{
      glosses,
      opening: [...opening.values()],
      isEnglish: scene.isEnglish,
      isFullyDirected: scene.isFullyDirected,
    },
    drama: dramaOf(glosses, scene, rulings),
    props: hands.found.filter((prop) => !presets.includes(prop)),
    propsAfter: hands.props.map(({ name, at, holder, kept }) => ({ name, at, holder, kept })),
    doubts: () => doubtsIn(scene, story, telling, passages, rulings),
  }
}
