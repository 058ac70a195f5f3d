import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { isBadInput } from '../../show/bad-input'
import { mazeProgram } from '../../testing/mazes'
import { runs } from '../../testing/random-shows'
import { hasShared, NEEDS_SHARED, sharedText } from '../../testing/shared'
import { plansOf } from './run'
import { CML_KEYWORDS } from './syntax'

const all = (text) =>
  plansOf(text, 'plan', { all: true, budget: 200_000 }).plans.map((plan) => plan.join(' '))
const counting = (text) =>
  all(`import simple; fluent fl_counter; ${text}`).map((plan) => plan.replaceAll('act_', ''))
const LOW = 'fl_counter(N) && N < 2'

describe('the constructs of appendix E', () => {
  test.for([
    ['nothing', ';', ['']],
    ['a sequence', 'act_set(0); act_inc();', ['set(0) inc']],
    ['an impossible action', 'act_inc(); act_inc(); act_inc(); act_inc();', []],
    ['a test', `test(${LOW});`, ['']],
    ['if', `if (${LOW}) { act_set(0); act_inc(); }`, ['set(0) inc']],
    ['else', `act_set(2); if (${LOW}) act_inc(); else act_set(0);`, ['set(2) set(0)']],
    ['an if that fails within', `if (${LOW}) test(false); else act_inc();`, []],
    ['star', 'star act_inc();', ['', 'inc', 'inc inc', 'inc inc inc']],
    ['while by star', `star { test(${LOW}); act_inc(); } test(!(${LOW}));`, ['inc inc']],
    ['while', `while (${LOW}) act_inc();`, ['inc inc']],
    ['choose', 'choose act_inc(); or act_set(2); or ;', ['inc', 'set(2)', '']],
    ['a pick bound late', 'pick (V) act_set(V); test(V == 1 || V == 2);', ['set(1)', 'set(2)']],
    [
      'an effect that waits',
      'pick (V) act_set(V); test(V == 3 || V == 2); act_inc();',
      ['set(2) inc'],
    ],
    [
      'a pick that ends with its block',
      '{ pick (V) test(V == 1); } test(V == 2); act_set(V);',
      ['set(V)'],
    ],
    [
      'a fresh pick each round',
      `while (${LOW}) pick (V) { test(fl_counter(W) && V is W + 1); act_set(V); }`,
      ['set(1) set(2)'],
    ],
    [
      'recursion',
      'void raise(N) { if (N > 0) { act_inc(); pick (M) { test(M is N - 1); raise(M); } } } raise(2);',
      ['inc inc'],
    ],
    ['main', 'void main() { act_inc(); }', ['inc']],
    ['main with no void', 'main() { /* once */ act_inc(); }', ['inc']],
    [
      'where',
      'initially top(N) where N = 1 || N = 2; pick (N) test(top(N)); act_set(N);',
      ['set(1)', 'set(2)'],
    ],
  ])('%s', ([, text, plans]) => expect(counting(text)).toEqual(plans))
})

test('the example in the design gives its two plans', ({ skip }) => {
  skip(!hasShared, NEEDS_SHARED)
  const [example] = /^ {4}initially at[^]*?lift\(lamp\)$/m.exec(sharedText('design/languages.md'))
  expect(all(example)).toEqual(['walk(table) lift(tray)', 'walk(dresser) lift(lamp)'])
})

test('reading a fluent can bind the action that set it', () => {
  expect(
    all(
      'fluent in(Room) { occurrence enter(R) results in Room = R; } action enter(R); pick (R) enter(R); test(in(hall));',
    ),
  ).toEqual(['enter(hall)'])
})

test('an occurrence that names the fluent’s own argument leaves its other facts alone', () => {
  const lamps = `initially lit(hall); action on(L); action off(L) possible when lit(L);
    fluent lit(L) { occurrence on(L) results in true; occurrence off(L) results in false; }`
  expect(
    all(`${lamps} on(den); on(attic); off(den); pick (L) off(L);`).map((plan) =>
      plan.split(' ').at(-1),
    ),
  ).toEqual(['off(attic)', 'off(hall)'])
})

