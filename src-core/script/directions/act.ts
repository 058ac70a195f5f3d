/** What a clause can ask of someone. */
export type Act =
  | 'enter'
  | 'exit'
  | 'cross'
  | 'sit'
  | 'rise'
  | 'kneel'
  | 'lie'
  | 'die'
  | 'turn'
  | 'bow'
  | 'point'
  | 'shake'
  | 'hide'
  | 'overhear'
  | 'notice'
  | 'seek'
  | 'meet'
  | 'follow'
  /** An entrance for someone who is off, and otherwise a cross. */
  | 'return'
  /** An exit, unless they have more to say: "retires", "goes to her room". */
  | 'withdraw'
  /** "Runs into the room" may be either way: in for someone who is off, and otherwise a withdrawal. */
  | 'pass'
  /** Shown to be on stage, perhaps somewhere in particular. */
  | 'be'
  /** A move that is called off: "does not leave". */
  | 'stay'
