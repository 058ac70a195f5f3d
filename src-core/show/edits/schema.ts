import { z } from 'zod'
import { characterSchema } from '../character'
import { keptFormationSchema } from '../formation'
import { gaitSchema } from '../gait'
import { groupSchema } from '../group'
import { lineSchema } from '../line'
import { changeSchema } from '../marginalia'
import { modelSchema } from '../model'
import { moveSchema } from '../move'
import { lineTimeSchema, tieSchema } from '../music'
import { recordingSchema } from '../recording'
import { pauseSchema, remarkSchema } from '../remark'
import { rulingSchema } from '../ruling'
import { backdropSchema, lightSchema, nameSchema, propSchema, setSchema } from '../set'
import { rigSchema, shotSchema } from '../shot'
import { showSchema } from '../show'
import { programSchema, requirementSchema, sketchPlanSchema } from '../stretches'
import { venueSchema } from '../venue'

const edit = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), ...shape })

const scene = nameSchema
const set = nameSchema
/** The name that it has now. Absent for one that is new. */
const was = nameSchema.optional()
const { shape } = setSchema

const SET_LISTS = ['pieces', 'doors', 'marks', 'props', 'lights'] as const
export type SetList = (typeof SET_LISTS)[number]

/** Every way in which a show can change. Scenes, sets, lines and moves go by id; all else by name. */
export const editSchema = z.discriminatedUnion('kind', [
  edit('setShow', {
    title: nameSchema.optional(),
    units: z.enum(['m', 'ft']).optional(),
    knowledge: z.string().optional(),
    behaviour: programSchema.optional(),
    idioms: programSchema.optional(),
    rig: rigSchema.optional(),
    crew: showSchema.shape.crew,
  }),

  /** With none, the sets go back to their stock houses. */
  edit('setVenue', { venue: venueSchema.optional() }),
  edit('putGait', { gait: gaitSchema }),

  edit('putMove', { scene, move: moveSchema }),
  edit('removeMoves', { scene, ids: z.array(nameSchema) }),
  edit('setMoves', { scene, moves: z.array(moveSchema) }),
  edit('setChange', { scene, change: changeSchema }),
  edit('setByHand', { scene, byHand: z.boolean() }),
  edit('acceptNotes', { scene, accepted: z.array(z.string().max(1000)) }),
  edit('putRemark', { scene, remark: remarkSchema }),
  /** From 1, in the order of the play, in each department. */
  edit('renumberCues', {}),
  edit('removeRemark', { scene, id: nameSchema }),
  edit('setPause', { scene, pause: pauseSchema }),
  edit('putTie', { scene, tie: tieSchema }),
  edit('removeTie', { scene, line: nameSchema, word: z.int().min(0) }),
  /** Any of `lines` that is given no time goes back to its speaker's pace. */
  edit('setTimes', { scene, lines: z.array(nameSchema), times: z.array(lineTimeSchema) }),
  /** It is kept only if, after the edits that come with it, something plays it. */
  edit('addRecording', { recording: recordingSchema }),
  edit('setFocus', { scene, lines: z.array(nameSchema), who: nameSchema.optional() }),
  edit('keepVersion', { scene, name: nameSchema }),
  edit('restoreVersion', { scene, name: nameSchema }),
  edit('removeVersion', { scene, name: nameSchema }),

  edit('putRuling', { scene, ruling: rulingSchema }),
  edit('removeRuling', { scene, ruling: rulingSchema }),
  edit('putPreset', { scene, prop: propSchema }),

  edit('putRequirement', { scene, requirement: requirementSchema }),
  edit('removeRequirement', { scene, id: nameSchema }),
  edit('putPlan', { scene, plan: sketchPlanSchema }),
  edit('removePlan', { scene, id: nameSchema }),

  edit('putShot', { scene, shot: shotSchema }),
  edit('removeShots', { scene, ids: z.array(nameSchema) }),
  edit('setCovered', { scene, covered: z.boolean() }),
  /** With no model, the piece, prop or character goes back to its plain shape. */
  edit('setModel', {
    set,
    list: z.enum(['pieces', 'props', 'cast']),
    name: nameSchema,
    model: modelSchema.optional(),
  }),

  edit('putPiece', { set, was, item: shape.pieces.unwrap().element }),
  edit('putDoor', { set, was, item: shape.doors.unwrap().element }),
  edit('putMark', { set, was, item: shape.marks.unwrap().element }),
  edit('putProp', { set, was, item: shape.props.unwrap().element }),
  edit('putLight', { set, was, item: lightSchema }),
  edit('removeItem', { set, list: z.enum(SET_LISTS), name: nameSchema }),
  edit('setStage', {
    set,
    audience: shape.audience.unwrap().optional(),
    floor: shape.floor.optional(),
  }),
  /** Changes what is stated, and takes the plan away if nothing is. */
  edit('setBackdrop', { set, backdrop: backdropSchema.partial().optional() }),
  /** Takes the script's left for its right, with the set and all the blocking on it. */
  edit('mirrorSet', { set }),
  edit('setNumberLine', { set, numberLine: shape.numberLine }),
  edit('keepFormation', { formation: keptFormationSchema }),
  edit('dropFormation', { name: nameSchema }),
  edit('addSet', { item: setSchema }),
  edit('renameSet', { set, id: nameSchema }),
  edit('useSet', { scene, set }),

  edit('putCharacter', { was, character: characterSchema }),
  edit('putGroup', { was, group: groupSchema }),
  edit('removeGroup', { name: nameSchema }),
  edit('mergeCharacters', { from: nameSchema, into: nameSchema }),
  edit('removeCharacter', { name: nameSchema }),

  /** A new line goes after the one named, or else first. */
  edit('putLine', { scene, line: lineSchema, after: nameSchema.optional() }),
  edit('removeLine', { scene, line: nameSchema }),
  edit('renameScene', { scene, title: nameSchema }),
  /** `opening` places those who are on stage at the line which starts the new scene. */
  edit('splitScene', { scene, line: nameSchema, opening: z.array(moveSchema) }),
  edit('joinScenes', { scene }),
  edit('removeScene', { scene }),
  /** `to` counts from 0. */
  edit('moveScene', { scene, to: z.int().min(0) }),
  edit('addScene', { scene, title: nameSchema }),

  edit(
    'replaceScript',
    showSchema.pick({
      cast: true,
      groups: true,
      sets: true,
      scenes: true,
      strays: true,
      knowledge: true,
      review: true,
      manuscript: true,
      asWritten: true,
      titlePage: true,
    }).shape,
  ),
  edit('reattach', { id: nameSchema, scene, line: nameSchema, word: z.int().min(0) }),
  edit('dropStrays', { ids: z.array(nameSchema) }),
  /** Takes doubts, merges and warnings off the review. */
  edit('settle', { ids: z.array(nameSchema) }),
])

export type Edit = z.infer<typeof editSchema>
export type EditOf<Kind extends Edit['kind']> = Extract<Edit, { kind: Kind }>
