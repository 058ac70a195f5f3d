import type { Token } from './directions/tokens'

/** Where prose puts something. */
export interface Place {
  row?: 'U' | 'D'
  hand?: 'L' | 'R' | 'C'
  /** On the back wall, and not at the far end of a side one. */
  isAtBack?: boolean
  near?: string
}

export function placeIn(tokens: Token[]): Place {
  const place: Place = {}
  tokens.forEach((token, at) => {
    const [before, after] = [tokens[at - 1]?.word ?? '', tokens[at + 1]?.word ?? '']
    if (token.type === 'area') Object.assign(place, placeOfArea(token.area))
    else if (after === 'of' && !/^(room|stage|cabin)$/.test(tokens[at + 3]?.word ?? '')) return
    else if (
      /^(back|rear)$/.test(token.word) &&
      /^(at|the|in|on)$/.test(before) &&
      after !== 'room'
    )
      Object.assign(place, { row: 'U', isAtBack: true })
    else if (/^(upper|far|farther)$/.test(token.word) && after !== 'forward') place.row = 'U'
    else if (token.word === 'back' && /^f[ua]rther$/.test(before)) place.row = 'U'
    else if (/^(forward|footlights|foreground)$/.test(token.word)) place.row = 'D'
    else if (token.word === 'front' && /^(in|)$/.test(before) && after === '') place.row = 'D'
    else if (token.word === 'middle' && before === 'the') place.hand = 'C'
  })
  return place
}

function placeOfArea(area: string): Place {
  const [row, hand] = [/[UD]/.exec(area)?.[0], (/[RL]/.exec(area) ?? /C/.exec(area))?.[0]]
  return { ...(row && { row }), ...(hand && { hand }) } as Place
}

/** `area` is one that was given outright, to which the place may add a row. */
export function areaOf({ row, hand, isAtBack }: Place, isDoor: boolean, area = hand ?? ''): string {
  const full = /[UD]/.test(area) ? area : (row ?? '') + area
  return isDoor && isAtBack && /^U[RL]$/.test(full) ? `${full}C` : full
}

/** "The same side" and "the opposite wall" as the left or right that they mean. */
export function withSidesNamed(tokens: Token[]): Token[] {
  let hand: string | undefined
  return tokens.map((token, at): Token => {
    if (token.type === 'area') hand = /[RL]/.exec(token.area)?.[0] ?? hand
    const isSide = /^(side|wall)$/.test(tokens[at + 1]?.word ?? '') && tokens[at + 2]?.word !== 'of'
    if (!hand || !isSide || !/^(same|opposite|other)$/.test(token.word)) return token
    if (token.word !== 'same') hand = hand === 'L' ? 'R' : 'L'
    return { type: 'area', area: hand, word: '' }
  })
}
