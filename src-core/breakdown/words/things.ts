import { FURNITURE } from '../../show/furniture'
import { pluralOf, words, wordSet } from './lists'

/** Where a hand prop is usually kept until it is wanted. */
export type Keeping = 'pocket' | 'worn' | 'carried' | 'lying'

/** A noun for a thing. A `place` is off stage, behind a door. */
export interface Noun {
  noun: string
  type: 'piece' | 'door' | 'place' | 'prop'
  isPlural?: boolean
  keeping?: Keeping
  /** One thing may go by any noun of its family. */
  family?: string
}

/** Commas part the families. A hyphen stands for a space. */
const PROPS: Record<Keeping, string> = {
  pocket: `letter note envelope paper telegram message document mail cablegram wire epistle billet, card,
    cheque check, cheque-book check-book, bill receipt, ticket, will deed contract agreement warrant,
    list, key latchkey, watch, handkerchief, purse pocket-book wallet, cigarette, cigar, pipe, case,
    money coin sovereign shilling guinea penny sixpence half-crown half-a-crown half-a-sovereign dollar banknote gold,
    match matchbox, pencil, notebook note-book memorandum diary, spectacles eyeglass monocle pince-nez
    lorgnette, revolver pistol gun, dagger knife penknife, flask phial vial, whistle, pouch tobacco,
    snuff-box, ring, locket, brooch, bracelet, necklace pearl bead, jewel diamond, comb, pin,
    string, ribbon, badge, handcuff, flashlight, phone, lighter, salts, powder-puff,
    circular prospectus pamphlet leaflet programme program, lease licence license certificate summons writ
    affidavit policy passport, postcard, stamp, medal, charm amulet talisman, rosary crucifix, thimble,
    lozenge pill tablet, compass, tape tape-measure, corkscrew, toothpick, hairpin, earring, stethoscope,
    thermometer, dice, tinder-box, bank-book, time-table timetable, cartridge bullet, scent`,
  worn: `hat cap bonnet helmet, coat overcoat jacket ulster mackintosh raincoat greatcoat, cloak wrap
    mantle cape fur, shawl, scarf muffler, glove, veil, apron pinafore, boot shoe slipper clog patten,
    mask, wig, crown, gown dressing-gown robe, bowler sombrero turban hood, oilskin, sweater jersey, goggles, sash, galosh overshoe, vest blouse, skirt petticoat, trousers, waistcoat, collar, tie necktie cravat, belt`,
  carried: `stick cane walking-stick staff crutch, umbrella parasol sunshade, fan, whip crop,
    bag handbag satchel reticule, valise suitcase suit-case portmanteau luggage baggage grip,
    parcel package packet bundle, basket hamper, tray salver tea-things, sword rapier sabre foil,
    rifle shotgun musket, spear, axe hatchet, club cudgel, torch, lantern, pail bucket,
    broom brush mop, duster rag, spade shovel, rope halter cord, sack, flag banner, drum, trumpet horn,
    guitar lute banjo mandolin, violin fiddle, flute, racket racquet, camera, muff, portfolio,
    bouquet flower rose violet nosegay wreath garland, rod, hammer, easel-brush, doll, ball, skull,
    strap, gavel, baton truncheon, sceptre, wand, shield, lance pike halberd, oar, pitchfork rake hoe scythe,
    pickaxe, crowbar, wrench, can, hat-box bandbox, brief-case briefcase, knapsack, bat mallet,
    fishing-rod, cage, toy, concertina accordion harp tambourine, scroll parchment, firewood kindling,
    carpet-bag, placard, bandage, skate, megaphone`,
  lying: `book novel volume bible ledger album, newspaper journal gazette, magazine periodical,
    manuscript script, map plan, photograph photo portrait picture miniature, sketch drawing,
    glass tumbler goblet wineglass, cup teacup mug tankard, saucer, bottle decanter, siphon syphon,
    jug pitcher carafe, teapot tea-pot coffee-pot pot, kettle, pan saucepan frying-pan dishpan,
    plate dish platter, bowl basin, spoon, fork, napkin, cloth tablecloth table-cloth, towel,
    bread loaf, cake, sandwich, biscuit, toast, apple, orange, fruit, nut, egg, cheese, butter, ham,
    meat chop, sugar, sweet chocolate candy, vase, jar tin, box casket, candle candlestick taper, lamp,
    pen, inkstand, blotter, knitting, sewing needlework embroidery mending crochet, needle, scissors,
    work-basket workbasket, cushion pillow, blanket quilt, stocking sock, shirt, dress frock, clothes,
    poker, tongs, iron flat-iron, log, coal, receiver, ashtray ash-tray, hand-mirror hand-glass, slate,
    tool, paint-brush, palette, ornament statuette, telescope opera-glass field-glass binoculars,
    flannel sponge, soap, dishcloth dish-towel, calendar almanac, score, catalogue directory dictionary,
    copy-book, nutcracker cracker, ladle, sieve, rolling-pin, saw, bellows, scuttle, urn samovar, flagon,
    medicine, ink, chalk, paper-knife paperweight, ruler, yarn wool thread, lace, pie tart pudding, muffin
    bun scone roll, potato, grape, banana, lemon, chicken fowl turkey, fish, sausage, bacon, soup, salad,
    doughnut cookie, porridge, dustpan, horse-shoe, garment, linen, hairbrush, razor, canvas, puzzle`,
}

