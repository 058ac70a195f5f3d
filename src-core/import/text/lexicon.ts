export const wordSet = (text: string) => new Set(text.trim().split(/\s+/))

/** Short forms whose stop does not end a name. */
export const SHORT_TITLES = wordSet(`
  mr mrs ms messrs dr st rev mme mlle mons capt col prof gen lt lieut sgt serg serj maj hon insp
  fr frl hr sr sra srta dna sig`)

export const MEN = wordSet(`
  mr lord sir king prince duke count baron earl father brother uncle son husband monsieur herr don
  man male boy gentleman footman butler manservant valet waiter priest friar master lad youth
  policeman grandfather nephew un`)
export const WOMEN = wordSet(`
  mrs miss ms lady queen princess duchess countess baroness mother sister aunt daughter wife madame
  mme mlle frau woman female girl maid parlourmaid housemaid waitress nurse gentlewoman widow dame
  grandmother niece une`)

/** Words that stand before a name. */
export const TITLES = SHORT_TITLES.union(
  wordSet(`
    miss lord lady sir madame monsieur herr frau don captain colonel major general admiral doctor
    professor judge inspector sergeant serjeant constable lieutenant canon aunt uncle father mother
    sister brother king queen prince princess duke duchess count countess baron baroness dame`),
)

/** Before a name, these make it another person's. */
export const TELLS_APART = wordSet(`
  young younger old elder little big junior jr senior first second third fourth fifth sixth another
  other 1st 2nd 3rd 4th ghost autre premier première deuxième troisième quatrième petit vieux ander andrer
  andere erste erster zweite zweiter dritte dritter otro otra primero segundo altro другой первый второй`)

/** What a part is called when it has no name, or has none yet. */
export const NAMELESS = wordSet(`
  man woman boy girl lady gentleman stranger visitor person youth child figure traveller traveler
  newcomer unknown intruder he she butler maid servant footman parlourmaid housemaid manservant valet
  waiter waitress cook nurse housekeeper landlady landlord doctor officer policeman constable
  detective clerk soldier sailor driver porter messenger guard priest`)

/** Words that make a label likely, however seldom it comes. */
export const PERSONS = NAMELESS.union(MEN)
  .union(WOMEN)
  .union(TITLES)
  .union(
    wordSet(`
      all both omnes everyone everybody together others chorus ensemble company crowd voice voices
      men women boys girls ladies gentlemen children servants soldiers lords people villagers guests
      narrator prologue epilogue attendant citizen page herald usher workman neighbour neighbor customer guest postman
      alle beide tous toutes todos todas tutti все оба 众人 眾人 全員
      premier première deuxième ein eine erster zweiter uno una primero segundo первый второй голос`),
  )

/** Words in a name that need no capital. */
export const PARTICLES = wordSet(`
  and of the at in with from on to by near behind und et y e и de du la le von van der den di da del des`)

/** Words that are said, and name nobody. */
export const SAID_WORDS = wordSet(`
  i i'm i'll i've i'd you you're you'll we me my your our us it it's is are was were be am do does
  don't did not no yes oh o ah aye ay nay eh ha hm well what why how who where when which that this
  there here so but or if then now please thank thanks never nothing indeed certainly exactly quite
  perhaps really hello hullo sorry ok okay yeah right good come go look stop wait alas farewell
  ja nein ach oui non sí да нет`)

/** Words that open a direction, a heading or a note, however like a name they are set. */
export const STAGE_WORDS = wordSet(`
  act scene scenes setting enter enters entering re-enter re-enters exit exits exeunt manet manent
  curtain tableau blackout lights light lighting sound sfx fx lx music cue pause beat silence end
  finis song air duet trio reprise finale verse refrain interval intermission time place note notes
  int ext fade dissolve picture continued title author rise rises rising sits crosses goes looks looking
  turns aside chapter part book contents preface introduction appendix illustration footnote
  copyright price characters cast costumes properties synopsis director date location page
  vorhang rideau telón занавес пауза молчание входит входят уходит уходят 时间 時間 地点 地點 人物 场景 場景 幕`)

/** Those of them that are also someone's name in some play. */
export const SOMETIMES_NAMES = wordSet('silence time light page director author music')

/** What a direction says that someone does. */
export const STAGE_VERBS = String.raw`(?:(?:re-?)?enter|exit|go|come|cross|rise|sit|stand|turn|look|take|put|move|walk|run|rush|open|close|shut|pick|give|hand|kiss|laugh|smile|nod|shake|pause|stop|leave|kneel|fall|throw|draw|bow|point|pour|drink|read|write|sing|ring|knock|follow|return|appear|start|stare|sigh|wait|listen|hold|lift|pull|push|step|lean|embrace|dance|watch|hesitate|begin|get|set|lay|lie|die|fight)`
