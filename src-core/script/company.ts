import type { Party } from './directions/clauses'
import { type Gender, genderOf } from './directions/gender'

/** Who is on stage as a scene is read, and who was last spoken of: what a pronoun needs. */
export class Company {
  readonly onstage = new Set<string>()
  readonly dead = new Set<string>()
  /** Most recent first. */
  private recent: string[] = []
  private lastGroup: string[] = []

  constructor(private readonly genders: Map<string, Gender>) {}

  mention(names: string[]) {
    this.recent = [...names, ...this.recent.filter((name) => !names.includes(name))]
    if (names.length > 1) this.lastGroup = names
  }

  /** The living on stage, those most in mind first. */
  get present(): string[] {
    return [...new Set([...this.recent, ...this.onstage])].filter(
      (name) => this.onstage.has(name) && !this.dead.has(name),
    )
  }

  /** Whether nothing speaks against calling someone by a pronoun. */
  fits(name: string, pronoun: string): boolean {
    const gender = this.genders.get(name) ?? genderOf(name)
    return !gender || !(gender === 'he' ? /^(she|her)$/ : /^(he|him)$/).test(pronoun)
  }

  /** The people whom a party stands for. `apart` are those it cannot be, such as a verb's own subject, and `barred` any more. */
  resolve({ names, pronoun }: Party, apart: string[] = [], barred: string[] = []): string[] {
    if (!pronoun || pronoun === 'nobody') return names
    const others = [...apart, ...barred, ...names]
    const present = this.present.filter((name) => !others.includes(name))
    if (/^(all|everyone|everybody)$/.test(pronoun)) return [...names, ...present]
    if (/^(others|rest)$/.test(pronoun)) return [...names, ...present.slice(1)]
    if (/^(they|them|both)$/.test(pronoun)) {
      const group = this.lastGroup.filter((name) => present.includes(name))
      const isFresh = group.length > 1 && group.includes(present[0]!)
      return [...names, ...(isFresh ? group : present.slice(0, 2))]
    }
    const candidates =
      apart.length > 0
        ? present
        : [...new Set([...this.recent.slice(0, 1), ...present])].filter(
            (name) => !others.includes(name),
          )
    const match = candidates.find((name) => this.fits(name, pronoun)) ?? candidates[0]
    return match ? [...names, match] : names
  }
}
