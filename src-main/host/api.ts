import type { Clip } from '#core/body/company'
import type { SceneReport } from '#core/breakdown/report'
import type { Cut } from '#core/camera/cut'
import type { Delivery, Estimate } from '#core/export/frames'
import type { PaperOrder } from '#core/export/paperwork'
import type { Point } from '#core/geometry/point'
import type { ProofEntry } from '#core/import/review/proof'
import type { Request } from '#core/import/review/requests'
import type { Awareness } from '#core/mind/awareness'
import type { Snapshot } from '#core/mind/business/snapshot'
import type { Interview } from '#core/mind/playing/interview'
import type { Alternative } from '#core/planner/alternatives'
import type { Reply } from '#core/planner/ask'
import type { Scope } from '#core/planner/compose'
import type { TypedMove } from '#core/planner/direct'
import type { Chunk } from '#core/planner/learning/chunk'
import type { Effect } from '#core/planner/learning/effects'
import type { Suggestion } from '#core/planner/learning/habits'
import type { Preview } from '#core/script/redraft/preview'
import type { SceneView } from '#core/planner/scene-view'
import type { Edit, Patch } from '#core/show/edits/apply'
import type { Show } from '#core/show/show'
import type { Deliberation } from '#core/take/ensemble'
import type { Ensemble, Fix, Note, SceneTake } from '#core/take/take'
import type { RenderOptions, ShotProgress } from '../farm/render'

import type { BackedUp } from '../store/backups'
import type { Unfinished } from './unfinished-texts'
import type { TriedMove } from '#core/planner/try-move'
import type { Watcher } from '#core/mind/watchers'
import type { Drawing } from '#core/import/drawing/drawing'
import type { SceneEnds } from '#core/export/scene-ends'
import type { SceneSight } from '#core/stagecraft/seat-map'
import type { Venue, VenueSeat } from '#core/show/venue'
import type { VenueTrouble } from '#core/export/venue-troubles'
import type { CopiedScene } from '#core/export/company-copy'
import type { SceneNeeds } from '#core/export/needs'
import type { Table } from '#core/export/charts'

export type { BackedUp, RenderOptions, ShotProgress, Unfinished }

/** A failure is a result, since an error loses all but its message on the way to a window. */
export type Result<T> = { value: T } | { error: string } | { cancelled: true }

/** Which show a window had when it made a call, and in what state. */
export interface Basis {
  /** Tells one opening of a show from any other. */
  opening: string
  /** Counts the changes since then. */
  revision: number
}

export interface History extends Basis {
  /** What Undo and Redo would take back or do again. */
  undo?: string
  redo?: string
}

/** Why the open show cannot be saved, or backed up. */
export interface Trouble {
  with: 'saving' | 'backups'
  cause: string
}

/** A show that would not open, and its last good backup. */
export interface Offer {
  cause: string
  backup: BackedUp
}

export interface OpenShow extends History {
  trouble?: Trouble
  path: string
  show: Show
  /** Whether it was made from a script or a source just now. */
  isImported: boolean
}

export interface Progress {
  label: string
  /** From 0 to 1. */
  share: number
}

export interface Sample {
  name: string
  title: string
  take: SceneTake
  colours: Record<string, string>
}

export interface Shelved {
  path: string
  title: string
  /** In milliseconds since 1970. */
  changed: number
  isDeleted: boolean
}

export interface Footprint {
  who: string
  at: Point
  facing: number
  /** When it is made. */
  land: number
}

/** A folder of exported shots, and how its last render went. */
export interface Rendering {
  folder: string
  shots: ShotProgress[]
  state: 'idle' | 'running' | 'finished' | 'failed' | 'cancelled'
  failures: string[]
  /** While it runs, once there is a pace to go by. */
  secondsLeft?: number
}

interface HostState {
  open?: OpenShow
  progress?: Progress
  offer?: Offer
  isDesktop: boolean
  preferences: Record<string, string>
  unfinished: Unfinished[]
}

export interface MenuItem {
  command: string
  menu: string
  label: string
  /** Items of one group stand together. */
  group: number
  /** As Electron writes an accelerator. */
  keys?: string
  enabled: boolean
  checked?: boolean
}

