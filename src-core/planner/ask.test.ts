import { describe, expect, test } from 'vitest'
import { explanationLines } from '../logic/proof'
import { prepared, scene } from '../testing/shows'
import { ask } from './ask'

const SCRIPT = 'ANNA\n(sadly)\nWell.\n\nBORIS\nNo.'
const reply = (knowledge, question, line = 1) =>
  ask(
    prepared(scene({ cast: { ANNA: [0, 2], BORIS: [2, 2] }, script: SCRIPT, knowledge })),
    question,
    line,
  )
const values = (...args) =>
  reply(...args).answers.map((answer) => Object.values(answer.values).join(' '))

describe('the kernel', () => {
  test('names ignore case, and quotation marks hold spaces', () => {
    expect(values('"Miss Kitty" fears boris.', '?who FEARS Boris')).toEqual(['"Miss Kitty"'])
  })

  test('classes inherit', () => {
    const facts =
      'BORIS is_a bandit. bandit is_a villain. ANNA is a hero. every villain hates every hero.'
    expect(values(facts, 'BORIS hates ?whom')).toEqual(['ANNA'])
    expect(values(facts, 'ANNA hates ?whom')).toEqual([])
  })

  test('negation is failure', () => {
    const rules =
      'ANNA is brave. rule "Timid" if ?who is onstage and not ?who is brave then ?who is timid.'
    expect(values(rules, '?who is timid')).toEqual(['BORIS'])
  })

  test('arithmetic has precedence, units and comparison', () => {
    expect(
      values('ANNA has_age 30.', 'ANNA has_age ?n and ?m = (?n + 2) * 50 cm - 1 and ?m > 14'),
    ).toEqual(['30 15'])
    expect(values('ANNA has_age 30.', 'ANNA has_age ?n and (?n + 1) < 31')).toEqual([])
  })

  test('lists can be searched and taken apart', () => {
    const rules = `rule "None" then [] has_sum 0.
      rule "Some" if ?rest has_sum ?part then [?first | ?rest] has_sum ?first + ?part.`
    expect(values(rules, '[1, 2, 3.5] has_sum ?total')).toEqual(['6.5'])
    expect(
      values('ANNA owns [fan, key].', 'ANNA owns ?all and ?one in ?all and length(?all) = 2'),
    ).toEqual(['[fan, key] fan', '[fan, key] key'])
  })

  test('rules that lead back to themselves give every answer', () => {
    const rules = `a knows b. b knows c. c knows d.
      rule "Both ways" if ?x knows ?y then ?y knows ?x.
      rule "Onward" if ?x knows ?y and ?y knows ?z then ?x knows ?z.`
    expect(values(rules, 'd knows ?whom').sort()).toEqual(['a', 'b', 'c', 'd'])
  })

  test.for([
    ['conserve', ['2']],
    ['revise', ['8']],
    ['compromise', ['6.5']],
    ['', ['2', '8']],
  ])('a second value under “%s”', ([strategy, expected]) => {
    expect(
      values(
        `ANNA has_nerve 2. rule "More" weight 3 then ${strategy} ANNA has_nerve 8.`,
        'ANNA has_nerve ?n',
      ),
    ).toEqual(expected)
  })

  test('points are averaged in a compromise, and a revised value no longer holds', () => {
    expect(
      values(
        'compromise ANNA stands_at [0, 2]. compromise ANNA stands_at [4, 4].',
        'ANNA stands_at ?at',
      ),
    ).toEqual(['[2, 3]'])
    expect(values('ANNA wears red. revise ANNA wears blue.', 'ANNA wears red')).toEqual([])
  })

  test('a fact can hold over a span, and a parenthetical is a fact', () => {
    const fact = 'BORIS is angry in scene 1 from line 2 to line 5.'
    expect([1, 2].map((line) => values(fact, 'BORIS is angry', line).length)).toEqual([0, 1])
    expect(values('', 'ANNA uses_gait ?gait')).toEqual(['shuffle'])
  })

  test('an answer carries its proof down to the facts', () => {
    const [{ proof }] = reply('\nANNA fears BORIS.', 'ANNA misses ?whom').answers
    expect(proof.flatMap(explanationLines)).toEqual([
      expect.stringMatching(
        /^ANNA misses BORIS {2}\(rule "Slip past what you fear", feelings.scl, line \d+\)$/,
      ),
      '  ANNA fears BORIS  (fact, knowledge, line 2)',
      '  BORIS is onstage  (fact, the scene)',
    ])
  })

  test('a show can reweight, replace or switch off a library rule', () => {
    const gaits = (knowledge) => values(knowledge, 'ANNA uses_gait ?gait')
    expect(gaits('switch off "the sad shuffle".')).toEqual([])
    expect(gaits('rule "The sad shuffle" if ?who is sad then ?who uses_gait limp.')).toEqual([
      'limp',
    ])
    expect(values('', 'DR has_strength ?a and DL has_strength ?b and ?a > ?b')).toHaveLength(1)
    expect(
      values(
        'reweight "Stage right is stronger than stage left" to 0.',
        'DR has_strength ?a and DL has_strength ?a',
      ),
    ).toHaveLength(1)
  })
})

describe('bad knowledge', () => {
  test.for([
    ['ANNA fears BORIS', 'line 1, column 17: expected ".", but found the end'],
    [
      'ANNA is sad.\n  BORIS .',
      'line 2, column 9: expected an attribute such as "is" or "fears", but found "."',
    ],
    [
      'rule "A" if ?x is sad ?x is slow.',
      'line 1, column 23: expected "and", "or" or "then", but found "?x"',
    ],
    [
      '"Miss Kitty is sad.',
      'column 1: expected a name, a number or a ?variable, but found a quotation mark that is never closed',
    ],
    ['?who is sad.', 'column 1: expected a name in place of ?who'],
    ['switch off "No such".', 'column 12: there is no rule called "No such"'],
    [`ANNA is ${'('.repeat(99)}`, 'nested too deeply'],
    ['rule "Echo" if ?x is sad then ?x is sad.', 'the rule "Echo" loops'],
  ])('%s', ([knowledge, message]) => {
    expect(() => reply(knowledge, 'ANNA is sad')).toThrow(message)
  })

  test.for([
    [
      'ANNA counts 0. rule "For ever" if ANNA counts ?n then ANNA counts ?n + 1.',
      'loops without end',
    ],
    ['rule "For ever" if ?x counts more(?n) then ?x counts ?n.', 'loops without end'],
    [
      'ANNA counts a. rule "For ever" if ?x counts ?n then ?x counts two(?n, ?n).',
      'loops without end',
    ],
    [
      'rule "For ever" if ?x is onstage and not ?x counts 1 then ?x counts 1.',
      'loops: it depends on its own denial',
    ],
    [
      'rule "For ever" if ?x is onstage and ?n = ?x + 1 then ?x counts ?n.',
      'cannot be worked: ANNA is not a number',
    ],
  ])('a runaway rule is stopped and named: %s', ([knowledge, cause]) => {
    expect(() => reply(knowledge, 'ANNA counts ?what')).toThrow(
      `The rule "For ever" (knowledge, line 1) ${cause}`,
    )
  })

  test('rules that only prove each other are named beside the no', () => {
    const rules =
      'rule "Hen" if ?x has egg then ?x has hen. rule "Egg" if ?x has hen then ?x has egg.'
    expect(reply(rules, 'ANNA has hen')).toEqual({ answers: [], circular: ['Egg'] })
  })
})
