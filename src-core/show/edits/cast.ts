import { actionOf } from '../../actions/catalogue'
import { BadInput } from '../bad-input'
import { inProse } from '../character'
import { type Move, otherIn, placesIn } from '../move'
import type { Show } from '../show'
import { type Editors, everyMove, found, put, refuseTwin, removeWhere, rename } from './lists'

const characterCalled = (show: Show, name: string) =>
  found(
    show.cast.find((each) => each.name === name),
    `character called “${name}”`,
  )

const everyProp = ({ sets, scenes }: Show) => [
  ...sets.flatMap(({ props }) => props),
  ...scenes.flatMap(({ presets }) => presets),
]

/** The directions' own words are left alone: the old name lives on as an alias, so they still read. */
function renameEverywhere(show: Show, from: string, to: string) {
  for (const prop of everyProp(show)) rename(prop, ['holder'], from, to)
  for (const group of show.groups ?? [])
    if (group.members.includes(from))
      group.members = [...new Set(group.members.map((who) => (who === from ? to : who)))]
  const lost = show.scenes.flatMap(({ versions }) => versions.flatMap(({ strays }) => strays))
  for (const { item } of [...show.strays, ...lost]) {
    rename(item as Record<string, unknown>, ['who', 'whom', 'receiver', 'instead', 'of'], from, to)
    if ('subjects' in item) item.subjects = item.subjects.map((who) => (who === from ? to : who))
  }
  for (const scene of show.scenes) {
    for (const line of scene.lines) if (line.kind === 'speech') rename(line, ['speaker'], from, to)
    for (const ruling of scene.rulings)
      rename(ruling as Record<string, unknown>, ['who', 'instead', 'of'], from, to)
    for (const { remarks } of [scene, ...scene.versions])
      for (const { costume } of remarks) rename(costume, ['who'], from, to)
    for (const focus of scene.focus) rename(focus, ['who'], from, to)
    for (const shot of scene.shots.filter(({ subjects }) => subjects.includes(from)))
      shot.subjects = [...new Set(shot.subjects.map((who) => (who === from ? to : who)))]
    for (const plan of scene.plans) rename(plan, ['who'], from, to)
    for (const requirement of scene.requirements) rename(requirement, ['who', 'whom'], from, to)
    removeWhere(scene.requirements, ({ who, whom }) => who === whom)
    for (const move of everyMove(scene)) {
      rename(move, ['who', 'meets', 'misses', 'follows', 'receiver'], from, to)
      for (const place of placesIn(move.aim)) rename(place, ['person'], from, to)
      for (const pull of move.pulls ?? []) rename(pull, ['cause'], from, to)
    }
  }
}

const isAbout = ({ item }: { item: object }, name: string) =>
  Object.entries(item).some(
    ([field, value]) =>
      /^(who|whom|receiver|instead|of|subjects)$/.test(field) && [value].flat().includes(name),
  )

/** Whether a move is nothing without someone. A cross to them still has its mark. */
const dependsOn = (move: Move, name: string) =>
  move.who === name ||
  (otherIn(move) === name &&
    (!!move.receiver || !move.to || actionOf(move).roles?.whom === 'needed'))

/** Leaves a move as it is done, with no word of someone. */
function forget(move: Move, name: string) {
  for (const field of ['meets', 'misses', 'follows'] as const)
    if (move[field] === name) delete move[field]
  if (placesIn(move.aim).some(({ person }) => person === name)) delete move.aim
  if (move.pulls) removeWhere(move.pulls, ({ cause }) => cause === name)
  if (
    JSON.stringify(move.why ?? '')
      .toLowerCase()
      .includes(name.toLowerCase())
  )
    delete move.why
}

const aliasesFor = (name: string, labels: string[]) =>
  [...new Set(labels)].filter((label) => label.toLowerCase() !== name.toLowerCase())

export const CAST_EDITS: Editors<'putCharacter' | 'mergeCharacters' | 'removeCharacter'> = {
  putCharacter(show, { was, character }) {
    const { name } = character
    if (was !== undefined) characterCalled(show, was)
    refuseTwin(show.cast, name, was)
    const namesake = show.cast.find(
      (each) =>
        each.name !== was &&
        each.aliases.some((alias) => alias.toLowerCase() === name.toLowerCase()),
    )
    if (namesake && name !== was) throw new BadInput(`The script calls ${namesake.name} “${name}”.`)
    const aliases = aliasesFor(name, [...character.aliases, was ?? name])
    put(show.cast, { ...character, aliases }, (each) => each.name === was)
    if (was === undefined || was === name) return
    renameEverywhere(show, was, name)
    // A chorus follows its part by having its name.
    const chorus = show.groups?.find((group) => group.name.toLowerCase() === was.toLowerCase())
    if (!chorus) return
    refuseTwin(show.groups!, name, chorus.name)
    chorus.name = inProse(name)
  },

  mergeCharacters(show, { from, into }) {
    if (from === into) throw new BadInput('A character cannot be merged with themselves.')
    const [merged, kept] = [characterCalled(show, from), characterCalled(show, into)]
    kept.aliases = aliasesFor(into, [...kept.aliases, from, ...merged.aliases])
    removeWhere(show.cast, ({ name }) => name === from)
    renameEverywhere(show, from, into)
  },

  removeCharacter(show, { name }) {
    characterCalled(show, name)
    for (const scene of show.scenes) {
      if (scene.lines.some((line) => line.kind === 'speech' && line.speaker === name))
        throw new BadInput(
          `${name} has lines in ${scene.title}. Merge the part with another instead.`,
        )
      if (
        scene.moves.some(
          ({ who, receiver, source }) => [who, receiver].includes(name) && source === 'director',
        )
      )
        throw new BadInput(`You have given ${name} moves in ${scene.title}. Delete those first.`)
      if (scene.plans.some(({ who }) => who === name))
        throw new BadInput(`${name} has a sketch plan in ${scene.title}. Delete that first.`)
      removeWhere(scene.requirements, ({ who, whom }) => who === name || whom === name)
      for (const { moves, remarks } of [scene, ...scene.versions]) {
        removeWhere(moves, (move) => dependsOn(move, name))
        for (const move of moves) forget(move, name)
        for (const remark of remarks) if (remark.costume?.who === name) delete remark.costume
        for (const remark of remarks)
          if (moves.every(({ id }) => id !== remark.move)) delete remark.move
      }
      for (const { strays } of scene.versions) removeWhere(strays, (stray) => isAbout(stray, name))
      removeWhere(scene.focus, ({ who }) => who === name)
      removeWhere(scene.rulings, (item) => isAbout({ item }, name))
      removeWhere(
        scene.shots,
        ({ kind, subjects }) => kind !== 'fixed' && kind !== 'master' && subjects.includes(name),
      )
      for (const { subjects } of scene.shots) removeWhere(subjects, (who) => who === name)
    }
    for (const prop of everyProp(show).filter(({ holder }) => holder === name)) {
      delete prop.holder
      delete prop.kept
    }
    for (const { members } of show.groups ?? []) removeWhere(members, (who) => who === name)
    removeWhere(show.strays, (stray) => isAbout(stray, name))
    removeWhere(show.cast, (each) => each.name === name)
  },
}
