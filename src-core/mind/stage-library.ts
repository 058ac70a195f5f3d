import text from '../../assets/plans/stage.cml?raw'
import { eyeHeight } from '../actions/postures'
import { TAU } from '../geometry/angle'
import { ahead, distance, type Point } from '../geometry/point'
import { clearance } from '../geometry/polygon'
import { noise } from '../geometry/random'
import { ENTIRE } from '../interval/interval'
import { Miscalculation } from '../logic/arithmetic'
import { Cell, Compound, compound, functorOf, type Value } from '../logic/cells'
import type { StageSet } from '../show/set'
import { inCml, type Library, nameIn, numberIn } from './cml/library'
import { type Estimate, type Fix, middleOfBox } from './estimate'
import { gapsOf } from './gaps'
import { GLANCE, isExposed } from './perception'
import { pointTerm, type Viewpoint } from './viewpoint'

type Test = NonNullable<Library<Viewpoint>['tests']>[string]

/** Seconds. It stands for the time since something that has never been sensed. */
const NEVER = 1e6
const RING = 10
/** Metres: how near counts as being at something, and how far from a place a body may stand to reach it. */
const NEAR = 1
const ARM = 0.45

const isFresh = ({ time }: Viewpoint, fix: Fix | undefined) => !!fix && time - fix.time < GLANCE

const listing =
  (itemsOf: (set: StageSet) => { name: string }[]): Test =>
  ({ common }) =>
    itemsOf(common.ground.set).map(({ name }) => [compound(name)])

/** The rest of a row for the one who is named, or else for each person and prop in turn. */
function about(
  view: Viewpoint,
  subject: Value,
  rest: (estimate: Estimate) => Value[] | false | undefined,
): Value[][] {
  if (!(subject instanceof Cell)) {
    const estimate = view.estimateOf(subject)
    const row = estimate && rest(estimate)
    return row ? [[subject, ...row]] : []
  }
  const rows: Value[][] = []
  for (const [each, estimate] of view.estimates()) {
    const row = rest(estimate)
    if (row) rows.push([compound(each), ...row])
  }
  return rows
}

const recalled =
  (which: 'seen' | 'latest'): Test =>
  (view, subject) =>
    about(
      view,
      subject,
      ({ [which]: fix }) => fix && [pointTerm(middleOfBox(fix.box)), view.time - fix.time],
    )

const draw = (view: Viewpoint) =>
  noise(view.common.seed, functorOf(view.self.name).hash, view.draws++)

function characterOf(view: Viewpoint, who: Value) {
  const character = view.characterIn(who)
  if (!character) throw new Miscalculation(`${inCml(who)} is nobody in this scene`)
  return character
}

const couldBe = (wanted: Value, fact: Value) =>
  !(wanted instanceof Compound) || (fact instanceof Compound && fact.key === wanted.key)

const keyIn = (value: Value) => (value instanceof Compound ? value.key : '')

/** Facts stay as they are for as long as a plan runs, so each question's rows are sifted once. */
const sifted = new WeakMap<object, Map<string, Value[][]>>()

const facts: Test = (view, subject, attribute, value) => {
  const isMe = keyIn(subject) === 'me'
  const wanted = isMe ? compound(view.self.name) : subject
  const all = view.common.factsOf(nameIn(attribute))
  const known = sifted.get(all) ?? sifted.set(all, new Map()).get(all)!
  const question = `${keyIn(wanted)}\n${keyIn(value)}`
  if (!known.has(question))
    known.set(
      question,
      all
        .filter((fact) => couldBe(value, fact[1]) && couldBe(wanted, fact[0]))
        .map((fact) => [fact[0], attribute, fact[1]]),
    )
  const rows = known.get(question)!
  return isMe ? rows.map((row) => row.with(0, subject)) : rows
}

