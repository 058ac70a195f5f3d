import { framesInAll, render, type RenderOptions } from '../farm/render'
import { interruptible } from './interruption'

/** Gives the exit code. Progress goes to standard error, a line for each shot that is finished. */
export async function renderCommand(folder: string, options: RenderOptions): Promise<number> {
  let [before, done, total] = [undefined as number | undefined, 0, 0]
  const finished = new Set<string>()
  const failures = await interruptible((signal) =>
    render(folder, options, signal, (shots) => {
      ;({ done, total } = framesInAll(shots))
      for (const { slug } of shots.filter((shot) => shot.done === shot.total)) {
        if (before !== undefined && !finished.has(slug))
          console.error(`${slug} is finished: ${done} of ${total} frames`)
        finished.add(slug)
      }
      before ??= done
    }),
  )
  for (const failure of failures) console.error(`apprentice: ${failure}`)
  console.log(
    `${done} of ${total} frames are finished: ${done - before!} rendered, ${before} kept.`,
  )
  return failures.length > 0 ? 1 : 0
}
