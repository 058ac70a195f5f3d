// A want that no rule answers is an impasse too. Its sub-goal is first to find what would let a rule apply, and then to ask the director.
import { HOT } from '../breakdown/drama/beats'
import type { Interpretation } from '../breakdown/drama/interpretation'
import type { Want } from '../knowledge/advice'
import { inProse } from '../show/character'
import type { Staging } from '../show/show'
import { wantInWords } from '../show/wants'
import { figuresAt } from '../take/sample'
import type { Note, SceneTake } from '../take/take'
import { beatAt, dramaticFacts } from './composition/dramatic-facts'
import { type Impulse, promptFacts } from './composition/impulses'
import { type Fact, Situation } from './composition/situation'
import { type Choice, type View, viewOf } from './composition/view'
import { ownMove } from './own-move'

/** The motives that come of a prompt alone. */
const owedToPrompt = (prompted: Want[], unprompted: Want[]) =>
  prompted.filter(({ rule }) => unprompted.every((each) => each.rule !== rule))

/** Looks ahead to how things would be if they were on their feet. What it finds holds for that want for the rest of the scene. */
export function byGettingUp(view: View, facts: Fact[], impulse: Impulse): Choice | undefined {
  const { self, who, cue, drama, picture, others, learnt } = view
  const isPressing = impulse.isSettled ?? drama.beats[beatAt(drama, cue.index)]!.heat >= HOT
  if (!impulse.isNeeded || !isPressing || self?.posture !== 'seated') return undefined
  const rule = `Learnt: when seated and wanting to ${impulse.occasion}, get up first`
  const isImpasse = () =>
    owedToPrompt(view.advice.motives, viewOf(view, who, cue).advice.motives).length === 0
  if (!learnt.has(rule) && !isImpasse()) return undefined
  const risen = picture.imagined([...others, { ...self, posture: 'standing' }])
  const { advice } = viewOf({ ...view, picture: risen }, who, cue, facts)
  const choice = ownMove({ ...view, advice }, impulse)
  if (!choice) return undefined
  learnt.add(rule)
  const { why } = choice.move
  why!.reasons = [...why!.reasons.slice(0, 4), { rule, weight: 1, gain: 1 }]
  return choice
}

/** For each want of the director's that moves nobody because no rule speaks of it. */
export function unansweredWants(
  take: SceneTake,
  staging: Staging,
  reading: Interpretation,
): Note[] {
  const { glosses, drama } = reading
  return drama.beats.flatMap(({ first, last, wants }) =>
    wants.flatMap(({ who, wish, of, isSettled }): Note[] => {
      if (!isSettled) return []
      const own = glosses.slice(first, last + 1)
      const ids = new Set(own.map(({ line }) => line.id))
      const offset = own.findIndex(({ speakers }) => speakers.includes(who))
      const line = take.lines.find(({ id }) =>
        offset < 0 ? ids.has(id) : id === own[offset]!.line.id,
      )
      const hasMoved = take.moves.some(
        (move) => move.who === who && move.kind !== 'place' && ids.has(move.line),
      )
      if (hasMoved || !line) return []
      const [{ start, end }, wanting] = [line, wantInWords({ who, wish, of })]
      const note = (text: string) => [{ kind: 'no rule', who, start, end, text }]
      if (offset < 0)
        return note(`${wanting}, but has no line in this beat to move on. Give the move yourself.`)
      const index = first + offset
      const posture = figuresAt(take, start).find((each) => each.who === who)?.posture
      const situation = new Situation(staging, glosses)
      const motivesWith = (facts: Fact[]) =>
        situation.advise(who, index, glosses[index]!.onstage, [
          ...[[who, 'is', 'speaking'] as Fact, [who, 'is', 'standing'] as Fact],
          ...dramaticFacts(drama, index, who),
          ...facts,
        ]).motives
      const prompted = motivesWith(
        promptFacts({ who, occasion: wish }, of ? { who: of } : undefined),
      )
      const idle = posture === 'seated' ? 'on_their_feet' : 'sitting'
      return owedToPrompt(prompted, motivesWith([])).some(({ name }) => name !== idle)
        ? []
        : note(
            `${wanting}, and no rule gives a move for that here. Drag ${inProse(who)} to a mark, and choose “Make this a rule”.`,
          )
    }),
  )
}
