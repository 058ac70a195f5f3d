/** Someone in a play, with every other label that the script gives them. */
export interface Part {
  name: string
  aliases: string[]
}

/** What two printings of one label share. */
export const labelKey = (name: string) => name.toUpperCase().replace(/[^\p{L}\p{M}\p{N}]/gu, '')

export const partCalled = <T extends Part>(cast: T[], label: string) =>
  cast.find(({ name }) => name === label) ??
  cast.find(({ name, aliases }) =>
    [name, ...aliases].some((each) => labelKey(each) === labelKey(label)),
  )

const EVERYONE =
  /^(ALL|BOTH|OMNES|EVERYONE|EVERYBODY|TOGETHER|MEN|WOMEN|GIRLS|BOYS|(THE )?OTHERS|(ALL|BOTH) .+|THE (TWO|THREE|FOUR)|ALLE|BEIDE|TOUS|TOUTES|TODOS|TODAS|TUTTI|ВСЕ|ОБА|众人|眾人|全員)$/i

/** The names in a label such as "A and B"; none for "ALL"; undefined for one person's label. */
export function jointNames(label: string): string[] | undefined {
  if (EVERYONE.test(label)) return []
  const names = label.split(/\s*(?:,? (?:and|und|et|e|y|и) |, |[/&+、])\s*/i).filter(Boolean)
  return names.length > 1 ? names : undefined
}
