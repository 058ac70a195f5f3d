import { cutOf } from '../camera/cut'
import { composeShow, takeOf } from '../planner/pipeline'
import { stagingOf } from '../show/show'

/** A scene with its shots. */
export function filmed(given, index = 0) {
  const show = composeShow(given)
  const [take] = takeOf({ ...show, scenes: [show.scenes[index]] }).scenes
  return { show, take, ...cutOf(take, stagingOf(show, show.scenes[index])) }
}

/** Each would do harm if a shell, a template or a spreadsheet took it for anything but text. */
export const AWKWARD = '=1+1 "a" \'b\' $(touch owned) {{Param.X}}\nsecond line'