test('defined fluents, least, all and possible', () => {
  const sizes =
    'initially size(a, 3); initially size(b, 1); defined small(T) when size(T, S) && S < 2; action take(T) possible when small(T);'
  expect(
    all(
      `${sizes} pick (T) test(least(S, size(T, S)) && all(N, size(N, _), [a, b]) && !possible(take(a))); take(T);`,
    ),
  ).toEqual(['take(b)'])
})

const OVEN = `
  initially heat(20); fluent heat(H) { occurrence warm() results in H is Was + 2 when heat(Was); }
  action tick(); action feel(); exogenous warm() after tick() when heat(H) && H < 22;
  uncertain heat { drifts 2 on tick(); sensed within 0.5 by feel(); }`

test('the world acts after a tick, sensing narrows what is known, and time widens it', () => {
  expect(all(`${OVEN} tick(); tick();`)).toEqual(['tick warm tick'])
  expect(
    all(`${OVEN} while (!knows_whether(heat > 25)) feel(); test(knows_within(heat, 1));`),
  ).toEqual(['feel'])
  expect(
    all(`${OVEN} feel(); while (knows(heat < 24)) tick(); test(heat_bounds(15.5, 24.5));`),
  ).toEqual(['feel tick warm tick'])
})

test('subdivision settles what one evaluation cannot', () => {
  expect(all(`${OVEN} feel(); test(knows(heat - heat < 0.2));`)).toEqual(['feel'])
})

test('two lines solve a maze', () => {
  const [plan] = plansOf(mazeProgram(30, 1), 'maze').plans
  const count = (way) => plan.filter((action) => action === `move(${way})`).length
  expect([count('north') - count('south'), count('east') - count('west')]).toEqual([29, 29])
})

test.for([
  [
    'act_inc();\nact_set(3); act_inc();',
    'line 3, column 13: act_inc is not possible after act_inc act_set(3)',
  ],
  [
    'choose test(1 > 2); or { act_inc(); test(fl_counter(5)); }',
    'column 42: the test fl_counter(5) fails after act_inc',
  ],
])('%j has no plan, and says what failed furthest along', ([text, cause]) => {
  expect(plansOf(`import simple;\n${text}`, 'plan').failure).toContain(cause)
})

test.for([
  [
    'action a()\na();',
    'plan, line 2, column 1: expected "senses", "possible" or ";", but found "a"',
  ],
  ['\n  jump();', 'line 2, column 3: there is no action or procedure called jump'],
  ['import simple; act_set();', 'act_set takes 1 argument, and is given 0'],
  ['import sea;', 'there is no library called sea'],
  ['test(X < 1);', 'column 6: in X < 1, X has no value yet'],
  ['test(X is 1 / 0);', '1 / 0 has no value'],
  ['void f() { f(); } f();', 'column 12: in f(), it calls itself without end'],
  ['action a(); while (true) a();', 'its budget ran out'],
  ['action a(); star a();', 'its budget ran out'],
  ['defined p() when !p(); test(p());', 'it is nested without end'],
  ['void f(X) { f(g(X, X)); } f(a);', 'a term has grown past'],
  [`test(${'('.repeat(99)}`, 'nested too deeply'],
])('%j is refused', ([text, cause]) => expect(() => all(text)).toThrow(cause))

test('no jumble of words is anything but run or refused', async () => {
  const word = fc.constantFrom(
    ...CML_KEYWORDS,
    ...'( ) ( ) { } ; ; ; , X Y 1 a == < + ! && [ ] | act_inc() act_set(X) fl_counter(X) knows least'.split(
      ' ',
    ),
  )
  const piece = fc.oneof(
    word,
    fc.constantFrom(
      'pick (X)',
      'test(X == 1);',
      'act_set(X);',
      'if (fl_counter(X))',
      'star',
      'act_inc();',
    ),
  )
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (words) => {
      try {
        plansOf(`import simple; ${words.join(' ')}`, 'plan', { all: true, budget: 2000 })
      } catch (error) {
        expect(isBadInput(error), error.stack).toBe(true)
      }
    }),
    runs(1000),
  )
})
