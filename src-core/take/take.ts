import type { MoveKind } from '../actions/catalogue'
import type { Posture } from '../actions/postures'
import type { Point } from '../geometry/point'
import type { Move } from '../show/move'
import type { Count, Excerpt, Tick } from '../show/music'
import type { Prop, StageSet } from '../show/set'
import type { Placement, ShotSize } from '../show/shot'

/** Seconds, metres and radians. `eye` is a height above z = 0. */
export type Key = [time: number, x: number, y: number, z: number, facing: number, eye: number]

export interface Span {
  start: number
  end: number
}

/** Using a piece or touching a person, from the last step towards it to the first away. */
export interface Contact extends Span {
  with: string
}

/** The time taken to go into a posture, which is then kept until the next. */
export interface PostureChange extends Span {
  posture: Posture
  /** The height of the seat, or of whatever else bears them. */
  level?: number
  /** The way that their seat faces. */
  facing?: number
}

export interface Ride extends Span {
  on: string
}

/** One stay on stage. */
export interface Appearance {
  who: string
  keys: Key[]
  contacts: Contact[]
  /** While scenery carries them. */
  rides?: Ride[]
  /** They stand until the first. */
  postures?: PostureChange[]
}

export interface SpokenLine extends Span {
  id: string
  speaker: string
  /** Who says a joint speech. */
  speakers?: string[]
  text: string
  offstage: boolean
  /** How it is said, unless aloud. */
  manner?: 'aside' | 'whisper'
  /** Whom the director wants watched instead. */
  focus?: string
  /** Silences within it, each before the word with that index. */
  pauses?: { word: number; seconds: number }[]
  /** When each word starts, where music or a read-through has fixed that. */
  words?: number[]
}

export interface TimedMove extends Span {
  /** The stored move's id. A step aside has that of the move which it makes way for, with a suffix. */
  id: string
  /** As the prompt book counts, from 1. Opening positions have 0. */
  number: number
  who: string
  kind: MoveKind
  source: Move['source']
  line: string
  word: number
  /** It is then listed on the word at which that falls. */
  count?: Count
  notation: string
  gait: string
  why: string
  path: Point[]
  /** When the action's pose is held, which may be long after the move is over. */
  posed?: Span
  /** For a walk with someone: the action that joined them, whose pose it has. */
  posedAs?: MoveKind
  /** The point that it is aimed at, how high that is, and whoever else has a hand in it. */
  towards?: Point
  height?: number
  partner?: string
  door?: string
  formation?: Move['formation']
  /** For stage business: the goals that it serves, in words, the nearest first. */
  goals?: string[]
}

/** What would mend a note: a move to add, or to put in the place of the one with its id. */
export interface Fix {
  label: string
  move: Move
}

export interface Note extends Span {
  kind: string
  who: string
  text: string
  /** The id of the move at fault. */
  move?: string
  /** The seats that suffer, as `houseSeats` numbers them. */
  seats?: number[]
  /** The other person, the piece or the bank of seats that is concerned. */
  by?: string
  /** The moment at which the seats were counted. */
  worst?: number
  fix?: Fix
  /** Tells it from the scene's other notes, and outlasts a change of timing. */
  key?: string
  /** Whether the director has chosen to live with it. */
  isAccepted?: boolean
}

/** A hand prop: from each `start`, with a `holder` or else `at` a point, and in view unless it is `kept` somewhere. */
export interface PropTrack {
  name: string
  spells: { start: number; at: Point; holder?: string; kept?: Prop['kept'] }[]
}

/** Where one character knows another to be. Each key is a time, then the least and most of x and of y. */
export interface Belief {
  who: string
  about: string
  keys: number[][]
}

/** A time, where the camera is, what it looks at, and its whole vertical angle of view. */
export type CameraKey = [number, number, number, number, number, number, number, number]

export interface Shot extends Span {
  /** By tens, in order: 010, 020. */
  name: string
  title?: string
  /** The stored shot's, where it is the director's own. */
  id?: string
  kind: Placement
  size?: ShotSize
  /** The idiom that asked for it. */
  why?: string
  aspect: number
  /** The one who is looked at comes first. */
  subjects: string[]
  keys: CameraKey[]
}

export const SHAPES = [
  'person',
  'bird',
  'fish',
  'jellyfish',
  'shark',
  'merman',
  'car',
  'boat',
  'rock',
] as const
/** Those that fly or swim, and those of them that do it by their muscles. */
export const SWIMMERS: Shape[] = ['shark', 'merman']
export const FLIERS: Shape[] = ['bird', 'fish', 'jellyfish', ...SWIMMERS]
export type Shape = (typeof SHAPES)[number]

/** What several members of an ensemble look like. `picture` is for the plan, and `shape` for three dimensions. */
export interface Look {
  shape: Shape
  picture: Shape
  colour: string
  radius: number
  height: number
}

/** One of an ensemble, through its one stay. */
export interface Member {
  name: string
  kind: string
  /** Its index among the looks. */
  look: number
  topSpeed: number
  /** None for one that the director has taken over, whose track is a character's. */
  keys: Key[]
  /** From each time, a sail's angle from the centre line. */
  trim?: Point[]
  /** When it dies, and lives again. */
  deaths?: number[]
  /** For a swimmer, at each instant: the time, and then its spine's points from its centre, in lengths. */
  spine?: number[][]
}

export interface Region {
  name: string
  outline: Point[]
  /** Of travel. */
  directions: number[]
  colour?: string
}

/** `from` is the direction that it comes from. */
export interface WindKey {
  time: number
  from: number
  speed: number
}

/** All those who move by rules. */
export interface Ensemble {
  looks: Look[]
  members: Member[]
  regions: Region[]
  wind: WindKey[]
  /** Characters who are only the centre of a flock, and have no body. */
  centres: string[]
  notes: Note[]
}

/** A number as it is played, from the head of a line. */
export interface PlayedMusic extends Span {
  line: string
  title: string
  ticks: Tick[]
}

/** While some of a recording is heard. */
export interface Sound extends Span, Excerpt {}

/** A scene's moves made exact. */
export interface SceneTake {
  id: string
  title: string
  duration: number
  set: StageSet
  /** `sight` is in metres, and `fastest` in metres a second. */
  cast: {
    name: string
    radius: number
    sight: number
    fastest: number
    kind?: string
    topSpeed?: number
  }[]
  lines: SpokenLine[]
  /** When each line of the script is reached, directions included. */
  cues: { line: string; start: number }[]
  appearances: Appearance[]
  moves: TimedMove[]
  props: PropTrack[]
  music?: PlayedMusic[]
  sounds?: Sound[]
  notes: Note[]
  /** Worked out apart from the rest, and only when it is wanted. */
  ensemble?: Ensemble
  beliefs?: Belief[]
  shots?: Shot[]
}

export interface Take {
  format: 'apprentice-take/1'
  title: string
  scenes: SceneTake[]
}

export const speakersOf = (line: SpokenLine) => line.speakers ?? [line.speaker]
