// Each row is a move typed in the drawing room, and where it must leave whoever makes it, or its refusal.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { apart, degrees } from '../geometry/angle'
import { bearing, distance } from '../geometry/point'
import { boundsOf, clearance, middleOf } from '../geometry/polygon'
import { gapToSegment } from '../geometry/segment'
import { sharesOf } from '../show/areas'
import { figuresAt, timeOfWord } from '../take/sample'
import { DRAWING_ROOM, takeAfter } from '../testing/drawing-room'

const ROWS = readFileSync(new URL('../testing/typed-moves.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((row) => row.split('\t'))
const [SET] = DRAWING_ROOM.sets
const called = (figures, name) => figures.find(({ who }) => who.toLowerCase().endsWith(name))

function outlineOf(name, figures) {
  const thing =
    called(figures, name) ?? [...SET.pieces, ...SET.doors].find((each) => each.name === name)
  return thing.outline ?? [thing.at]
}

const gapTo = (at, outline) =>
  outline.length > 1 ? clearance(at, outline) : distance(at, outline[0])
const wayOf = (side) => Math.atan2(/U/.test(side) - /D/.test(side), /L/.test(side) - /R/.test(side))

function isIn(area, at) {
  const [across, up] = sharesOf(at, boundsOf(SET.floor))
  const middle = { R: 0.17, RC: 0.36, C: 0.5, LC: 0.64, L: 0.83 }[area.replace(/^[UD]/, '')]
  const depth = { D: 0.17, U: 0.83 }[area[0]] ?? 0.5
  return Math.abs(across - middle) < 0.17 && Math.abs(up - depth) < 0.18
}

function holds(claim, { figure, was, figures, moves }) {
  const place = (name) => middleOf(outlineOf(name, figures))
  const CLAIMS = [
    [/^from (\w+)$/, (door) => !was && moves[0].door === `${door} door`],
    [/^off (\w+)$/, (door) => !figure && moves.at(-1).door === `${door} door`],
    [/^stays$/, () => distance(figure.at, was.at) < (was.seated ? 0.8 : 0.05)],
    [/^in (\w+)$/, (area) => isIn(area, figure.at)],
    [/^on (.+)$/, (piece) => gapTo(figure.at, outlineOf(piece, figures)) < 0.2],
    [/^by (.+)$/, (name) => gapTo(figure.at, outlineOf(name, figures)) < 1.3],
    [/^across (.+)$/, (x) => Math.abs(figure.at[0] - x) < 0.15],
    [/^(.+) m up$/, (z) => Math.abs(figure.z - z) < 0.01],
    [
      /^([\d.]+) m (towards |from )?(.+)$/,
      (metres, how, name) => {
        const way = how ? bearing(was.at, place(name)) + (how === 'from ') * Math.PI : wayOf(name)
        return (
          Math.abs(distance(was.at, figure.at) - metres) < 0.1 &&
          apart(bearing(was.at, figure.at), way) < degrees(37)
        )
      },
    ],
    [
      /^([UDLR]+) of (.+)$/,
      (side, name) =>
        gapTo(figure.at, outlineOf(name, figures)) < 1.3 &&
        apart(bearing(place(name), figure.at), wayOf(side)) < degrees(40),
    ],
    [
      /^between (.+) and (.+)$/,
      (one, other) => gapToSegment(figure.at, place(one), place(other)) < 0.6,
    ],
    [/^faces (.+)$/, (name) => apart(figure.facing, bearing(figure.at, place(name))) < degrees(20)],
    [
      /^back to (.+)$/,
      (name) => apart(figure.facing, bearing(figure.at, place(name))) > degrees(150),
    ],
    [/^(-?\d+)°$/, (angle) => apart(figure.facing, degrees(Number(angle))) < degrees(10)],
    [/^(\w+)$/, (posture) => figure.posture === posture],
  ]
  const [pattern, check] = CLAIMS.find(([each]) => each.test(claim))
  return check(...pattern.exec(claim).slice(1))
}

test.for(ROWS)('%s → %s', ([text, expected]) => {
  const make = () => takeAfter(DRAWING_ROOM, text, { word: 2 })
  if (expected.startsWith('refused: '))
    return expect(make).toThrow(expected.slice('refused: '.length))
  const take = make()
  const own = take.moves.filter(({ source, kind }) => source === 'director' && kind !== 'place')
  const figures = figuresAt(take, Math.max(...own.map(({ end }) => end)) + 0.7)
  expect(Math.abs(own[0].start - timeOfWord(take, 'l1', 2))).toBeLessThan(0.3)
  for (const [name, claims] of expected.split('; ').map((part) => part.split(': '))) {
    const moves = own.filter(({ who }) => called([{ who }], name))
    const [figure, was] = [called(figures, name), called(figuresAt(take, 0), name)]
    expect(
      claims.split(', ').filter((claim) => !holds(claim, { figure, was, figures, moves })),
    ).toEqual([])
    if (figure && !/seated|grounded|perched|kneeling|crouching|reclining|raised|lying/.test(claims))
      expect(figure.posture ?? 'standing').toBe('standing')
  }
})
