import { render, type RenderOptions } from '../farm/render'
import { slugsIn } from '../farm/shot-folder'
import { cancelJobs, jobsIn, titleOf } from '../farm/slurm-jobs'
import { framesInAll, type ShotProgress } from '../farm/tally'
import { interruptible } from './interruption'

/** As a shell would need it. */
const quoted = (text: string) =>
  /^[\w./][\w./-]*$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`

const remarksOn = ({ slug, job, notes }: ShotProgress) => [
  ...notes.map((note) => `${slug}: ${note}`),
  ...(job?.isPickedUp ? [`${job.title} is running already, so it is followed`] : []),
  ...(job?.isPickedUp === false ? [`${job.title} is submitted, and goes on if you leave`] : []),
]

export async function cancelCommand(folder: string) {
  // Fails if there is no such folder.
  slugsIn(folder)
  const jobs = await cancelJobs(folder)
  for (const job of jobs) console.log(`${titleOf(job)} is cancelled. Its finished frames are kept.`)
  if (jobs.length === 0) console.log(`No Slurm job is rendering ${folder}.`)
}

function sayWhatIsLeft(folder: string) {
  const command = `apprentice render ${quoted(folder)}`
  for (const job of jobsIn(folder))
    console.error(
      [
        `apprentice: ${titleOf(job)} is left running.`,
        `  To pick it up: ${command} --farm slurm --shots ${job.shots.join()}`,
        `  To cancel it:  ${command} --cancel`,
      ].join('\n'),
    )
}

/** Gives the exit code. Progress goes to standard error, a line for each shot that is finished. */
export async function renderCommand(folder: string, options: RenderOptions): Promise<number> {
  let [before, done, total] = [undefined as number | undefined, 0, 0]
  const [finished, said] = [new Set<string>(), new Set<string>()]
  function report(shots: ShotProgress[]) {
    ;({ done, total } = framesInAll(shots))
    for (const remark of shots.flatMap(remarksOn)) {
      if (!said.has(remark)) console.error(`apprentice: ${remark}`)
      said.add(remark)
    }
    for (const { slug } of shots.filter((shot) => shot.done === shot.total)) {
      if (before !== undefined && !finished.has(slug))
        console.error(`${slug} is finished: ${done} of ${total} frames`)
      finished.add(slug)
    }
    before ??= done
  }
  const failures = await interruptible((signal) =>
    render(folder, options, signal, report).finally(() => signal.aborted && sayWhatIsLeft(folder)),
  )
  for (const failure of failures) console.error(`apprentice: ${failure}`)
  console.log(
    `${done} of ${total} frames are finished: ${done - before!} rendered, ${before} kept.`,
  )
  return failures.length > 0 ? 1 : 0
}
