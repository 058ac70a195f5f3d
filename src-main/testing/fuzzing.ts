import { runInNewContext } from 'node:vm'
import { noise } from '#core/geometry/random'
import { isBadInput } from '#core/show/bad-input'
import { runs } from '#core/testing/random-shows'

/** Milliseconds after which one small input counts as a hang. It is no measure of speed. */
const HANG = 30_000

const AWKWARD = [
  ...[
    '\0',
    '\r',
    '\n',
    '\n\n',
    '\t',
    ' ',
    '\u00a0',
    '\u202e',
    '\ufeff',
    '\ud800',
    '😀',
    'İ',
    'ß',
    'Я',
    'é',
    '…',
    '—',
  ],
  ...'()[]{}<>"\'“”_*#@^=~!?.,:;|&\\/$%+-',
  ...[
    '0',
    '-1',
    '1e999',
    '99999999999',
    '0.000001',
    'NaN',
    '__proto__',
    'constructor',
    'toString',
    '/*',
    '[[',
    '&amp;',
    '&#0;',
  ],
]
const VALUES = [
  null,
  true,
  0,
  -1,
  0.5,
  499,
  1e9,
  '',
  ' ',
  '__proto__',
  'constructor',
  'x'.repeat(300),
  [],
  {},
  [[]],
  [0, 0],
]

function diceFor(seed, run) {
  let draws = 0
  const below = (count) => Math.floor(noise(seed, run, draws++) * count)
  return { below, pick: (items) => items[below(items.length)] }
}

/** Cuts, repeats, swaps and seasons a text, by whole words as often as not. */
export function mangledText(given, { below, pick }) {
  let text = given
  for (let changes = 1 + below(4); changes > 0; changes--) {
    const parts = below(3)
      ? (text.match(/\w+|\s+|[^]/g) ?? [])
      : below(2)
        ? [...text]
        : text.split(/(?<=\n)/)
    const [at, from, length] = [
      below(parts.length + 1),
      below(parts.length),
      1 + below(below(2) ? 2 : 12),
    ]
    const stretch = parts.slice(from, from + length)
    pick([
      () => parts.splice(at, length),
      () => parts.splice(at, 0, ...stretch),
      () => parts.splice(at, 1, parts[from] ?? ''),
      () => parts.splice(at, below(2), pick(AWKWARD)),
      () =>
        parts.splice(
          at,
          0,
          (below(2) ? pick(AWKWARD) : stretch.join('').slice(0, 40)).repeat(1 + below(300)),
        ),
      () =>
        parts.splice(
          at,
          1,
          pick([String.prototype.toUpperCase, String.prototype.toLowerCase]).call(parts[at] ?? ''),
        ),
      () => below(4) || parts.splice(at),
    ])()
    text = parts.join('')
  }
  return text
}

export function mangledBytes(given, { below, pick }) {
  const bytes = Buffer.from(given)
  for (let changes = 1 + below(6); changes > 0; changes--)
    bytes[below(bytes.length)] = pick([0, 1, 127, 255, below(256)])
  return below(12) ? bytes : bytes.subarray(0, below(bytes.length))
}

/** Keeps it JSON, so as to get past the syntax to whatever trusts its contents. */
export function mangledValue(given, dice) {
  const { below, pick } = dice
  const copy = structuredClone(given)
  const placesIn = (owner) =>
    Object.entries(owner).flatMap(([key, value]) => [
      { owner, key, value },
      ...(value && typeof value === 'object' ? placesIn(value) : []),
    ])
  for (let changes = 1 + below(3); changes > 0; changes--) {
    const places = placesIn(copy)
    if (places.length === 0) break
    const { owner, key, value } = pick(places)
    const alike = structuredClone(
      pick(places.filter((each) => typeof each.value === typeof value)).value,
    )
    const near =
      typeof value === 'string'
        ? mangledText(value, dice)
        : typeof value === 'number'
          ? value * pick([0, -1, 0.01, 2, 40])
          : alike
    if (below(6)) owner[key] = pick([alike, near, near, structuredClone(pick(VALUES))])
    else if (Array.isArray(owner)) owner.splice(key, below(2), ...(below(2) ? [alike] : []))
    else delete owner[key]
  }
  return copy
}

/** Each input must be read or refused. Gives how many were each, and one example of every other ending. */
export async function fuzzed(seeds, mangle, read, usualRuns) {
  const { seed, numRuns } = runs(usualRuns)
  const outcome = { read: 0, refused: 0, crashes: {} }
  for (let run = 0; run < numRuns; run++) {
    const dice = diceFor(seed, run)
    const input = run < seeds.length ? seeds[run] : mangle(dice.pick(seeds), dice)
    try {
      await runInNewContext('work()', { work: () => read(input) }, { timeout: HANG })
      outcome.read++
    } catch (error) {
      if (isBadInput(error) && run >= seeds.length) outcome.refused++
      else
        outcome.crashes[String(error.stack).split('\n').slice(0, 3).join(' ').slice(0, 400)] ??=
          `run ${run}: ${Buffer.isBuffer(input) ? 'bytes' : JSON.stringify(input).slice(0, 1500)}`
    }
  }
  return outcome
}
