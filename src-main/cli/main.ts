import { statSync } from 'node:fs'
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import { FARM_SETTINGS, type FarmSettings, typedSetting } from '#core/export/farm-settings'
import { LIMITS, RATE_NAMES } from '#core/export/frames'
import { USUAL_BUDGET } from '#core/mind/cml/run'
import { isBadInput } from '#core/show/bad-input'
import { version } from '../../package.json'
import type { RenderOptions } from '../farm/render'
import { withFile } from '../store/files'
import { workersIn } from '../workers/pool'
import { Commands, FORMATS, type Options } from './commands'
import { cancelCommand, renderCommand } from './render'

/** Hands the process over to Electron, and resolves only if no window could be opened, to the reason. */
export type OpenWindow = (input: string | undefined) => Promise<string>

const BUILT = new URL(/* @vite-ignore */ '..', import.meta.url)
const INPUT = 'a script, a .show file or a show’s source JSON'

const VENUE = ['--venue <file>', 'play it in this venue'] as const

/** Loaded only when it is wanted, which spares every other command the server's libraries. */
const runWorkstation = async (input: string | undefined, port: number, opensBrowser: boolean) =>
  (await import('./workstation')).runWorkstation(BUILT, input, port, opensBrowser)

const wholeNumber = (low: number, high: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text)
  throw new InvalidArgumentError(
    `Expected a whole number from ${low}${high < Infinity ? ` to ${high}` : ''}.`,
  )
}
const ordinal = wholeNumber(1, Infinity)

function range(text: string): [number, number] {
  const [first = '', last = first, ...more] = text.split('-')
  if (more.length > 0) throw new InvalidArgumentError('Expected a range such as 4-12.')
  return [ordinal(first), ordinal(last)]
}

function paperSize(text: string): string {
  if (/^(a4|letter)$/i.test(text)) return text.toLowerCase()
  throw new InvalidArgumentError('Expected a4 or letter.')
}

function instant(text: string): number {
  if (!/^(\d+:){0,2}\d+(\.\d+)?$/.test(text))
    throw new InvalidArgumentError('Expected a time such as 83 or 1:23.')
  return text.split(':').reduce((seconds, part) => 60 * seconds + Number(part), 0)
}

