/** Fountain, from rows such as "ANNA: Go away." A row with no speaker is a direction. */
export const said = (rows) =>
  rows
    .trim()
    .split('\n')
    .map((row) =>
      row
        .trim()
        .replace(
          /^([A-Z ]+): (\(.*?\) )?/,
          (_, who, how) => `${who}\n${how ? `${how.trim()}\n` : ''}`,
        ),
    )
    .join('\n\n')

export const SMALL_TALK = said(`
  ANNA: The carrier was late again with the seed potatoes this week.
  BORIS: He stops at the mill on the way, and the road there is soft.
  ANNA: They have talked of mending it since the flood.
  BORIS: The parish has the stone, and lacks only the carts.`)

export const WOOING = said(`
  BORIS: I have kept silent all winter, and I can keep silent no longer. I love you, Anna.
  ANNA: You have a strange way of showing it, over the account books.
  BORIS: I cannot live without you. Be my wife, and keep the books as you please.
  ANNA: Then I shall own it. I love you too, and have since the harvest.`)

export const REJECTION = said(`
  BORIS: I have kept silent all winter, and now I ask you for an answer.
  ANNA: I will not listen. You had your answer in the autumn, and it stands.
  BORIS: Much has changed since the autumn, if you would only look at it.
  ANNA: I despise you, and all that you have done to this house since.`)

export const QUARREL = said(`
  ANNA: How dare you come here, after all that was said? You have deceived me from the first day!
  BORIS: Forgive me, Anna. I beg you to hear how it came about before you judge.
  ANNA: You are a liar, and the whole village knows it! You ought to be ashamed of yourself!
  BORIS: For pity's sake, give me one more chance to put the thing right.`)

export const STORY = said(`
  BORIS: When I was a boy we lived over the ferry house, and my father worked the rope. In those days there was no bridge, and everyone who had business in the town came down to us and waited on the bench. I remember that he knew them all by their boots.
  ANNA: And did you work it too?
  BORIS: One winter the river froze, and they walked across, and he sat on the bench himself for six weeks and watched them. He said that it was the only holiday that he ever had, and that he had not cared for it.
  ANNA: I should have liked him.`)
