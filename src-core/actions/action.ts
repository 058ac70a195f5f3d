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
  /** Whether it is only a step or two, to nowhere in particular. */
  isSlight?: boolean
  whom?: string
  prop?: string
  seat?: string
  door?: string
}

/** Parts of a phrase. Those that are absent are left out. */
type Phrase = (names: Names) => (string | false | undefined)[]

/** All that Apprentice knows of one thing that people do on a stage. */
export interface Action {
  /** What it leaves changed. */
  effects?: {
    /** `opens` sets someone on stage before the scene does. */
    presence?: 'opens' | 'enters' | 'leaves'
    /** Where it does not end on a seat. */
    posture?: Posture
    /** Where its prop goes. */
    prop?: 'hand' | 'receiver' | 'place'
  }
  /** Whether it is done from where one is, in whatever posture, unless it is given a mark. */
  isOnTheSpot?: boolean
  /** How long it takes, after any walk. */
  seconds?: number
  /** What the body does. */
  pose?: 'reach' | 'shake' | 'point' | 'bow'
  /** As a stage manager writes it. */
  notation: Phrase
  /** What follows the name, in a sentence. */
  words: Phrase
  /** What is typed for it, and the English that this stands for. */
  shorthand?: [string, string]
  /** Why the planner does it unasked, if it is usually the script's to give. */
  unwritten?: string
}
