export const PARLOUR =
  'A parlour. Door C. to the hall. Door L. to the kitchen. Door R. to the bedroom. Sofa R.C. Table L.C., with two chairs. Fireplace down R.'

/** Talk that says nothing of who is where. */
export const chat = (...speakers) =>
  [0, 1, 2]
    .flatMap(() => speakers.map((who) => `${who}. The price of coal has gone up again this year.`))
    .join('\n')

/** A printed act, from one speech or bracketed direction to a line. */
export const actOf = (lines, setting = PARLOUR, number = 'I') =>
  `ACT ${number}\n\n[${setting}]\n\n${lines.trim().split(/\n\s*/).join('\n\n')}\n\n`
