import { z } from 'zod'
import { LIMITS } from './frames'

const whole = (low: number, high: number) => {
  const expected = `Expected a whole number from ${low} to ${high}.`
  return z.coerce.number(expected).int(expected).min(low, expected).max(high, expected)
}
const name = z
  .string()
  .regex(/^\w[\w.,-]{0,99}$/, 'Expected a name of letters, digits, dots and hyphens.')

/** How a render is run. Any that is not stated is Slurm's own, or the export's. */
export const farmSettingsSchema = z
  .object({
    partition: name,
    account: name,
    time: z
      .string()
      .regex(
        /^(\d{1,3}-)?\d{1,6}(:[0-5]?\d){0,2}$/,
        'Expected minutes, or a time such as 1:30:00.',
      ),
    memory: z
      .string()
      .regex(/^[1-9]\d{0,6} ?([MG]B?)?$/i, 'Expected a size such as 4G or 800M.')
      .transform((text) => text.replace(/ |B$/gi, '').toUpperCase()),
    framesPerTask: whole(1, 100_000),
    arrayLimit: whole(1, 4_000_000),
    atOnce: whole(1, 100_000),
    width: whole(...LIMITS.width),
    samples: whole(1, 4096),
  })
  .partial()

export type FarmSettings = z.infer<typeof farmSettingsSchema>

export const FARM_SETTINGS: Record<
  keyof FarmSettings,
  { flag: string; label: string; example: string; isLocalToo?: true }
> = {
  width: { flag: 'width <pixels>', label: 'Width in pixels', example: '1920', isLocalToo: true },
  samples: { flag: 'samples <n>', label: 'Samples a pixel', example: '8', isLocalToo: true },
  partition: { flag: 'partition <name>', label: 'Partition', example: 'render' },
  account: { flag: 'account <name>', label: 'Account', example: 'drama' },
  time: { flag: 'time <limit>', label: 'Time for a task', example: '1:30:00' },
  memory: { flag: 'memory <size>', label: 'Memory for a task', example: '4G' },
  framesPerTask: { flag: 'frames-per-task <n>', label: 'Frames to a task', example: '24' },
  arrayLimit: { flag: 'array-limit <n>', label: 'Most tasks in the array', example: '1000' },
  atOnce: { flag: 'at-once <n>', label: 'Most tasks at once', example: '50' },
}

export function typedSetting(setting: keyof FarmSettings, text: string) {
  const { data, error } = farmSettingsSchema.shape[setting].safeParse(text.trim())
  return { value: data, refusal: error?.issues[0]!.message }
}
