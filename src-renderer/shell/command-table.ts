import { computed } from 'vue'
import { musicBy } from '#core/take/counts'
import { cameraCommands } from '../cameras/camera-commands'
import { addMusic, clearTimes } from '../music/music-actions'
import * as script from '../script/script-actions'
import { useShelf } from '../shelf/shelf-store'
import { TOOLS } from '../stage/tools/tool-list'
import * as blocking from '../state/blocking-actions'
import { type Command, type Entry, useCommands } from '../state/commands'
import { addBlackout, addCostumeChange, addSceneryCue } from '../state/cue-actions'
import * as files from '../state/file-actions'
import { usePlayback } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { signal } from '../state/signals'
import { unfinishedHere } from '../state/typing'
import { type Centre, CENTRES, type Overlay, OVERLAYS, useWorkspace } from '../state/workspace'
import * as stepping from '../timeline/stepping'
import { exportCommands } from './export-commands'

/** The one table of commands, behind the menus, the palette, the keys, the buttons and the shortcut sheet. */
export function provideCommands() {
  const [shows, scenes, selection, playback, workspace] = [
    useShow(),
    useScene(),
    useSelection(),
    usePlayback(),
    useWorkspace(),
  ]
  const shelf = useShelf()
  const hasUnfinished = computed(() => unfinishedHere().length > 0)
  const isInMusic = computed(
    () => !!scenes.take?.music && !!musicBy(scenes.take, selection.cue()!.line),
  )
  const always = { enabled: true }
  const when = (condition: unknown) => ({ enabled: !!condition && !!scenes.take })

  const file = (): Entry[][] => [
    [
      ['new', 'New show…', 'Mod+Alt+N', files.startNewShow, always],
      ['open', 'Open a script or a show…', 'Mod+O', () => files.chooseAndOpen(), always],
      [
        'openByHand',
        'Open a script to block by hand…',
        '',
        () => files.chooseAndOpen(true),
        always,
      ],
      ['paste', 'Paste a script…', '', () => (workspace.dialog = 'paste'), always],
      ['shelf', 'All shows…', 'Mod+Shift+O', () => (workspace.dialog = 'shelf'), always],
    ],
    shelf.all
      .filter(({ path, isDeleted }) => !isDeleted && path !== shows.open?.path)
      .slice(0, 5)
      .map(({ path, title }, at) => [
        `recent${at}`,
        `Reopen ${title}`,
        '',
        () => shelf.open(path),
        always,
      ]),
    [
      ['newDraft', 'Import a new draft…', '', files.chooseDraft],
      ['saveAs', 'Save as…', 'Mod+Shift+S', files.saveAs],
      ['restore', 'Restore a backup…', '', () => (workspace.dialog = 'restore'), always],
      ['renameShow', 'Rename the show…', '', script.renameShow],
      [
        'handOver',
        'Hand over as one file',
        '',
        () => shelf.handOver({ path: shows.open!.path, title: shows.show!.title }),
      ],
    ],

    [['close', 'Close the show', '', () => shows.attempt('close'), { enabled: !!shows.open }]],
  ]

  const edit = (): Entry[][] => [
    [
      [
        'undo',
        `Undo${shows.open?.undo ? `: ${shows.open.undo}` : ''}`,
        'Mod+Z',
        () => shows.change('undo'),
        { enabled: !!shows.open?.undo },
      ],
      [
        'redo',
        `Redo${shows.open?.redo ? `: ${shows.open.redo}` : ''}`,
        'Mod+Shift+Z',
        () => shows.change('redo'),
        { enabled: !!shows.open?.redo },
      ],
      [
        'delete',
        'Delete what is selected',
        'Delete',
        blocking.deleteSelection,
        when(selection.move ?? selection.picked.item),
      ],
      [
        'unfinished',
        'What is half typed…',
        '',
        () => (workspace.dialog = 'unfinished'),
        { enabled: hasUnfinished.value },
      ],
      ['deselect', 'Select nothing', 'Escape', selection.clear],
    ],
    [
      ['search', 'Search the script', 'Mod+F', () => signal('search')],
      [
        'editLine',
        'Edit the line',
        'E',
        () => script.writeLine(false),
        when(scenes.scene?.lines.length),
      ],
      ['addLine', 'Add a line', 'N', () => script.writeLine(true)],
      ['deleteLine', 'Delete the line', '', script.deleteLine, when(selection.lines.length === 1)],
    ],
    [
      ['addScene', 'Add a scene…', '', script.addScene],
      ['renameScene', 'Rename the scene…', '', script.renameScene],
      ['splitScene', 'Split the scene at this line', '', script.splitScene, when(selection.word)],
      [
        'joinScenes',
        'Join the next scene to this',
        '',
        script.joinScenes,
        when(shows.show?.scenes.at(-1)?.id !== scenes.id),
      ],
      [
        'sceneEarlier',
        'Play this scene earlier',
        '',
        () => script.moveScene(-1),
        when(shows.show?.scenes[0]?.id !== scenes.id),
      ],
      [
        'sceneLater',
        'Play this scene later',
        '',
        () => script.moveScene(1),
        when(shows.show?.scenes.at(-1)?.id !== scenes.id),
      ],
      ['deleteScene', 'Delete this scene', '', script.deleteScene, when(shows.show?.scenes[1])],
    ],
  ]

  const hasLines = () => when(scenes.scene?.lines.length)
  const block = (): Entry[][] => [
    [
      ['typeMove', 'Type a move', '/', () => signal('typeMove'), hasLines()],
      [
        'pin',
        selection.move?.source === 'director' ? 'Unpin the move' : 'Pin the move',
        'P',
        () => blocking.togglePin(selection.move!),
        when(selection.move),
      ],
      [
        'makeRule',
        'Make this a rule…',
        '',
        () => (workspace.dialog = 'rule'),
        when(selection.move?.to && selection.move.source === 'director'),
      ],
      [
        'focus',
        'Give this figure the focus',
        'F',
        () => blocking.nameFocus(selection.figures[0]),
        when(selection.figures.length === 1),
      ],
    ],
    [
      ['blockScene', 'Block the scene', 'B', () => blocking.block({})],
      [
        'blockRange',
        'Block these lines',
        'Shift+B',
        () => blocking.block({ lines: [selection.lines[0]!, selection.lines.at(-1)!] }),
        when(selection.lines.length),
      ],
      [
        'blockOne',
        'Block this character',
        'Shift+C',
        () => blocking.block({ who: selection.figures[0], lines: blocking.pickedRange() }),
        when(selection.figures.length === 1),
      ],
      ['alternatives', 'Find alternatives', 'A', blocking.findAlternatives],
      [
        'byHand',
        'Block this scene by hand',
        '',
        blocking.toggleByHand,
        { checked: !!scenes.scene?.byHand },
      ],
      ['keepVersion', 'Keep a version…', 'Mod+S', blocking.keepVersion],
    ],
    [
      ['addPause', 'Add a pause', 'Shift+P', blocking.addPause, hasLines()],
      ['addRemark', 'Add a remark…', 'R', () => blocking.addRemark('remark'), hasLines()],
      ['addLight', 'Add a light cue…', 'Shift+L', () => blocking.addRemark('light'), hasLines()],
      ['addSound', 'Add a sound cue…', 'Shift+S', () => blocking.addRemark('sound'), hasLines()],
      [
        'addCue',
        'Add a cue for another department…',
        '',
        () => blocking.addRemark('other'),
        hasLines(),
      ],
      ['addBlackout', 'Add a blackout', '', addBlackout, hasLines()],
      ['addScenery', 'Add a cue that moves scenery', '', () => addSceneryCue(), hasLines()],
      ['addCostume', 'Add a change of costume', '', addCostumeChange, hasLines()],
      [
        'renumberCues',
        'Renumber the cues in order',
        '',
        () => shows.edit('Renumber the cues', { kind: 'renumberCues' }),
      ],
    ],
    [
      ['addMusic', 'Add a musical number…', '', addMusic, hasLines()],
      [
        'tapLyrics',
        'Tap in the lyrics…',
        '',
        () => (workspace.dialog = 'lyrics'),
        when(isInMusic.value),
      ],
      [
        'readThrough',
        'Time a read-through…',
        '',
        () => (workspace.dialog = 'read-through'),
        hasLines(),
      ],
      ['clearTimes', 'Forget the tapped times', '', clearTimes, when(scenes.scene?.times.length)],
    ],
  ]

  const set = (): Entry[][] => [
    TOOLS.map(({ name, label, keys }) => [
      `tool.${name}`,
      label,
      keys,
      () => workspace.useTool(name),
      { checked: workspace.tool === name },
    ]),
    [
      [
        'snap',
        'Snap to the grid',
        'G',
        () => (workspace.snap = workspace.snap === 'on' ? 'off' : 'on'),
        { checked: workspace.snap === 'on' },
      ],
      [
        'feet',
        'Measure in feet',
        'U',
        () =>
          shows.edit('Change the units', {
            kind: 'setShow',
            units: shows.units === 'm' ? 'ft' : 'm',
          }),
        { checked: shows.units === 'ft' },
      ],
    ],
  ]

  const play = (): Entry[][] => [
    [
      [
        'play',
        playback.isPlaying ? 'Pause' : 'Play',
        'Space',
        () => (playback.isPlaying = !playback.isPlaying),
      ],
      ['loop', 'Loop', 'L', stepping.toggleLoop, { checked: !!playback.loop }],
      ['slower', 'Slower', 'J', () => stepping.stepRate(-1)],
      ['faster', 'Faster', 'K', () => stepping.stepRate(1)],
    ],
    [
      ['start', 'Go to the start', 'Home', () => selection.scrubTo(0)],
      ['previousWord', 'Previous word', 'Left', () => stepping.stepWord(-1), hasLines()],
      ['nextWord', 'Next word', 'Right', () => stepping.stepWord(1), hasLines()],
      ['previousLine', 'Previous line', 'Up', () => stepping.stepLine(-1), hasLines()],
      ['nextLine', 'Next line', 'Down', () => stepping.stepLine(1), hasLines()],
      ['rangeUp', 'Select back a line', 'Shift+Up', () => stepping.stepLine(-1, true), hasLines()],
      ['rangeDown', 'Select on a line', 'Shift+Down', () => stepping.stepLine(1, true), hasLines()],
      ['previousMove', 'Previous move', '[', () => stepping.stepMove(-1)],
      ['nextMove', 'Next move', ']', () => stepping.stepMove(1)],
      ['previousScene', 'Previous scene', 'PageUp', () => script.turnScene(-1)],
      ['nextScene', 'Next scene', 'PageDown', () => script.turnScene(1)],
    ],
  ]

  const view = (): Entry[][] => [
    (Object.entries(OVERLAYS) as [Overlay, string][]).map(([name, label], at) => [
      `overlay.${name}`,
      label,
      `${at + 1}`,
      () => workspace.toggleOverlay(name),
      { checked: workspace.overlays.has(name) },
    ]),
    [
      ['fitStage', 'Fit the stage', '0', () => signal('fitStage')],
      ['zoomStageIn', 'Zoom in on the stage', '=', () => signal('zoomStageIn')],
      ['zoomStageOut', 'Zoom out from the stage', '-', () => signal('zoomStageOut')],
      ['fitTimeline', 'Fit the timeline', '\\', () => signal('fitTimeline')],
      ['zoomTimelineIn', 'Zoom in on the timeline', '.', () => signal('zoomTimelineIn')],
      ['zoomTimelineOut', 'Zoom out from the timeline', ',', () => signal('zoomTimelineOut')],
    ],
    [
      ...(Object.entries(CENTRES) as [Centre, readonly [string, string]][]).map(
        ([name, [label, keys]]): Entry => [
          `centre.${name}`,
          label,
          keys,
          () => (workspace.centre = name),
          { checked: workspace.centre === name },
        ],
      ),
      [
        'light',
        'Light theme',
        '',
        () => (workspace.theme = workspace.theme === 'dark' ? 'light' : 'dark'),
        { ...always, checked: workspace.theme === 'light' },
      ],
      ['palette', 'All commands…', 'Mod+K', () => (workspace.dialog = 'palette'), always],
      ['shortcuts', 'Keyboard shortcuts', '?', () => (workspace.dialog = 'shortcuts'), always],
    ],
  ]

  const all = computed(() =>
    Object.entries({
      File: file,
      Edit: edit,
      Block: block,
      Set: set,
      Camera: cameraCommands,
      Play: play,
      Export: exportCommands,
      View: view,
    }).flatMap(([menu, groups]) =>
      groups().flatMap((entries, group) =>
        entries.map(([id, label, keys, run, more]): Command => ({
          ...{ id, menu, group, label, run, keys: keys || undefined, enabled: !!scenes.take },
          ...more,
        })),
      ),
    ),
  )
  useCommands().provide(() => all.value)
}