/** `import stage;`. Nothing here reads where anyone else truly is. */
export const STAGE: Library<Viewpoint> = {
  text,
  tests: {
    'person/1'(view, who) {
      if (who instanceof Cell) return view.mind.people.names.map((name) => [compound(name)])
      const character = view.characterIn(who)
      return !!character && !!view.mind.people.get(character.name)
    },
    'piece/1': listing(({ pieces }) => pieces),
    'seat/1': listing(({ pieces }) => pieces.filter(({ use }) => use === 'seat')),
    'door/1': listing(({ doors }) => doors),
    'mark/1': listing(({ marks }) => marks),
    'prop/1': listing(({ props }) => props),
    'fact/3': facts,

    'sees/1': (view, subject) => about(view, subject, ({ seen }) => isFresh(view, seen) && []),
    'senses/1': (view, subject) =>
      about(view, subject, ({ latest }) => isFresh(view, latest) && []),
    'nearby/2': (view, subject, metres) =>
      about(
        view,
        subject,
        ({ latest }) =>
          latest && distance(view.at, middleOfBox(latest.box)) < numberIn(metres) && [metres],
      ),
    'last_seen/3': recalled('seen'),
    'last_sensed/3': recalled('latest'),
    'expects/3': (view, subject, seconds) =>
      about(view, subject, (estimate) => {
        const at = estimate.expectedAt(view.time + numberIn(seconds))
        return at && [seconds, pointTerm(at)]
      }),
    'speaking/1': ({ speakers }) => speakers.map((name) => [compound(name)]),
    'heard/1': ({ mind, common }) =>
      common.lineIds.flatMap((id, index) => (mind.heard.has(id) ? [[index + 1]] : [])),
    'called/2': ({ calls, time }) =>
      [...calls].map(([name, when]) => [compound(name), time - when]),
    'fallen/1': ({ fallen }) => [...fallen].map((name) => [compound(name)]),

    'place/2'(view, thing) {
      const at = view.placeOf(thing)
      return at ? [[thing, pointTerm(at)]] : []
    },
    'near/2'(view, thing, place) {
      const [at, from, piece] = [
        view.placeOf(thing),
        view.pointOf(place),
        view.itemIn(view.common.ground.set.pieces, thing),
      ]
      return !!at && (piece ? clearance(from, piece.outline) : distance(from, at)) <= NEAR
    },
    'clear/2': (view, from, to) =>
      view.common.ground.finder(view.self.radius).isClear(view.pointOf(from), view.pointOf(to)),
    'around/3'(view, centre, radius) {
      const [middle, phase] = [view.pointOf(centre), draw(view)]
      return Array.from({ length: RING }, (_, step) =>
        ahead(middle, (TAU * (step + phase)) / RING, numberIn(radius)),
      )
        .filter((at) => view.common.ground.isFree(at, view.self.radius + 0.05))
        .map((at) => [centre, radius, pointTerm(at)])
    },
    'way/4'(view, who, from, to) {
      const { radius } = characterOf(view, who)
      const finder = view.common.ground.finder(radius)
      const [here, there] = [view.placeOf(from), view.placeOf(to)]
      if (here && there && finder.isClear(here, there))
        return [[who, from, to, distance(here, there)]]
      const start = view.standingRoomAt(from, radius, radius + ARM)
      const end = start && view.standingRoomAt(to, radius, radius + ARM)
      const found = end && finder.find(start, end)
      return found ? [[who, from, to, found.length]] : []
    },
    'gap/2': ({ common }) => gapsOf(common.ground).map(({ at, width }) => [pointTerm(at), width]),
    'hidden/2'(view, place, from) {
      const { ground } = view.common
      const headAt = (at: Point) => ({
        at,
        eye: ground.levelAt(at) + eyeHeight(view.self, 'standing'),
        radius: view.self.radius,
      })
      return !isExposed(headAt(view.pointOf(from)), headAt(view.pointOf(place)), ground.set)
    },
  },
  numbers: {
    'time/0': ({ time }) => time,
    'random/0': draw,
    'x/1': (view, thing) => view.pointOf(thing)[0],
    'y/1': (view, thing) => view.pointOf(thing)[1],
    'distance/2': (view, a, b) => distance(view.pointOf(a), view.pointOf(b)),
    'since/1': (view, thing) => view.time - (view.estimateOf(thing)?.latest?.time ?? -NEVER),
    'size/1': (view, who) => characterOf(view, who).radius,
    'pace/1': (view, who) => characterOf(view, who).pace,
  },
  bounds: {
    'x/1': (view, thing) => view.boundsOf(thing, 0),
    'y/1': (view, thing) => view.boundsOf(thing, 1),
    'z/1': (view, thing) => view.estimateOf(thing)?.heightAt(view.time) ?? ENTIRE,
    'on_stage/1': (view, thing) => view.estimateOf(thing)?.isOnStage(view.time) ?? [0, 1],
  },
}
