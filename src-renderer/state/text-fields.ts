const TEXT_FIELDS =
  'textarea, [contenteditable=true], input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file])'

export const isTextField = (target: EventTarget | null | undefined) =>
  target instanceof Element && !!target.closest(TEXT_FIELDS)

/** Undoes or redoes typing. CodeMirror keeps its own history, and answers the event by cancelling it. */
export function stepHistoryOf(field: Element, step: 'undo' | 'redo') {
  const inputType = step === 'undo' ? 'historyUndo' : 'historyRedo'
  const asking = new InputEvent('beforeinput', { inputType, bubbles: true, cancelable: true })
  if (field.dispatchEvent(asking)) document.execCommand(step)
}
