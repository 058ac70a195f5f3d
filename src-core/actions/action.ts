import type { Pose } from './pose'
import type { Posture } from './postures'

/** The things of one move, as they are written. */
export interface Names {
  /** Where it ends. */
  area?: string
  /** Whom or what it is aimed at. */
  target?: string
  /** Its target and the way that it lies, as "to the sofa" or "above Anna", or else its area. */
  place?: string
  isAway?: boolean
  /** For a turn that is measured from the house, such as "front". */
  position?: string
  /** Whether it is only a step or two, to nowhere in particular. */
  isSlight?: boolean
  whom?: string
  prop?: string
  seat?: string
  piece?: string
  door?: string
}

/** Parts of a phrase. Those that are absent are left out. */
type Phrase = (names: Names) => (string | false | undefined)[]

type Role = 'whom' | 'prop' | 'piece' | 'door'

/** Every place that a prop can be, as someone sees it. `set` is lying in view. */
export type PropPlace = 'hand' | 'another' | 'set' | 'pocket' | 'worn' | 'drawer' | 'wings'

export type DoorState = 'open' | 'shut' | 'locked' | 'unlocked' | 'curtained' | 'uncurtained'

/** Lengths are metres, for people of the usual height. */
interface Placement {
  /** How the doer stands to the other person, or else to the thing. `sideways` turns an ear: the other's, if there is one. */
  stands?: 'facing' | 'beside' | 'sideways'
  /** From the other's centre, where that is more than touching. */
  apart?: number
  /** From this near, nobody closes the gap. */
  within?: number
  /** Where on the piece or the door they settle. */
  on?: 'edge' | 'length' | 'top' | 'sill'
  /** The radius of clear floor that it takes. */
  floor?: number
  /** Where on the thing a hand goes, as a share of the doer's height. Otherwise its top, or its handle. */
  height?: number
  /** Whether it is done from a seat, if one is drawn up. */
  takesSeat?: boolean
}

/** What two people's feet do. They start and finish a body apart, so only here can they be closer. */
export interface Footwork {
  /** Metres between their centres. */
  gap?: number
  /** At even steps, starting and ending where they were: metres that both go the doer's way, and degrees that they wheel. */
  shift?: number[]
  wheel?: number[]
  /** Metres that the other is sent back, or raised. */
  recoil?: number
  lift?: number
}

/** How two travel as one, if both move on the same word. */
export interface Join {
  /** Where the other is, in degrees from straight ahead. */
  at: number
  gap?: number
  /** A share of the slower one's. */
  pace: number
  posture?: 'carried' | 'dragged'
  /** Where the words say that they go somewhere: how the other ends, if that is a seat. */
  toSeat?: 'cross' | 'sit' | 'recline'
}

/** All that Apprentice knows of one thing that people do on a stage. */
export interface Action {
  /** On the figure's menu. */
  title: string
  /** Whom and what it is done to, besides the doer. */
  roles?: Partial<Record<Role, 'needed' | 'optional'>>
  /** The kinds of piece or door that it is done to, where none is named. */
  among?: string[]
  /** Besides that its people are on stage, its doer is alive, and any hand that it uses is free. */
  needs?: {
    /** Where its prop must be. */
    prop?: PropPlace[]
    /** Whether the prop is first taken up, if it is lying in view. */
    fetches?: boolean
    other?: 'down' | 'up' | 'joined'
    /** `ajar` holds it open meanwhile, unless it is a window. */
    door?: 'unlocked' | 'ajar'
  }
  /** What it leaves changed. */
  effects?: {
    /** `opens` sets someone on stage before the scene does. */
    presence?: 'opens' | 'enters' | 'leaves'
    /** Where it does not end on a plain seat. */
    posture?: Posture
    prop?: PropPlace
    door?: DoorState
    life?: 'unconscious' | 'dead'
    join?: Join
    /** What the other then does. */
    response?: 'rise' | 'fall'
  }
  /** Whether it is done from where one is, in whatever posture, unless it is given a mark. */
  isOnTheSpot?: boolean
  /** Whether someone who is seated stays so, and slumps. */
  keepsSeat?: boolean
  placement?: Placement
  footwork?: Footwork
  /** How long it takes, after any walk. */
  seconds?: number
  /** For how long after that it is kept up, unless either moves. */
  lasts?: number
  /** Whether it also ends when the doer speaks. */
  endsOnSpeech?: boolean
  /** Whether the dialogue waits for it. */
  stopsTalk?: boolean
  pose?: Pose
  /** As a stage manager writes it. */
  notation: Phrase
  /** What follows the name, in a sentence. */
  words: Phrase
  /** The ways of saying it, as verbs.ts reads them. */
  verbs?: string[]
  /** How it is offered on the menu and to someone who is typing, if not as the first of those. */
  offered?: string
  /** What is typed for it, and the English that this stands for. */
  shorthand?: [string, string]
  /** Why the planner does it unasked, if it is usually the script's to give. */
  unwritten?: string
}
