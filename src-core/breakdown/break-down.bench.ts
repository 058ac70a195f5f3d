import { composeShow, prepare, takeOfScene } from '../planner/pipeline'
import { stagingOf } from '../show/show'
import { hasShared, NEEDS_SHARED } from '../testing/shared'
import { sharedPlay } from '../testing/shows'
import { corrected, reportIn } from '../testing/stories'
import { inTurns, median, millisecondsOf, report } from '../testing/timing'
import { breakDown } from './break-down'

/** A fresh copy of the cast, so that nothing is remembered from an earlier reading. */
const brokenDown = (show, scene) =>
  breakDown(structuredClone(scene), structuredClone(show.cast), stagingOf(show, scene).set).doubts()

if (hasShared) {
  const hamlet = composeShow(sharedPlay('shakespeare-hamlet'))
  const longest = hamlet.scenes.toSorted((a, b) => b.lines.length - a.lines.length)[0]
  const lines = Array.from({ length: 10 }, (_, copy) =>
    longest.lines.map((line) => ({ ...line, id: `${line.id} ${copy}` })),
  ).flat()
  const [whole, once, tenfold] = inTurns(
    7,
    2,
    () => hamlet.scenes.forEach((scene) => brokenDown(hamlet, scene)),
    () => brokenDown(hamlet, longest),
    () => brokenDown(hamlet, { ...longest, lines }),
  )
  report('Break Hamlet down, with its doubts', whole / 1000, 's', 'under 0.5')
  report(
    '  ten times the lines of its longest scene, against once',
    tenfold / once,
    '×',
    'at most 12',
  )

  const answers = hamlet.scenes.flatMap((scene) => {
    const show = { ...hamlet, scenes: [scene] }
    return reportIn(show)
      .doubts.slice(0, 3)
      .map(({ answers }) => {
        const { ruling } = answers.find(({ isTaken }) => !isTaken)
        let after
        const shown = millisecondsOf(() =>
          reportIn((after = corrected(show, { kind: 'putRuling', ruling }))),
        )
        return [
          shown,
          shown + millisecondsOf(() => takeOfScene(prepare(stagingOf(after, after.scenes[0])))),
        ]
      })
  })
  const [shown, played] = [0, 1].map((at) => answers.map((times) => times[at]))
  report(
    `Answer a doubt: the story and the moves, median of ${shown.length}`,
    median(shown),
    'ms',
    'under 200',
  )
  report('  the slowest', Math.max(...shown), 'ms')
  report('  with the take too, median', median(played), 'ms')
} else console.log(`Skipped the breakdown: ${NEEDS_SHARED}`)
