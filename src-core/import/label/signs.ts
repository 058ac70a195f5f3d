/** What a paragraph's words alone show it to be. */
export type Sign =
  | 'rule'
  | 'note'
  | 'transition'
  | 'curtain'
  | 'setting'
  | 'song'
  | 'cast list'
  | 'matter heading'
  | 'imprint'

const whole = (pattern: string) =>
  new RegExp(String.raw`^[[(（]?(?:${pattern})[.:：!]?[\])）]?\.?$`, 'i')

const TRANSITION =
  /^(?:[^a-z]{1,30} TO:|FADE (?:IN|OUT|TO BLACK)[.:]?|CUT TO BLACK\.?|\(MORE\)|\(?CONTINUED\)?:?|(?:\w{1,4}\s+)?OMITTED(?:\s+\w{1,4})?)$/

/** Each is tried on a paragraph's first row. */
const SIGNS: [Sign, RegExp][] = [
  ['rule', /^[^\p{L}\p{N}]*$/u],
  [
    'note',
    /^\[(?:Illustration|Ill \d|Footnote|Sidenote|Transcriber|Pg\.? ?\d|Page \d|Image|Picture|Music:)|^\[(?:\d{1,3}|[A-Z*])\](?:\s|$)|^\[[a-z]\]|^[{[(]?\d{1,4}[}\]).]?$/u,
  ],
  ['transition', TRANSITION],
  [
    'curtain',
    whole(
      String.raw`(?:the |quick |slow |medium |final )?(?:curtain|act[ -]drop)(?:s| falls| descends| drops)?(?:,? (?:quick|slow)(?:ly)?)?|the end|end|finis|fin|ende|fine|(?:the )?end of (?:the )?(?:\w+ )?(?:act|scene|play|part|prologue)\b.{0,12}|(?:der )?vorhang(?: fällt)?|rideau|telón|sipario|занавес|конец|fin d[eu] .{3,30}|ende des .{3,30}|[—–－-]*(?:幕落|幕下|落幕|闭幕|全?[剧劇][终終]|·)+[—–－。-]*`,
    ),
  ],
  ['curtain', /^(?!.*(?:RISE|\bUP\b))(?:[A-Z]+\.? ){0,2}CURTAIN\b[A-Z .]{0,30}$/],
  [
    'cast list',
    whole(
      String.raw`(?:the |original |list of )*(?:dramatis person(?:ae|æ|e)|characters|characters? and costumes|character (?:list|breakdown|descriptions?)|cast|persons|people|roles)(?: (?:of|in|as|represented|list|\()[^.?!]{0,50})?|personen|personnages|acteurs|personajes|personas|personaggi|personagens|personer|osoby|henkilöt|действующие лица|登場人物|登场人物|出场人物|人物表?|剧中人物?|角色`,
    ),
  ],
  ['cast list', /^(?:characters|cast|roles): [^,.?!]{1,30}(?:, [^,?!]{1,30}){2}/i],
  [
    'matter heading',
    whole(
      String.raw`(?:(?:the|an?|table of|list of|author[’']s|translator[’']s|transcriber[’']s?|production|general) )*(?:preface|foreword|afterword|introduction|introductory note|prefatory note|contents|appendix|(?:foot|end)?notes|glossary|dedication|acknowledge?ments|advertisements?|costumes?|properties|props|synopsis|scenery|scenes of the play|credits|crew|about the author|bibliography|sequel|argument|stage directions|index)(?: (?:of|for|on|to|and|by) [^.?!]{0,50})?|(?:act \w+\.?\s+)?(?:property|prop|light(?:ing)?|electric(?:al)?|costume|scene|furniture|sound|music|gas|lime) (?:plots?|list|cues)(?:[ .:—-].{0,30})?|transcriber[’']s? note.*|vorwort|vorrede|inhalt|anmerkungen|préface|table des matières|índice|предисловие|примечания|目录|目錄`,
    ),
  ],
  [
    'setting',
    /^[[(]?(?:(?:THE |The )?(?:SCENE|Scene|SETTING|Setting|AT RISE|At [Rr]ise|PLACE|Place|TIME|Time|DISCOVERED)\s?(?:$|[.:,;—–-])|The [Ss]cene (?:is|represents|shows|opens|changes)\b|(?:时间|地点|场景|布景)[:：])/u,
  ],
  [
    'song',
    /^[[(]?(?:(?:No\.?|№|#|Song|SONG) ?#?\d{1,2}[a-z]?\b\s*[-–—.:"“]|(?:SONG|Song|AIR|Air|DUETT?|Duett?|TRIO|Trio|GLEE|Glee|REPRISE|Reprise|FINALE|Finale|BALLAD|RECITATIVE|MUSICAL NUMBER|LIED|CHANSON)\s?(?:$|[.:—–-]|[IVX\d]+\b))/u,
  ],
]

const IMPRINT =
  /\bcopyright\b|©|all rights reserved|\bISBN\b|https?:\/\/|\bwww\.|\w@\w+\.\w|\bprinted (?:by|in|for|at)\b|\bpublishers?\b|^produced by\b|\bfirst (?:performed|produced)\b|\bprice,? \d|\d cents\b|\b(?:fe)?males\b|\bin (?:one|two|three|four|five|\d) acts?\b|^(?:(?:an? \w+|written|translated|adapted|book and lyrics) )?by\b[^.?!,]{0,40}\.?$|\bauthor of\b/i

/** `row` is the paragraph's first, and `isOneRow` says whether it has no more. */
export function signOf(row: string, text: string, isOneRow: boolean): Sign | undefined {
  const first = row.slice(0, 120).replaceAll('\t', ' ')
  for (const [sign, pattern] of SIGNS) {
    const needsOneRow = sign === 'rule' || sign === 'curtain' || sign === 'transition'
    if ((isOneRow || !needsOneRow) && pattern.test(sign === 'rule' ? row : first)) return sign
  }
  return text.length < 600 && IMPRINT.test(text) ? 'imprint' : undefined
}

const [, CAST_LIST] = SIGNS.find(([sign]) => sign === 'cast list')!

export const opensCastList = (row: string) => row.length < 80 && CAST_LIST.test(row)