function programFor(openWindow: OpenWindow, finish: (code: number) => void): Command {
  const program = new Command('apprentice')
    .description(
      'Drafts, checks and explains stage blocking. With no command, opens the workstation.',
    )
    .version(version)
    .exitOverride()
    .configureOutput({
      outputError: (text, write) => write(text.replace(/^error:/, 'apprentice:')),
    })
    .argument('[input]', INPUT)
    .action(async (input?: string) => {
      if (input !== undefined) withFile(input, () => statSync(input))
      const reason = await openWindow(input)
      console.error(`apprentice: ${reason}, so the workstation is served to a browser`)
      await runWorkstation(input, 0, true)
    })

  program
    .command('serve')
    .description('serve the workstation on loopback, and print its address')
    .argument('[input]', INPUT)
    .option('--port <n>', '0 picks a free one', wholeNumber(0, 65535), 0)
    .action((input: string | undefined, { port }: { port: number }) =>
      runWorkstation(input, port, false),
    )

  const onInput = (name: keyof Commands, description: string, input = INPUT) =>
    program
      .command(name)
      .description(description)
      .argument('<input>', input)
      .action(async function (this: Command) {
        const workers = workersIn(BUILT, 1)
        const [path, question] = this.args as [string, string]
        try {
          finish((await new Commands(workers, path, this.opts<Options>())[name](question)) ?? 0)
        } finally {
          await workers.stop()
        }
      })

  onInput('read', 'print the script as it was understood')
    .option('--json', 'as JSON')
    .option('--review', 'print instead what is doubtful, what was merged and what was skipped')
  onInput('breakdown', 'print who is on when, with doors, props, cues and doubts')
    .option('--scene <n>', 'one scene, counted from 1', ordinal)
    .option('--json', 'as JSON')
  onInput('redraft', 'show what a new draft of the script changes, and with -o take it')
    .argument('<draft>', 'the new script')
    .addOption(
      new Option('--keep <whose>', 'where both changed a line; yours if not stated').choices([
        'mine',
        'draft',
      ]),
    )
    .option('-o, --output <file>', 'the .show file to make')
    .option('--force', 'replace it if it exists')
    .option('--json', 'as JSON')
  onInput('import', 'make a show file')
    .option(...VENUE)
    .requiredOption('-o, --output <file>', 'the .show file to make')
    .option('--force', 'replace it if it exists')
  onInput('block', 'print the blocking')
    .option(...VENUE)
    .option('--scene <n>', 'one scene, counted from 1', ordinal)
    .option('--json', 'print the take as JSON')
    .addOption(
      new Option('--fixes', 'as JSON, with a fix tried for every note').implies({ json: true }),
    )
    .addOption(
      new Option('--beliefs', 'as JSON, with where each knows the others to be').implies({
        json: true,
      }),
    )
    .addOption(new Option('--shots', 'as JSON, with the shots').implies({ json: true }))
    .option('--why', 'give each move’s reasons')
    .option('--again', 'compose afresh, keeping the director’s moves')
    .option('--lines <first-last>', 'compose afresh only these lines, counted from 1', range)
    .option('--who <name>', 'compose afresh only this character')
    .option('--alternative <n>', 'one of three other versions', wholeNumber(1, 3))
  onInput('export', 'write the show in another form')
    .addOption(
      new Option('--format <format>', 'what to write').choices(FORMATS).makeOptionMandatory(),
    )
    .option(
      '--scene <n>',
      'one scene; if not stated, all of them on paper and otherwise the first',
      ordinal,
    )
    .option('--who <name>', 'the one character, for bvh, gltf or tracks; or a group, or a swing')
    .addOption(
      new Option('--paper <size>', 'for a PDF; a4 if not stated')
        .choices(['a4', 'letter'])
        .argParser(paperSize),
    )
    .addOption(
      new Option('--script-side <side>', 'of a prompt book; left if not stated').choices([
        'left',
        'right',
      ]),
    )
    .option(...VENUE)
    .option('--pages <range>', 'of a prompt book, such as 12-15')
    .option('--since <version>', 'for revisions; the last copy if not stated')
    .option('--at <time>', 'the instant of a plan, as 83 or 1:23', instant)
    .addOption(new Option('--rate <fps>', 'for usd or shots; 24 if not stated').choices(RATE_NAMES))
    .option(
      '--handles <frames>',
      'spare at each end of a shot; 8 if not stated',
      wholeNumber(...LIMITS.handles),
    )
    .option(
      '--width <pixels>',
      'of a shot’s frames; 1280 if not stated',
      wholeNumber(...LIMITS.width),
    )
    .option('--only <names>', 'of the shots, such as 010,030', (text) => text.split(','))
    .option('--estimate', 'for gltf, usd or shots: give its size and time, and write nothing')
    .requiredOption('-o, --output <path>', 'where to write it; - for standard output')
    .option('--force', 'replace a file that is not Apprentice’s own output, and keep no copy')
  onInput('ask', 'answer a question in SCL, with its proof')
    .argument('<question>', 'such as "ANNA fears ?whom"')
    .option('--scene <n>', 'as things stand in this scene', ordinal)
    .option('--line <n>', 'and at this line of it', ordinal)
    .option('--json', 'as JSON')
  onInput('run', 'print a CML program’s first plan', 'a .cml file')
    .option('--all', 'every plan')
    .option('--json', 'as a list of plans, each a list of actions')
    .option('--budget <steps>', 'how long to search', wholeNumber(1, 50_000_000), USUAL_BUDGET)
  const render = program
    .command('render')
    .description('render exported shots, leaving the frames that are finished')
    .argument('<folder>', 'made by export --format shots')
    .addOption(new Option('--farm <farm>', 'where').choices(['local', 'slurm']).default('local'))
    .option('--blender <path>', 'the program or Blender.app, if it is not in a usual place')
    .option('--shots <names>', 'only these, such as 010,030', (text) => text.split(','))
    .addOption(new Option('--cancel', 'cancel the folder’s Slurm jobs instead').conflicts('shots'))
    .action(async (folder: string, options: RenderOptions & { cancel?: boolean }) =>
      options.cancel ? cancelCommand(folder) : finish(await renderCommand(folder, options)),
    )
  for (const [name, { flag, label, example }] of Object.entries(FARM_SETTINGS))
    render.option(`--${flag}`, `${label.toLowerCase()}, such as ${example}`, (text) => {
      const { value, refusal } = typedSetting(name as keyof FarmSettings, text)
      if (refusal) throw new InvalidArgumentError(refusal)
      return value
    })
  return program
}

/** Runs a command line and gives its exit code: 0 done, 1 no answer or a failed frame, 2 bad input, 130 interrupted. */
export async function main(args: string[], openWindow: OpenWindow): Promise<number> {
  let code = 0
  // A reader such as `head` that has had enough is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error
  })
  try {
    await programFor(openWindow, (result) => (code = result)).parseAsync(args, { from: 'user' })
    return code
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2
    if ((error as Error).name === 'AbortError') {
      console.error('apprentice: stopped before it was finished')
      return 130
    }
    if (!isBadInput(error)) throw error
    console.error(`apprentice: ${error.message}`)
    return 2
  }
}
