import { z } from 'zod'
import { farmSettingsSchema } from '#core/export/farm-settings'
import { deliverySchema } from '#core/export/frames'
import { paperOrderSchema } from '#core/export/paperwork'
import { requestSchema } from '#core/import/review/requests'
import { isBadInput } from '#core/show/bad-input'
import { editSchema } from '#core/show/edits/schema'
import { countSchema } from '#core/show/music'
import { checked } from '#core/show/plain-words'
import { nameSchema } from '#core/show/set'
import { venueSchema } from '#core/show/venue'
import type { HostApi, Result } from './api'
import { CompanyCalls } from './company-calls'
import type { Exports } from './exports'
import type { Questions } from './questions'
import type { ShelfCalls } from './shelf-calls'
import { TheatreCalls } from './theatre-calls'
import { unfinishedSchema } from './unfinished-texts'

/** The host's side of its API, on which anything may take time. */
export type Serving = {
  [Name in keyof HostApi]: (
    ...args: Parameters<HostApi[Name]>
  ) => ReturnType<HostApi[Name]> | Promise<ReturnType<HostApi[Name]>>
}

const none = z.tuple([])
const path = z
  .string()
  .min(1)
  .max(4000)
  .regex(/^[^\0]*$/)
const ruleText = z.string().min(1).max(20_000)
const sceneAfter = z.tuple([nameSchema, z.array(editSchema)])
const scope = z.object({
  lines: z.tuple([nameSchema, nameSchema]).optional(),
  who: nameSchema.optional(),
  variation: z.int().min(0).optional(),
})

const typedMove = z.object({
  text: z.string().max(500),
  line: nameSchema,
  word: z.int().min(0),
  count: countSchema.optional(),
  who: nameSchema.optional(),
})
const menuItem = z.object({
  ...{ command: nameSchema, menu: nameSchema, label: z.string().max(400), group: z.int() },
  ...{ keys: nameSchema.optional(), enabled: z.boolean(), checked: z.boolean().optional() },
})

