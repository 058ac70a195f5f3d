import { describe, expect, test } from 'vitest'
import { playersIn } from '../body/company'
import { distance } from '../geometry/point'
import { clearance } from '../geometry/polygon'
import { direct } from '../planner/direct'
import { composeShow } from '../planner/pipeline'
import { doorsAt } from '../route/door-swings'
import { moveInWords } from '../show/notation'
import { mishapsIn } from '../testing/mishaps'
import { hasShared, sharedTool } from '../testing/shared'
import { figureOf, prepared } from '../testing/shows'
import { ACTIONS, KINDS } from './catalogue'
import { parlour, played } from './testing/parlour'
import { missesIn, roomIn } from './testing/touching'

const { checkTake } = hasShared ? await sharedTool('check-take') : {}

const is =
  (posture, who = 'ANNA') =>
  (take) =>
    expect(figureOf(take, who).posture ?? 'standing').toBe(posture)
const by =
  (name, ...people) =>
  (take) => {
    const { outline } = take.set.pieces.find((piece) => piece.name === name)
    for (const who of people) expect(clearance(figureOf(take, who).at, outline)).toBeLessThan(1.2)
  }
const gone =
  (...people) =>
  (take) =>
    expect(people.map((who) => figureOf(take, who))).toEqual(people.map(() => undefined))
const prop = (name, holder, kept) => (take) => {
  const last = take.props.find((each) => each.name === name).spells.at(-1)
  expect([last.holder, last.kept]).toEqual([holder, kept])
}
const door = (name, how, atFirst, atLast) => (take) =>
  expect(
    [0, take.duration].map(
      (time) => doorsAt(take, time).find((each) => each.door.name === name)[how],
    ),
  ).toEqual([atFirst, atLast])
const sentBack = (take) =>
  expect(distance(figureOf(take, 'BORIS').at, [0.8, 1.6])).toBeGreaterThan(0.35)

