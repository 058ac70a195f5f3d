import { copyFileSync, existsSync, readdirSync, realpathSync } from 'node:fs'
import { basename, join, relative, sep } from 'node:path'
import { BadInput } from '#core/show/bad-input'
import {
  type Aim,
  asideInWords,
  checkPlace,
  digestAt,
  entryAt,
  freePath,
  isExpendable,
  placeAside,
} from '../store/overwriting'
import type { Drafted } from './draft-export'
import { Moves } from './moves'
import { isAsNamed, SHARED } from './shared-folder'
import { namesIn, shotIn, slugsIn } from './shot-folder'
import { EARLIER, holdsWork, inheritFrames, SUPERSEDED, supersededIn } from './superseded'
import { WRITTEN, writtenIn } from './written'

const SHOT_FILES = ['shot.json', 'shot.glb', 'shot.usda', 'render.py', 'template.json']

function checkShotsCanMove(folder: string, slugs: string[], { inputs = [] }: Aim) {
  const top = join(folder, SUPERSEDED)
  if (slugs.length > 0 && entryAt(top) && !existsSync(`${top}${sep}`))
    throw new BadInput(`${top}: it is not a folder, and old shots are kept there. Rename it.`)
  for (const input of inputs.filter(existsSync)) {
    const [slug] = relative(realpathSync(folder), realpathSync(input)).split(sep)
    if (slugs.includes(slug!))
      throw new BadInput(`${slug} would be replaced, and it holds ${input}. Move that out first.`)
  }
}

/**
 * Puts a draft in the last export's place, wholly or not at all, and gives a sentence for whatever it
 * set aside. All that is old goes out before anything new comes in, so not even a crash leaves a mix.
 */
export function adoptDraft(folder: string, draft: string, drafted: Drafted, aim: Aim): string[] {
  const [before, after] = [writtenIn(folder), writtenIn(draft)!]
  const present = slugsIn(folder)
  const leaving = present.filter(
    (slug) => drafted.changed.includes(slug) || !drafted.slugs.includes(slug),
  )
  const isAnothers = !aim.force && leaving.length > 0 && before?.origin !== after.origin
  // Another's shots take all their lists with them, so that they can still be rendered.
  const lists = [WRITTEN, ...Object.keys(after.files)].filter(
    (name) => isAnothers || digestAt(join(folder, name)) !== digestAt(join(draft, name)),
  )
  for (const name of lists) checkPlace(join(folder, name), aim)
  checkShotsCanMove(folder, leaving, aim)

  const top = join(folder, SUPERSEDED)
  const earlier = isAnothers ? freePath(join(top, EARLIER)) : undefined
  const [moves, said, retired] = [new Moves(draft), [] as string[], [] as string[]]

  function clearList(name: string) {
    const path = join(folder, name)
    const isOurs = name === WRITTEN ? !!before : isExpendable(path, before?.files[name])
    if (!entryAt(path)) return
    if (earlier && (isOurs || !before)) return moves.move(path, join(earlier, name))
    if (isOurs) return moves.discard(path)
    setAside(path, name)
  }

  function setAside(path: string, name: string) {
    if (aim.force) return moves.discard(path)
    const kept = placeAside(path)
    moves.move(path, kept)
    said.push(`${asideInWords(name, basename(kept))}.`)
  }

  function clearShot(slug: string) {
    const path = join(folder, slug)
    if (earlier) return moves.move(path, join(earlier, slug))
    if (!holdsWork(path, aim.force ? SHOT_FILES : [])) return moves.discard(path)
    const kept = freePath(join(top, `${slug}-${shotIn(folder, slug)?.picture ?? 'unknown'}`))
    moves.move(path, kept)
    retired.push(kept)
  }

  /** A shot that is set aside has a copy of what it shares, so that it can still be rendered. */
  function copyShared(shot: string) {
    for (const name of writtenIn(shot)?.shared ?? []) {
      const [from, to] = [join(folder, SHARED, name), join(shot, '..', SHARED, name)]
      if (!entryAt(from)?.isFile() || entryAt(to)) continue
      copyFileSync(from, join(draft, 'copy'))
      moves.move(join(draft, 'copy'), to)
    }
  }

  function adoptShared() {
    for (const name of namesIn(join(folder, SHARED)))
      if (!drafted.shared.includes(name) && isAsNamed(join(folder, SHARED, name)))
        moves.discard(join(folder, SHARED, name))
    for (const name of namesIn(join(draft, SHARED))) {
      const path = join(folder, SHARED, name)
      if (isAsNamed(path)) continue
      if (entryAt(path)) setAside(path, `${SHARED}/${name}`)
      moves.move(join(draft, SHARED, name), path)
    }
  }

  moves.wholly(() => {
    lists.forEach(clearList)
    leaving.forEach(clearShot)
    for (const slug of earlier ? leaving : []) copyShared(join(earlier!, slug))
    retired.forEach(copyShared)
    adoptShared()
    const superseded = supersededIn(folder)
    for (const slug of drafted.changed) {
      moves.move(join(draft, slug), join(folder, slug))
      inheritFrames(join(folder, slug), superseded, moves)
    }
    for (const name of lists) moves.move(join(draft, name), join(folder, name))
    const isSpent = (name: string) =>
      name === SHARED && namesIn(join(top, name)).every((each) => isAsNamed(join(top, name, each)))
    if (superseded.length > 0 && readdirSync(top).every(isSpent)) moves.discard(top)
  })

  const kept = retired.filter(entryAt).map((path) => basename(path).split('-')[0])
  if (kept.length > 0)
    said.push(`“${SUPERSEDED}” keeps the frames and your own changes from ${kept.join(', ')}.`)
  if (earlier)
    said.push(
      `What was there was not known to be this scene’s, so it is kept in “${relative(folder, earlier)}”.`,
    )
  return said
}
