import { z } from 'zod'
import { BadInput } from '../../show/bad-input'
import { inProse } from '../../show/character'
import { type Part, partCalled } from '../../show/labels'
import type { Correction } from '../../show/review'
import { nameSchema } from '../../show/set'
import { Letters } from '../label/anchors'
import type { Read } from '../read'
import { tidy } from '../text/words'

/** An entry of the proof, with its opening words, by which a request made of an older proof is found out. */
const entry = z.object({ index: z.int().min(0), opening: z.string().max(40) })

/** What a director asks of the review. */
export const requestSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('label'),
    first: entry,
    /** Where in its text the correction begins, to split it. */
    column: z.int().min(0).optional(),
    last: entry.optional(),
    andAlike: z.boolean().optional(),
    as: z.enum(['heading', 'name', 'speech', 'lyric', 'direction', 'matter', 'play']),
    speaker: nameSchema.optional(),
  }),
  z.object({ kind: z.literal('break'), first: entry, title: z.string().max(200).nullable() }),
  z.object({
    kind: z.literal('strike'),
    name: nameSchema,
    as: z.enum(['direction', 'speech', 'matter']),
  }),
  /** Gives a label's speeches, or between two entries all of a part's, to a part of another name. */
  z.object({
    kind: z.literal('recast'),
    from: nameSchema,
    name: nameSchema,
    first: entry.optional(),
    last: entry.optional(),
  }),
  z.object({ kind: z.literal('brackets'), areDirections: z.boolean() }),
  z.object({ kind: z.literal('withdraw'), index: z.int().min(0) }),
])

export type Request = z.infer<typeof requestSchema>
type Entry = z.infer<typeof entry>

export const entryAt = (index: number, source: string): Entry => ({
  index,
  opening: source.slice(0, 40),
})

const AS = {
  heading: 'a scene’s heading',
  name: 'a speech',
  speech: 'part of the speech before',
  lyric: 'a lyric',
  direction: 'a direction',
  matter: 'no part of the play',
  play: 'part of the play',
}

/** A reading's corrections once a request has been met. */
export function correctionsAfter(
  { pieces, corrections, likeness }: Read,
  cast: Part[],
  request: Request,
): Correction[] {
  const letters = new Letters(pieces)
  const pieceAt = ({ index, opening }: Entry) => {
    if (!pieces[index] || !tidy(pieces[index].text).startsWith(tidy(opening)))
      throw new BadInput('The reading has changed since. Pick the paragraph again.')
    return pieces[index]
  }
  const quoted = (at: Entry, column = 0) =>
    `“${tidy(pieceAt(at).text.slice(column)).replace(/^(.{40}).+/u, '$1…')}”`
  /** A rule or a row of stars has no letters to be known by, so the nearest piece that has stands for it. */
  const anchor = (at: Entry, step: number, column = 0) => {
    pieceAt(at)
    for (let index = at.index; pieces[index]; index += step) {
      const found = letters.anchorAt(index, index === at.index ? column : 0)
      if (found.words) return found
    }
    throw new BadInput('There are no words there to correct.')
  }
  const labelsOf = (name: string) => {
    const part = partCalled(cast, name)
    return part ? [part.name, ...part.aliases] : [name]
  }
  const added = (correction: Correction) => [
    ...corrections,
    { ...correction, says: correction.says.slice(0, 400).toWellFormed() },
  ]

  switch (request.kind) {
    case 'withdraw':
      return corrections.filter((_, at) => at !== request.index)
    case 'brackets':
      return added({
        ...request,
        says: `Words in round brackets are ${request.areDirections ? 'directions' : 'spoken'}.`,
      })
    case 'strike':
      return added({
        kind: 'strike',
        labels: labelsOf(request.name),
        as: request.as,
        says: `${inProse(request.name)} is nobody, and each of those speeches is ${AS[request.as]}.`,
      })
    case 'break':
      return added({
        kind: 'break',
        at: anchor(request.first, 1),
        title: request.title,
        says: `${request.title === null ? 'No' : 'A'} scene begins at ${quoted(request.first)}.`,
      })
    case 'recast': {
      const { from, first, last } = request
      const name = tidy(request.name).toUpperCase()
      const range = first && last && { at: anchor(first, 1), until: anchor(last, -1) }
      const says = range
        ? `From ${quoted(first)} to ${quoted(last)}, ${inProse(from)} is ${inProse(name)}.`
        : `“${from}” is a part of its own.`
      return added({
        kind: 'recast',
        labels: range ? labelsOf(from) : [from],
        name,
        ...range,
        says,
      })
    }
    case 'label': {
      const { first, last, column, andAlike, as } = request
      const speaker = request.speaker && tidy(request.speaker).toUpperCase()
      const what = `${quoted(first, column)}${last ? ` to ${quoted(last)}` : andAlike ? ', like every paragraph set as it is,' : ''}`
      return added({
        ...{ kind: 'label', at: anchor(first, 1, column), as },
        ...(last && { until: anchor(last, -1) }),
        ...(andAlike && { like: likeness(pieceAt(first)) }),
        ...(speaker && { speaker }),
        says: `${what} is ${AS[as]}${speaker ? ` of ${inProse(speaker)}’s` : ''}.`,
      })
    }
  }
}
