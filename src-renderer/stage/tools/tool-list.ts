import type { ToolName } from '../../state/workspace'
import * as drawing from './drawing-tools'
import { select } from './select-tool'

/** The tools that have a command of their own, with what the stage says while each is in hand. */
export const TOOLS: { name: ToolName; label: string; keys: string; hint?: string }[] = [
  { name: 'select', label: 'Select and move', keys: 'V' },
  {
    name: 'floor',
    label: 'Draw the floor',
    keys: 'Shift+F',
    hint: 'Click each corner, then the first again. Esc cancels.',
  },
  {
    name: 'wall',
    label: 'Draw a wall',
    keys: 'W',
    hint: 'Drag from one end to the other, or click each.',
  },
  {
    name: 'door',
    label: 'Add a door',
    keys: 'D',
    hint: 'Click on a wall, or in the open for a trap.',
  },
  { name: 'platform', label: 'Draw a platform', keys: 'T', hint: 'Drag from corner to corner.' },
  {
    name: 'stairs',
    label: 'Draw stairs',
    keys: 'S',
    hint: 'Drag between the floor and a platform, either way.',
  },
  { name: 'mark', label: 'Add a spike mark', keys: 'X', hint: 'Click where it goes.' },
  { name: 'prop', label: 'Add a hand prop', keys: 'H', hint: 'Click where it is set.' },
  { name: 'measure', label: 'Measure', keys: 'M', hint: 'Drag between two points.' },
]

export const HINTS: Partial<Record<ToolName, string>> = {
  ...Object.fromEntries(TOOLS.map(({ name, hint }) => [name, hint])),
  piece: 'Click where it goes.',
  extra: 'Click where it starts.',
  region: 'Drag from corner to corner.',
  scalePlan: 'Drag between two points whose distance you know.',
  shiftPlan: 'Drag the plan into place.',
}

export const TOOL_CALLED: Record<ToolName, drawing.Tool> = { select, ...drawing }
