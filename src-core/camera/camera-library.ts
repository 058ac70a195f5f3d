import text from '../../assets/plans/cameras.cml?raw'
import { enters } from '../actions/catalogue'
import { distance } from '../geometry/point'
import { Miscalculation } from '../logic/arithmetic'
import { Compound, compound, type Value } from '../logic/cells'
import { inCml, type Library } from '../mind/cml/library'
import { PLACEMENTS, SHOT_SIZES } from '../show/shot'
import type { Figure } from '../take/sample'
import type { Wish } from './framing'
import type { Watching } from './watching'

const NOBODY = compound('nobody')
const termOf = (figure?: { who: string }) => (figure ? compound(figure.who) : NOBODY)
const keyIn = (value?: Value) => (value instanceof Compound ? value.key : '')
const inCmlSpelling = (kind: string) => kind.replace('-', '_')

function figureIn(watching: Watching, value: Value): Figure {
  const figure = watching.figure(keyIn(value))
  if (!figure) throw new Miscalculation(`${inCml(value)} is not on stage`)
  return figure
}

/** What `cut(external(anna, boris), medium)` asks for. A master or a raised shot that names nobody takes in everyone. */
export function wishIn(watching: Watching, [placement, size]: Value[]): Wish {
  const kind = PLACEMENTS.find((each) => inCmlSpelling(each) === keyIn(placement))
  if (!kind)
    throw new Miscalculation(
      `${inCml(placement!)} is not one of ${PLACEMENTS.map(inCmlSpelling).join(', ')}`,
    )
  const cut = SHOT_SIZES.find((each) => each === keyIn(size))
  if (size !== undefined && !cut)
    throw new Miscalculation(`${inCml(size)} is not one of ${SHOT_SIZES.join(', ')}`)
  const named = (placement as Compound).args
    .filter((who) => keyIn(who) !== NOBODY.key)
    .map((who) => figureIn(watching, who))
  const figures = named.length > 0 ? named : [...watching.talkers, ...watching.figures]
  return { kind, size: cut, subjects: [...new Set(figures.map(({ who }) => who))] }
}

/** `import cameras;`. */
export const CAMERAS: Library<Watching> = {
  text,
  tests: {
    'on_stage/1': ({ figures }) => figures.map((figure) => [termOf(figure)]),
    'talking/2': ({ speaker, listener }) => (speaker ? [[termOf(speaker), termOf(listener)]] : []),
    'in_the_talk/1': ({ talkers }) => talkers.map((figure) => [termOf(figure)]),
    'walking/3': ({ walks }) => walks.map((walk) => [termOf(walk), walk.seconds, walk.metres]),
    'entering/1': ({ walks }) => walks.filter(enters).map((walk) => [termOf(walk)]),
    'filming/1': ({ shot }) => [[compound(shot ? inCmlSpelling(shot.kind) : 'nothing')]],
    'subject/1': ({ shot }) => (shot?.subjects ?? []).slice(0, 1).map((who) => [compound(who)]),
    'named_in_shot/1': ({ shot }) => (shot?.subjects ?? []).map((who) => [compound(who)]),
  },
  numbers: {
    'time/0': ({ time }) => time,
    'time_left/0': ({ time, until }) => until - time,
    'age/0': ({ time, shot }) => time - (shot?.start ?? time),
    'silence/0': ({ silence }) => Math.min(silence, 1e6),
    'speech_left/0': ({ speech, time }) => (speech ? speech.end - time : 0),
    'talkers/0': ({ talkers }) => talkers.length,
    'company/0': ({ figures }) => figures.length,
    'distance/2': (watching, a, b) => distance(figureIn(watching, a).at, figureIn(watching, b).at),
    'stay_left/1': (watching, who) =>
      watching.stayOf(figureIn(watching, who).who).end - watching.time,
  },
}
