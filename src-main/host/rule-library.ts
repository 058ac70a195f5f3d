import { existsSync, readFileSync } from 'node:fs'
import { rulesIn, withRule } from '#core/knowledge/rewriting'
import { BadInput } from '#core/show/bad-input'
import type { Show } from '#core/show/show'
import { withFile, writeWhole } from '../store/files'

/** The director's own rules. A show takes copies, so it is blocked the same wherever it is opened. */
export class RuleLibrary {
  constructor(private readonly path: string) {}

  get text(): string {
    return withFile(this.path, () => {
      const text = existsSync(this.path) ? readFileSync(this.path, 'utf8') : ''
      rulesIn(text)
      return text
    })
  }

  put(name: string, rule: string | undefined): string {
    if (
      rule !== undefined &&
      rulesIn(rule)
        .map((each) => each.name)
        .join('\n') !== name
    )
      throw new BadInput(`That is not one rule called "${name}".`)
    const text = withRule(this.text, name, rule)
    writeWhole(this.path, text)
    return text
  }

  /** A show's own rule stands where the library has one of the same name. */
  taught(show: Show): Show {
    const known = new Set(rulesIn(show.knowledge).map(({ name }) => name.toLowerCase()))
    const fresh = rulesIn(this.text).filter(({ name }) => !known.has(name.toLowerCase()))
    return {
      ...show,
      knowledge: fresh.reduce((text, rule) => withRule(text, rule.name, rule.text), show.knowledge),
    }
  }
}