/** For each action: directions that end in it, its notation, and what is so afterwards. */
const TABLE = {
  place: [['CLARA\n(standing)\nI have been here all along.'], /^At /, is('standing', 'CLARA')],
  cross: ['Anna crosses to the piano.', 'X to piano', by('piano', 'ANNA')],
  enter: ['Clara enters from the study.', /^Ent study, X /, is('standing', 'CLARA')],
  exit: ['Anna goes out into the hall.', 'Ex hall', gone('ANNA')],
  sit: ['Anna sits on the sofa.', 'Sit sofa', is('seated')],
  rise: [['Anna sits on the sofa.', 'Anna rises.'], 'Rise', is('standing')],
  kneel: ['Anna kneels.', 'Kneel', is('kneeling')],
  lie: ['Anna lies down.', 'Lie', is('lying')],
  turn: ['Anna turns her back on Boris.', 'Turn from Boris'],
  bow: ['Anna bows.', 'Bow'],
  point: ['Anna points at Boris.', 'Point at Boris'],
  shake: ['They shake hands.', 'Shake hands, Boris'],
  embrace: ['Anna embraces Boris.', 'Embrace Boris'],
  kiss: ['Anna kisses Boris.', 'Kiss Boris'],
  'kiss hand': ['Boris kisses her hand.', 'Kiss Anna’s hand'],
  comfort: ['Anna lays her hand on his shoulder.', 'Hand on Boris’s shoulder'],
  'kneel to': ['Anna throws herself at his feet.', 'Kneel to Boris', is('kneeling')],
  whisper: ['Anna whispers in Boris’s ear.', 'Whisper to Boris'],
  'take hand': ['Anna takes his hand.', 'Take Boris’s hand'],
  'take arm': [
    'Anna takes his arm. They go to the piano.',
    'Take Boris’s arm',
    by('piano', 'ANNA', 'BORIS'),
  ],
  hold: ['Anna seizes him.', 'Hold Boris'],
  release: ['Anna holds Boris, then lets him go.', 'Let go of Boris'],
  lead: ['Anna leads him to the piano.', 'Lead Boris', by('piano', 'ANNA', 'BORIS')],
  help: ['Anna helps him to the sofa.', 'Support Boris', is('seated', 'BORIS')],
  raise: [
    ['Boris sits on the sofa.', 'Anna helps him up.'],
    'Help Boris up',
    is('standing', 'BORIS'),
  ],
  lift: ['Anna lifts Boris.', 'Lift Boris', is('standing', 'BORIS')],
  carry: ['Anna carries him off.', 'Pick up Boris', gone('ANNA', 'BORIS')],
  drag: ['Anna drags him out.', 'Drag Boris', gone('ANNA', 'BORIS')],
  push: ['Anna pushes him away.', 'Push Boris', sentBack],
  slap: ['Anna slaps Boris.', 'Slap Boris'],
  strike: ['Anna hits him.', 'Strike Boris', sentBack],
  fell: ['Anna knocks him down.', 'Knock Boris down', is('lying', 'BORIS')],
  stab: ['Anna stabs Boris.', 'Stab Boris'],
  struggle: ['They struggle.', 'Struggle with Boris'],
  fight: ['They fight.', 'Fight Boris'],
  dance: ['They dance.', 'Dance with Boris'],
  fall: ['Anna falls.', 'Fall', is('lying')],
  faint: ['Anna faints.', 'Faint', is('lying')],
  die: [['Anna sits on the chair.', 'She dies.'], 'Die', is('seated')],
  crouch: ['Anna crouches.', 'Crouch', is('crouching')],
  lean: ['Anna leans on the desk.', 'Lean on desk', by('desk', 'ANNA')],
  perch: ['Anna sits on the arm of the sofa.', 'Perch on sofa', is('perched')],
  recline: ['Anna lies on the sofa.', 'Lie on sofa', is('reclining')],
  mount: ['Anna stands on the chair.', 'Stand on chair', is('raised')],
  sleep: [['Anna lies on the sofa.', 'Anna falls asleep.'], 'Sleep', is('reclining')],
  'look out': [
    'Anna goes to the window and looks out.',
    'Look out, window',
    door('window', 'open', 0, 0),
  ],
  listen: ['Anna listens at the hall door.', 'Listen at hall door'],
  doorway: [
    'Anna stands in the doorway.',
    'Stand in doorway, hall door',
    door('hall door', 'open', 0, 1),
  ],
  open: [
    'Anna goes to the hall door and opens it.',
    'Open hall door',
    door('hall door', 'open', 0, 1),
  ],
  shut: ['Anna shuts the study door.', 'Shut study door', door('study door', 'open', 1, 0)],
  lock: ['Anna locks the hall door.', 'Lock hall door', door('hall door', 'open', 0, 0)],
  unlock: ['Anna locks the hall door, then unlocks it.', 'Unlock hall door'],
  knock: ['Anna knocks at the study door.', 'Knock at study door'],
  'close curtains': [
    'Anna draws the curtains.',
    'Close curtains, window',
    door('window', 'curtained', 0, 1),
  ],
  'open curtains': [
    'Anna draws the curtains aside.',
    'Open curtains, window',
    door('window', 'curtained', 1, 0),
  ],
  ring: ['Anna rings the bell.', 'Ring bell', by('fireplace', 'ANNA')],
  shift: ['Anna drags the chair over to the fireplace.', 'Move chair to fireplace'],
  play: ['Anna plays the piano.', 'Play piano', by('piano', 'ANNA')],
  take: ['Anna picks up the letter and reads it.', 'Take letter', prop('letter', 'ANNA')],
  give: [
    'Anna produces the watch and hands it to Boris.',
    'Give watch to Boris',
    prop('watch', 'BORIS'),
  ],
  put: ['Anna produces the watch and puts it on the desk.', 'Put down watch', prop('watch')],
  write: ['Anna writes.', 'Write'],
  read: ['Anna reads the letter.', 'Read letter', prop('letter', 'ANNA')],
  pour: ['Anna pours from the glass.', 'Pour from glass'],
  drink: ['Anna drains the glass.', 'Drink from glass', prop('glass', 'ANNA')],
  wear: ['Anna puts on her hat.', 'Put on hat', prop('hat', 'ANNA', 'worn')],
  doff: ['Anna puts on the hat, then takes it off.', 'Take off hat', prop('hat', 'ANNA')],
  pocket: [
    'Anna slips the letter into her pocket.',
    'Pocket letter',
    prop('letter', 'ANNA', 'pocket'),
  ],
  produce: [
    'Anna takes a watch out of her pocket.',
    'Take watch from pocket',
    prop('watch', 'ANNA'),
  ],
  stow: [
    'Anna puts the letter in the drawer.',
    'Put letter in desk drawer',
    prop('letter', undefined, 'drawer'),
  ],
  unstow: [
    'Anna takes the will from the drawer.',
    'Take will from desk drawer',
    prop('will', 'ANNA'),
  ],
  bring: ['Clara brings on the tray.', /^Ent \w+ with tray/, prop('tray', 'CLARA')],
  remove: ['Anna carries off the glass.', /^Ex \w+ with glass/, prop('glass', undefined, 'wings')],
}

