import { takeOfScene } from '../../planner/pipeline'
import { box, dialogue, prepared, scene } from '../../testing/shows'
import { inTurns, report } from '../../testing/timing'

const grid = (count, across, [left, bottom], step) =>
  Array.from({ length: count }, (_, at) => [
    left + step * (at % across),
    bottom + step * Math.floor(at / across),
  ])

const tables = grid(10, 5, [-12, 6], 6).map((at, number) => box(`table ${number}`, at, 1.6, 0.9))
const extras = grid(50, 10, [-13.5, 4.5], 3).map((at, number) => [`EXTRA ${number}`, at])
const goalOf = (number) =>
  [
    `clear("table ${Math.floor(number / 5)}")`,
    'pace()',
    `chat_with("EXTRA ${number + 1}")`,
    `chat_with("EXTRA ${number - 1}")`,
    ['serve_drinks()', 'search_the_room()', 'stand_guard()'][number % 3],
  ][number % 5]

const show = scene({
  script: dialogue(5, 'ANNA', 'BORIS'),
  cast: { ANNA: [-1, 1.5], BORIS: [1, 1.5], ...Object.fromEntries(extras) },
  composed: true,
  set: {
    floor: box('', [0, 10], 32, 20).outline,
    pieces: tables,
    doors: [{ name: 'hall door', at: [0, 20] }],
    props: tables.flatMap(({ outline: [[x, y], , [farX, farY]] }, number) => ({
      name: `plate ${number}`,
      at: [(x + farX) / 2, (y + farY) / 2],
    })),
  },
})
show.scenes[0].plans = extras.map(([who], number) => ({
  id: `p${number}`,
  who,
  text: `import business; pursue ${goalOf(number)} persistent;`,
}))

let take
const [milliseconds] = inTurns(3, 1, () => (take = takeOfScene(prepared(show))))
const busy = new Set(take.moves.filter(({ goals }) => goals).map(({ who }) => who))
report(
  `${busy.size} characters at business for ${Math.round(take.duration)} s, against real time`,
  (1000 * take.duration) / milliseconds,
  '×',
  'over 20',
)
