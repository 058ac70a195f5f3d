import { playersIn } from '../../body/company'
import { takeOf } from '../../planner/pipeline'
import { box, scene, talk } from '../../testing/shows'

const SET = {
  doors: [
    { name: 'hall door', at: [0, 7] },
    { name: 'window', at: [-5, 2], kind: 'window' },
    { name: 'study door', at: [5, 1] },
  ],
  pieces: [
    box('sofa', [2.6, 3], 1.9, 0.8, { use: 'seat', height: 0.85 }),
    box('chair', [-3.4, 1], 0.5, 0.5, { use: 'seat', height: 0.85 }),
    box('desk', [-2.6, 4.4], 1.3, 0.65),
    box('piano', [3, 6.6], 1.5, 0.65, { height: 1.25 }),
    box('fireplace', [-3, 6.75], 1.4, 0.45, { height: 1.2 }),
  ],
  props: [
    { name: 'letter', at: [-2.3, 4.2] },
    { name: 'hat', at: [-3, 4.2] },
    { name: 'glass', at: [-2.6, 4.2] },
    { name: 'watch', at: [0, 0], holder: 'ANNA', kept: 'pocket' },
    { name: 'will', at: [-2.6, 4.2], kept: 'drawer' },
    { name: 'tray', at: [0, 7], kept: 'wings' },
  ],
}

/** Anna and Boris, blocked by hand, who do as some directions say and nothing else. */
export function parlour(directions, { heights = [1.65, 1.8], set = {}, moves = [] } = {}) {
  const show = scene({
    script: [
      talk('ANNA'),
      ...[directions].flat().map((text) => (text.includes('\n') ? text : `!${text}`)),
      'A VOICE (O.S.)\nWho is there?',
    ].join('\n\n'),
    cast: {
      ANNA: { start: [-1, 2], height: heights[0] },
      BORIS: { start: [0.8, 1.6], height: heights[1] },
      CLARA: {},
    },
    set: { ...SET, ...set },
    moves,
  })
  return show
}

export function played(directions, options) {
  const show = parlour(directions, options)
  const whole = takeOf(show)
  const [take] = whole.scenes
  return { show, whole, take, players: playersIn(take, show.cast) }
}