const HEIGHTS = [
  [1.65, 1.8],
  [1.2, 2],
  [2, 1.2],
  [1.2, 1.2],
  [2, 2],
]
const CRAFT = /^(masked|upstaged|back|row|crossed)$/

test('the table has every action', () =>
  expect(Object.keys(TABLE).sort()).toEqual(KINDS.toSorted()))

describe.for(Object.entries(TABLE))('%s', ([kind, [directions, notation, afterwards]]) => {
  test('goes from English to a move, a take and its notation, with no fault', () => {
    const { take, whole } = played(directions)
    const move = take.moves.findLast((each) => each.kind === kind)
    expect(move.notation).toMatch(notation.test ? notation : new RegExp(`^${notation}$`))
    expect(take.notes.filter((note) => !CRAFT.test(note.kind))).toEqual([])
    expect([...mishapsIn(take), ...(checkTake?.(whole).faults ?? [])]).toEqual([])
    afterwards?.(take)
    if (!ACTIONS[kind].roles?.whom || kind === 'release') return
    const { contacts } = take.appearances.find(({ who }) => who === move.who)
    expect(contacts).toContainEqual(expect.objectContaining({ with: move.partner }))
  })

  if (ACTIONS[kind].pose)
    test('is posed with hands on their targets and torsos apart, whatever the heights', () => {
      for (const heights of HEIGHTS) {
        const { take, players } = played(directions, { heights })
        const moves = take.moves.filter((each) => [each.kind, each.posedAs].includes(kind))
        for (const move of moves) {
          for (const { target, metres } of missesIn(move, players))
            expect(metres, `${heights}: ${target}`).toBeLessThan(0.05)
          const around = { start: move.posed.start - 1, end: move.posed.end + 1 }
          if (move.partner) expect(roomIn(around, players), `${heights}`).toBeGreaterThan(0.95)
        }
        const [{ who, posed }] = moves
        const idle = playersIn(
          { ...take, moves: [] },
          players.map(({ character }) => character),
        )
        const poseOf = (among) =>
          among.find(({ character }) => character.name === who).poseAt(posed.start + 0.1)
        expect(poseOf(players)).not.toEqual(poseOf(idle))
      }
    })

  if (ACTIONS[kind].verbs && !ACTIONS[kind].effects?.join?.toSeat)
    test('can be typed as the window words it', () => {
      const show = composeShow(parlour(directions))
      const [scene] = show.scenes
      const at = scene.moves.findLastIndex((each) => each.kind === kind)
      const move = scene.moves[at]
      const before = scene.moves
        .slice(0, at)
        .map((each) => ({ ...each, line: scene.lines[0].id, source: 'director' }))
      const typed = { text: moveInWords(move, show.sets[0]), line: move.line, word: 0 }
      const { added } = direct(prepared({ ...show, scenes: [{ ...scene, moves: before }] }), typed)
      const { who, receiver, prop, seat } = move
      expect(added.findLast((each) => each.kind === kind)).toMatchObject(
        JSON.parse(JSON.stringify({ who, receiver, prop, seat })),
      )
    })
})

test.for([
  [['Boris sits on the sofa.', 'Anna kisses him.']],
  [['Anna and Boris sit on the sofa.', 'Anna embraces Boris.']],
  [['Boris faints.', 'Anna kisses him.']],
  [['Boris faints.', 'Anna carries him to the sofa.']],
  [['Boris dies.', 'Anna drags him off.']],
])('hands reach someone who is seated or lying: %j', ([directions]) => {
  for (const heights of HEIGHTS) {
    const { take, players } = played(directions, { heights })
    const misses = take.moves
      .filter(({ partner }) => partner)
      .flatMap((move) => missesIn(move, players))
    expect(misses.length).toBeGreaterThan(1)
    expect(Math.max(...misses.map(({ metres }) => metres)), `${heights}`).toBeLessThan(0.05)
    expect(mishapsIn(take)).toEqual([])
  }
})