const DOORS = `door doorway entrance entry opening archway arch gate gateway window casement trap
  trapdoor trap-door stair staircase stairway portiere portal wing threshold`

const PLACES = `hall hallway vestibule lobby passage passageway corridor landing garden study kitchen
  terrace ballroom library street house bedroom bedchamber chamber boudoir conservatory yard
  courtyard cellar porch balcony verandah veranda piazza pantry larder scullery nursery office
  parlour parlor closet shop workshop studio laboratory surgery attic bathroom barn stable shed
  outhouse cottage inn tent lane road park orchard lawn wood forest church anteroom ante-room
  antechamber salon gallery apartment summer-house`

/** These are of a room that is not this one. */
export const OTHER_ROOMS = wordSet(`
  ball music dining drawing sitting morning bed next inner other adjoining back front dressing billiard
  smoking living reception breakfast card supper store wash work waiting spare outer opposite own class
  school tap side further`)

const entriesOf = (list: string, more: Omit<Noun, 'noun'>) =>
  words(list)
    .map((noun) => noun.replaceAll('-', ' '))
    .flatMap((noun) => formsOf({ noun, ...more }))

const formsOf = (entry: Noun): [string, Noun][] => [
  [pluralOf(entry.noun), { ...entry, isPlural: true }],
  [entry.noun, entry],
]

/** Later entries win. */
export const NOUNS = new Map<string, Noun>([
  ...Object.entries(PROPS).flatMap(([keeping, list]) =>
    list
      .split(',')
      .flatMap((family) =>
        entriesOf(family, { type: 'prop', keeping: keeping as Keeping, family: words(family)[0] }),
      ),
  ),
  ...entriesOf(PLACES, { type: 'place' }),
  ...FURNITURE.flatMap(({ nouns }) => nouns).flatMap((noun) => formsOf({ noun, type: 'piece' })),
  ...entriesOf(DOORS, { type: 'door' }),
])

/** What is drunk is in something. */
export const DRINKS = new Map([
  ...words('tea coffee cocoa milk').map((drink) => [drink, 'cup'] as const),
  ...words('wine water whisky whiskey brandy sherry port champagne beer ale drink soda').map(
    (drink) => [drink, 'glass'] as const,
  ),
])

/** What tells one door from another, and one table. */
export const LOOKS_OF_DOORS = wordSet(
  'curtained glazed glass baize folding double swing sliding secret main',
)
export const SHAPES = wordSet('round circular oval oblong square long')

/** Whoever sits at one of these sits at a table. */
export const MEALS = wordSet(
  'breakfast lunch luncheon dinner supper dessert tea meal cards banquet',
)

/** "The end of the table" is a place at the table. */
export const PARTS_OF_PIECES = wordSet(
  'end edge top head foot side corner arm back front ledge sill handle knob drawer middle bottom rear half',
)

/** No hand takes these, whatever the verb. */
export const NOT_THINGS = wordSet(`
  hand hands arm arms head face eye eyes lip lips shoulder shoulders knee knees leg legs foot feet finger
  fingers hair neck throat chin cheek brow forehead breast heart waist lap ear ears nose mouth teeth voice
  breath look glance step steps place position stand turn leave notice care courage hold aim time way
  sigh laugh smile cry start kiss sip seat attitude air tone effort idea thing things something nothing
  anything everything one other rest part side chance opportunity hint cue lead refuge advantage sign
  gesture nod shrug push blow slap pull scream gasp groan exclamation attention question matter subject
  conversation word words light pocket drawer contents fist thumb tongue body weight situation exit escape entrance appearance return`)

/** A setting with one of these, and no room, is out of doors. */
export const OUTDOORS =
  /\b(exterior|ext|garden|street|heath|wood|woods|forest|park|lawn|field|fields|plain|camp|road|lane|yard|courtyard|churchyard|orchard|beach|shore|seashore|coast|moor|hill|mountain|square|market|platform|battlements|deck|terrace|outside|before the|country|glade|clearing|quay|river|meadow|village green)\b/i
export const INDOORS =
  /\b(int|interior|room|rooms|hall|kitchen|parlou?r|study|library|office|shop|chamber|bedchamber|bedroom|apartment|cabin|lodgings?|studio|boudoir|attic|garret|cell|closet|salon|lounge)\b/i