const ARGUMENTS: { [Name in keyof HostApi]: z.ZodType<Parameters<HostApi[Name]>> } = {
  state: none,
  samples: none,
  sample: z.tuple([z.string()]),
  shelf: none,
  renameShow: z.tuple([path, nameSchema]),
  duplicateShow: z.tuple([path]),
  deleteShow: z.tuple([path]),
  putBack: z.tuple([path]),
  handOver: z.tuple([path]),
  keepUnfinished: z.tuple([unfinishedSchema]),
  dropUnfinished: z.tuple([z.uuid()]),
  openSample: z.tuple([z.string()]),
  openShelved: z.tuple([path]),
  openUpload: z.tuple([z.string().min(1), z.string(), z.boolean()]),
  openChosen: z.tuple([z.boolean()]),
  prefer: z.tuple([nameSchema, z.string().max(10_000)]),
  setMenus: z.tuple([z.array(menuItem).max(300)]),
  newShow: z.tuple([nameSchema]),
  saveAs: z.tuple([path.nullable()]),
  backups: none,
  restore: z.tuple([path, z.int()]),
  source: none,
  clip: z.tuple([nameSchema, z.array(editSchema), z.number().min(0), z.number().min(0).max(30)]),
  breakdown: sceneAfter,
  footprints: sceneAfter,
  awareness: sceneAfter,
  watchers: z.tuple([nameSchema, z.array(editSchema), nameSchema]),
  drawing: z.tuple([z.string().min(1), z.string()]),
  firstPage: z.tuple([z.string().min(1), z.string()]),
  venues: none,
  keptVenue: z.tuple([nameSchema]),
  keepVenue: z.tuple([z.boolean()]),
  readVenue: z.tuple([z.string().min(1), z.string()]),
  readSeats: z.tuple([z.string().min(1), z.string()]),
  needs: none,
  companyCopy: z.tuple([z.boolean()]),
  revisions: z.tuple([nameSchema]),
  seatMap: none,
  sceneEnds: none,
  venueTroubles: z.tuple([venueSchema.nullable()]),
  business: z.tuple([nameSchema, nameSchema]),
  chunk: z.tuple([nameSchema, nameSchema]),
  suggestion: z.tuple([]),
  effect: z.tuple([nameSchema, ruleText, ruleText]),
  library: none,
  shelveRule: z.tuple([ruleText, ruleText.nullable()]),
  ensemble: z.tuple([nameSchema]),
  deliberations: z.tuple([nameSchema, z.string()]),
  interview: z.tuple([
    nameSchema,
    z.object({ who: nameSchema, time: z.number().min(0), question: z.string().max(2000) }),
  ]),
  bvh: z.tuple([nameSchema, nameSchema]),
  direct: z.tuple([nameSchema, typedMove]),
  tryMove: z.tuple([nameSchema, typedMove]),
  fix: z.tuple([nameSchema, z.object({ start: z.number(), text: z.string() })]),
  close: none,
  cancel: none,
  edit: z.tuple([z.string().max(1000), z.array(editSchema)]),
  undo: none,
  redo: none,
  compose: z.tuple([nameSchema, scope]),
  alternatives: z.tuple([nameSchema, scope]),
  view: sceneAfter,
  ask: z.tuple([nameSchema, z.string(), z.int()]),
  cut: sceneAfter,
  estimate: z.tuple([nameSchema, z.enum(['glb', 'usd', 'shots']), deliverySchema]),
  exportScene: z.tuple([nameSchema, z.enum(['glb', 'usd']), path, deliverySchema]),
  shotFolder: z.tuple([nameSchema]),
  chooseFolder: z.tuple([path]),
  exportShots: z.tuple([nameSchema, path, deliverySchema]),
  rendering: z.tuple([path]),
  render: z.tuple([
    path,
    farmSettingsSchema.extend({
      farm: z.enum(['local', 'slurm']),
      blender: path.optional(),
      shots: z.array(nameSchema).optional(),
    }),
  ]),
  cancelRender: none,
  paper: z.tuple([paperOrderSchema]),
  previewDraft: z.tuple([z.string().min(1), z.string()]),
  settleDraft: z.tuple([z.array(z.boolean())]),
  takeDraft: none,
  proof: none,
  correct: z.tuple([requestSchema]),
  picture: z.tuple([path, nameSchema, z.int()]),
}

/** The host and five of its parts serve the API between them. */
type Server = Omit<
  Serving,
  keyof Questions | keyof Exports | keyof ShelfCalls | keyof TheatreCalls | keyof CompanyCalls
> & {
  theatreCalls: Pick<Serving, keyof TheatreCalls>
  companyCalls: Pick<Serving, keyof CompanyCalls>
  questions: Pick<Serving, keyof Questions>
  exports: Pick<Serving, keyof Exports>
  shelfCalls: Pick<Serving, keyof ShelfCalls>
}

/** Makes a window's call, having checked it: a window is trusted no more than a file is. */
export async function answer(host: Server, name: unknown, args: unknown): Promise<Result<unknown>> {
  if (typeof name !== 'string' || !Object.hasOwn(ARGUMENTS, name))
    return { error: 'There is no such call.' }
  const call = name as keyof HostApi
  try {
    const given = checked<unknown[]>(ARGUMENTS[call], args)
    const server = [
      host.questions,
      host.exports,
      host.shelfCalls,
      host.theatreCalls,
      host.companyCalls,
      host,
    ].find((part) => call in part) as Serving
    // JSON would drop an undefined value, and with it the sign of success.
    return {
      value: (await (server[call] as (...args: unknown[]) => unknown).apply(server, given)) ?? null,
    }
  } catch (error) {
    if (isBadInput(error)) return { error: error.message }
    if ((error as Error).name === 'AbortError') return { cancelled: true }
    console.error(error)
    return {
      error: `Apprentice could not do that, and the show is as it was. (${(error as Error).message})`,
    }
  }
}
