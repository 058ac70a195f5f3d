import { describe, expect, test } from 'vitest'
import { distance } from '../geometry/point'
import { takeOfScene } from '../planner/pipeline'
import { prepared, sample } from '../testing/shows'
import { Coach } from './coach'
import { modelOfPart } from './from-blocking'
import { modelOfProcedure } from './from-procedure'
import { reviewOf } from './review'

const show = sample('dinner-party')
const { staging } = prepared(show)
const take = takeOfScene(prepared(show))
const coachFor = (who) => new Coach(modelOfPart(take, staging.scene, who), take, 'm')
const aimOf = (coach) => coach.next.aim(coach.floor.world)

function until(coach, label) {
  while (coach.next.label !== label) coach.demonstrate()
  return coach
}

describe('a part’s track', () => {
  test.each(take.cast.map(({ name }) => name))(
    'can be done right by %s, in the order of its cues',
    (who) => {
      const coach = coachFor(who)
      const steps = coach.plan.length
      while (coach.next) expect(coach.attempt(aimOf(coach)).outcome).toBe('right')
      const starts = coach.record.map(({ step }) => step.cue.start)
      expect(starts).toEqual(starts.toSorted((a, b) => a - b))
      expect(starts).toHaveLength(steps)
    },
  )

  test('answers why along the causal links', () => {
    expect(until(coachFor('HUGH'), 'cross to the hall door').whys().slice(0, 3)).toEqual([
      'To be by the hall door.',
      'So as to take the letter.',
      'So as to give the letter to Mrs. Orme.',
    ])
  })

  test('says by how much a move is wrong, and goes on from there', () => {
    const coach = until(coachFor('HUGH'), 'cross to the hall door')
    const [x, y] = aimOf(coach)
    expect(coach.attempt([x, y - 2]).text).toBe('Wrong by 2 m: too far downstage.')
    expect(coach.whatNext()).toBe('Cross to the hall door: 2 m upstage of you.')
    expect(distance(coach.way[0], [x, y - 2])).toBeLessThan(0.1)
  })

  test('asks for a step again when a slip undoes it', () => {
    const coach = until(coachFor('HUGH'), 'take the letter')
    coach.attempt([0, 1])
    expect(coach.plan.map(({ label }) => label)).toEqual([
      'cross to the hall door',
      'take the letter',
      'give the letter to Mrs. Orme',
    ])
    until(coach, 'give the letter to Mrs. Orme').attempt([-1, 4.2])
    expect(coach.next.label).toBe('take the letter')
    expect(aimOf(coach)).toEqual([-1, 4.2])
  })

  test('has a wrong prop put back', () => {
    const coach = coachFor('DULCIE')
    expect(coach.attempt([2.1, 6.6]).text).toMatch(/You took the letter/)
    expect(coach.next.label).toBe('put the letter back')
    coach.attempt([2.1, 6.6])
    expect(coach.next.label).toBe('take the tray')
  })

  test('is reviewed from the record, with the reasons that there were then', () => {
    const coach = coachFor('HUGH')
    coach.attempt(aimOf(coach))
    coach.attempt([3, 0.5])
    coach.demonstrate()
    coach.demonstrate()
    coach.whatNext()
    coach.attempt(aimOf(coach))
    const review = reviewOf(coach.record)
    expect(review.map(({ verdict }) => verdict)).toEqual(['right', 'missed', 'shown', 'prompted'])
    expect(review[1].whys.slice(0, 2)).toEqual([
      'To have the tray.',
      'So as to put the tray on the writing desk.',
    ])
  })
})

describe('a procedure', () => {
  const coachOf = (behaviour, name = 'reset') =>
    new Coach(modelOfProcedure({ ...staging, behaviour }, take, name, 'DULCIE'), take, 'm')
  const labelsOf = (coach) => {
    while (coach.next) coach.demonstrate()
    return coach.record.map(({ step }) => step.label)
  }

  test('is taught a sub-task at a time, starting with whichever the actor does', () => {
    const coach = coachOf(show.behaviour)
    expect(coach.whys()).toEqual([
      'To have the letter in hand.',
      'So as to put it on the writing desk.',
      'So as to have the letter where the next scene finds it.',
      'That is part of the task: set the room for coffee.',
    ])
    expect(coach.attempt(coach.floor.world.props[0].at).outcome).toBe('right')
    expect(labelsOf(coach)).toEqual([
      'take the tray',
      'put it on the dining table',
      'take the letter',
      'put it on the writing desk',
      'stand by the sideboard',
    ])
  })

  test('skips what holds already, and does not repeat what cannot be made to', () => {
    const behaviour = `task t { step a does go(dr); step b does go(dl);
      a achieves "x" when rests_on(tray, "writing desk") for end; b achieves "y" when has(tray) for end; }`
    expect(labelsOf(coachOf(behaviour, 't'))).toEqual(['b'])
  })

  test('is refused if it names what the scene does not have', () => {
    expect(() => coachOf('task t { step a does take(moon); }', 't')).toThrow(/step a names moon/)
  })
})