/** All that a window can ask of the host. Scenes go by their ids. */
export interface HostApi {
  state(): HostState
  prefer(name: string, value: string): void
  /** Gives the window's commands to the system's own menus, where there are any. */
  setMenus(items: MenuItem[]): void
  newShow(title: string): void
  /** Under a name on the shelf or at a whole path, or with neither wherever the system's dialog says. */
  saveAs(name: string | null): void
  /** The open show as source JSON. */
  source(): string
  /** Their names. */
  samples(): string[]
  sample(name: string): Sample
  shelf(): Shelved[]
  renameShow(path: string, title: string): void
  duplicateShow(path: string): void
  /** Into a folder from which `putBack` brings it. */
  deleteShow(path: string): void
  putBack(path: string): void
  /** The show's file, in base 64. */
  handOver(path: string): string
  keepUnfinished(typed: Unfinished): void
  dropUnfinished(id: string): void
  backups(): BackedUp[]
  /** Opens a backup as a new show. */
  restore(path: string, time: number): void
  openSample(name: string): void
  openShelved(path: string): void
  /** A script, a source or a show, with its bytes in base 64. */
  openUpload(name: string, base64: string, byHand: boolean): void
  /** Asks for a file with the system's dialog, where there is one. */
  openChosen(byHand: boolean): void
  close(): void
  /** Stops the job whose progress is showing. */
  cancel(): void
  /** All of them, as one step of the history. */
  edit(label: string, edits: Edit[]): void
  undo(): void
  redo(): void
  /** Makes a typed move, and gives the ids of the moves that came of it. */
  direct(scene: string, typed: TypedMove): string[]
  /** What a typed move would be, or why it would be refused. It is not made. */
  tryMove(scene: string, typed: TypedMove): TriedMove
  /** What would mend one of a scene's notes and spoil nothing. */
  fix(scene: string, note: Pick<Note, 'start' | 'text'>): Fix | null
  compose(scene: string, scope: Scope): void
  alternatives(scene: string, scope: Scope): Alternative[]
  /** The scene as it is, or as it would be after some edits that are not made. */
  view(scene: string, edits: Edit[]): SceneView
  /** Poses for a stretch of the scene, as `view` would have it. The floats are in base 64. */
  clip(
    scene: string,
    edits: Edit[],
    start: number,
    seconds: number,
  ): Omit<Clip, 'poses'> & { poses: string }
  /** The scene as it is understood, or as it would be after some edits. */
  breakdown(scene: string, edits: Edit[]): SceneReport
  footprints(scene: string, edits: Edit[]): Footprint[]
  awareness(scene: string, edits: Edit[]): Awareness[]
  /** Who sees someone where a move leaves them, and when. */
  watchers(scene: string, edits: Edit[], move: string): Watcher[]
  /** What is in a designer's DXF, whose bytes are in base 64. */
  drawing(name: string, base64: string): Drawing
  /** A PDF's first page as a PNG. Both are in base 64. */
  firstPage(name: string, base64: string): { base64: string; pages: number }
  /** The names of those that are kept on the shelf. */
  venues(): string[]
  keptVenue(name: string): Venue
  /** Keeps the show's, and gives where. Nothing if another of that name is there, and is not to be replaced. */
  keepVenue(replaces: boolean): string | null
  /** A venue's file, and a CSV of seats, each in base 64. */
  readVenue(name: string, base64: string): Venue
  readSeats(name: string, base64: string): VenueSeat[]
  /** For every scene. */
  seatMap(): SceneSight[]
  sceneEnds(): SceneEnds[]
  /** What is wrong in the show's venue that was not in another, or in the stock house. */
  venueTroubles(before: Venue | null): { id: string; title: string; troubles: VenueTrouble[] }[]
  /** For every scene. */
  needs(): SceneNeeds[]
  companyCopy(hasRemarks: boolean): CopiedScene[]
  /** What has changed for each actor since a version. */
  revisions(since: string): Table
  ensemble(scene: string): Ensemble | null
  /** One member's, for every tick. */
  deliberations(scene: string, who: string): Deliberation[]
  /** Someone's active plan tree, each time that it changes. */
  business(scene: string, who: string): Snapshot[]
  /** The rule that one of the director's moves would make. */
  chunk(scene: string, move: string): Chunk
  /** The rule that three like corrections would make, if there have been three. */
  suggestion(): Suggestion | null
  /** What a rule would change in a scene. */
  effect(scene: string, name: string, text: string): Effect
  /** The director's own rules, as SCL, which every new show starts with. */
  library(): string
  /** Puts a rule there, or with no text takes it out. Gives the library as it then is. */
  shelveRule(name: string, text: string | null): string
  /** A character's answer, in sentences. */
  interview(scene: string, asked: Interview): string[]
  /** A file's bytes, in base 64. */
  bvh(scene: string, who: string): string
  ask(scene: string, question: string, line: number): Reply
  cut(scene: string, edits: Edit[]): Cut
  estimate(scene: string, format: 'glb' | 'usd' | 'shots', delivery: Delivery): Estimate
  /** Says what it did. */
  exportScene(scene: string, format: 'glb' | 'usd', path: string, delivery: Delivery): string
  /** Where a scene's shots go unless the director says otherwise. */
  shotFolder(scene: string): string
  /** Asks with the system's dialog, where there is one. */
  chooseFolder(suggested: string): string | null
  /** Says what it did. */
  exportShots(scene: string, folder: string, delivery: Delivery): string
  /** A file's bytes, in base 64. */
  paper(order: PaperOrder): { base64: string; warning?: string }
  /** What a new draft would change. Nothing is changed until it is taken. */
  previewDraft(name: string, base64: string): Preview
  /** The same draft, with whether the director's wording stays in each of its choices. */
  settleDraft(keepsMine: boolean[]): Preview
  takeDraft(): void
  /** The script's file, beside how it was read. */
  proof(): ProofEntry[]
  correct(request: Request): void
  rendering(folder: string): Rendering
  /** Only starts it. Events tell the rest. */
  render(folder: string, options: RenderOptions): void
  cancelRender(): void
  /** A rendered PNG, in base 64. */
  picture(folder: string, slug: string, frame: number): string
}

export type HostEvent =
  | { kind: 'opened'; open?: OpenShow; unfinished: Unfinished[] }
  /** Sent only once the change is on the disk. */
  | ({ kind: 'changed'; patches: Patch[] } & History)
  | { kind: 'moved'; path: string; trouble?: Trouble }
  /** Some half-typed text has been saved or discarded, in any window. */
  | { kind: 'finished'; id: string }
  | { kind: 'offer'; offer: Offer }
  | { kind: 'progress'; progress?: Progress }
  | { kind: 'command'; command: string }
  | { kind: 'rendering'; rendering: Rendering }

/** The two ends of the line between a window and the host. */
export interface HostEnd {
  call(name: string, args: unknown[], basis: Basis | null): Promise<Result<unknown>>
}

export interface WindowEnd {
  hear(event: HostEvent): void
}

/** What Electron's preload gives a window in place of a WebSocket. */
export interface Bridge {
  post(message: unknown): void
  listen(listener: (message: unknown) => void): void
}
