import type { Show } from './show'

export type Units = Show['units']

export const FOOT = 0.3048
/** Metres in one step that a director counts. */
export const PACE = 0.7

export function lengthInWords(metres: number, units: Units): string {
  if (units === 'm') return `${Number(metres.toFixed(2))} m`
  const inches = Math.round((Math.abs(metres) * 12) / FOOT)
  return `${metres < 0 && inches > 0 ? '-' : ''}${Math.floor(inches / 12)}′ ${inches % 12}″`
}

const AMOUNT = String.raw`(\d+(?:\.\d*)?|\.\d+)`
const METRIC = new RegExp(`^${AMOUNT} ?(m|cm|mm)?$`)
const IMPERIAL = new RegExp(
  `^(?:${AMOUNT} ?(?:'|′|’|ft|feet|foot) ?-? ?)?(?:${AMOUNT} ?(?:"|″|”|in|inches)?)?$`,
)

/** Metres from what was typed: "1.2", "80 cm", "6' 3"". A bare number is in the show's units. */
export function parseLength(typed: string, units: Units): number | undefined {
  const text = typed.trim().toLowerCase().replace(',', '.').replace(/\s+/g, ' ')
  const sign = /^[-−]/.test(text) ? -1 : 1
  const size = text.replace(/^[-−] ?/, '')
  const [, amount, unit] = METRIC.exec(size) ?? []
  if (amount) return sign * Number(amount) * { m: 1, cm: 0.01, mm: 0.001, ft: FOOT }[unit ?? units]!
  const [, feet, inches] = IMPERIAL.exec(size) ?? []
  return (feet ?? inches) ? sign * (Number(feet ?? 0) + Number(inches ?? 0) / 12) * FOOT : undefined
}
