import { type Part, partCalled } from '../show/labels'
import type { Correction } from '../show/review'
import { assemble, type Assembly } from './assemble'
import { castAsLabelled, castDraft, type Casting } from './cast/parts'
import type { Draft } from './text/draft'
import { label, type Labelled } from './label/label'
import type { Manuscript } from './text/manuscript'
import { refuseIfNoPlay } from './refusal'

/** A file as it was read: its pieces with their labels, the scenes and lines that they make, and who says them. */
export interface Read extends Labelled, Assembly, Casting {
  manuscript: Manuscript
  corrections: Correction[]
}

/** `known` are the parts that a show has already, which keep their names. */
export function read(
  manuscript: Manuscript,
  corrections: Correction[] = [],
  known: Part[] = [],
): Read {
  const labelled = label(manuscript, corrections)
  const assembly = assemble(labelled, manuscript)
  refuseIfNoPlay(labelled.pieces, assembly.draft)
  const cast = known.length > 0 ? known : (manuscript.cast ?? [])
  // A part that the director has named is never merged into another.
  const named = new Set(corrections.flatMap((each) => (each.kind === 'recast' ? each.name : [])))
  const spoken = new Set(labelled.pieces.map(({ speaker }) => speaker))
  const apart = [...named].filter((name) => spoken.has(name) && !partCalled(cast, name))
  const casting = castDraft(assembly.draft, [
    ...cast,
    ...apart.map((name) => ({ name, aliases: [] })),
  ])
  return { manuscript, corrections, ...labelled, ...assembly, ...casting }
}

/** For a source's script, whose labels are its parts' own names, and which need have no lines at all. */
export function readAsLabelled(
  manuscript: Manuscript,
  known: Part[],
): { draft: Draft; cast: Part[] } {
  const { draft } = assemble(label(manuscript), manuscript)
  if (draft.scenes.length === 0) draft.scenes.push({ title: '', lines: [] })
  return { draft, cast: castAsLabelled(draft, known) }
}
