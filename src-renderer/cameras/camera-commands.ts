import { useCameras } from '../state/cameras-store'
import * as shots from '../state/shot-actions'
import type { Entry } from '../state/commands'

export function cameraCommands(): Entry[][] {
  const { shot, shots: all, isCovered } = useCameras()
  const hasShot = { enabled: !!shot }
  return [
    [
      ['cover', 'Cover the scene', 'C', shots.coverScene],
      ['clearShots', 'Clear the shots', '', shots.clearShots, { enabled: isCovered }],
    ],
    [
      ['cutHere', 'Cut here', 'Shift+X', shots.cutHere, hasShot],
      [
        'runOn',
        'Run on over the next',
        '',
        shots.runOn,
        { enabled: !!shot && shot !== all.at(-1) },
      ],
      ['keyCamera', 'Key the camera', 'I', shots.keyCamera, hasShot],
      ['pinShot', shot?.id ? 'Unpin the shot' : 'Pin the shot', '', shots.togglePin, hasShot],
    ],
    [
      ['previousShot', 'Previous shot', 'Q', () => shots.stepShot(-1), hasShot],
      ['nextShot', 'Next shot', 'O', () => shots.stepShot(1), hasShot],
    ],
  ]
}
