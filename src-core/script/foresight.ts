import type { Direction } from './directions/parse-direction'

/** What the rest of a scene shows about who must be on stage now, as a reader sees by glancing ahead. */
export class Foresight {
  /** For each person, in order, the lines at which they speak on stage, or come or go by name. */
  private readonly appearances = new Map<string, { line: number; enters: boolean }[]>()
  /** The lines at which people come on who are not named. */
  private readonly crowds: number[] = []

  /** `speakers` and `directions` are those of each line. */
  constructor(speakers: string[][], directions: Direction[][]) {
    directions.forEach((each, line) => {
      const note = (who: string, enters: boolean) =>
        (this.appearances.get(who) ?? this.appearances.set(who, []).get(who)!).push({
          line,
          enters,
        })
      const entrances = each.flatMap(({ actions }) =>
        actions.filter(({ act }) => act === 'enter' || act === 'return'),
      )
      const isUnnamed = entrances.some(({ subject }) => subject.names.length === 0)
      if (!each.some(({ offstage }) => offstage))
        for (const who of speakers[line]!) note(who, false)
      for (const { subject, company } of entrances)
        for (const who of [subject, ...company].flatMap(({ names }) => names)) note(who, true)
      for (const { act, subject } of each.flatMap(({ actions }) => actions))
        if (act === 'exit') for (const who of subject.names) note(who, false)
      if (isUnnamed || entrances.some(({ hasFollowers }) => hasFollowers)) this.crowds.push(line)
    })
  }

  private next(who: string, after: number) {
    return this.appearances.get(who)?.find(({ line }) => line > after)
  }

  /** Whether they speak again with no entrance in between that could be theirs. */
  isNeeded(who: string, after: number): boolean {
    const next = this.next(who, after)
    return !!next && !next.enters && !this.crowds.some((line) => after < line && line <= next.line)
  }

  speaksNext(who: string, after: number): boolean {
    const next = this.next(who, after)
    return next?.line === after + 1 && !next.enters
  }

  entersLater(who: string, after: number): boolean {
    return !!this.next(who, after)?.enters
  }

  /** Whether the scene has nothing more for them, short of a new entrance. */
  isDone(who: string, after: number): boolean {
    return this.next(who, after)?.enters !== false
  }
}
