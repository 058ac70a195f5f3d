import renderScript from '../../assets/farm/render.py?raw'
import slurmScript from '../../assets/farm/submit-slurm.sh?raw'
import { BACKGROUND, LAMPS, spotlightsOf } from '../body/lighting'
import { shotInWords } from '../camera/shot-words'
import { type Delivery, FIRST_FRAME, type Footage, RATES, resolutionOf } from './frames'
import { linearOf } from './gltf'
import type { Reel } from './reel'

// No script or template holds a user's words. Those are only in JSON, which nothing runs.

export const SHOT_FORMAT = 'apprentice-shot/1'
export const RENDER_SCRIPT = renderScript

/** The one render command, which every farm's file wraps. */
export const blenderArguments = (script: string, frames: string) => [
  ...['-b', '--factory-startup', '--python-exit-code', '1'],
  ...['-P', script, '--', '--frames', frames],
]

/** All that decides the pictures, besides the glTF and the script. */
export function lookOf(
  { frames }: Footage,
  { camera, dimmers, studio }: Reel,
  { rate, width }: Delivery,
) {
  const { rig, lenses } = camera!
  return {
    ...{ rate: RATES[rate], frames, resolution: resolutionOf(width, rig.aspect), samples: 8 },
    ...{ sensor: rig.sensor, background: linearOf(BACKGROUND) },
    lamps: LAMPS.map((lamp) => ({ ...lamp, colour: linearOf(lamp.colour) })),
    lens: lenses,
    ...(dimmers && {
      dimmers,
      spotlights: spotlightsOf(studio.take.set).map((lamp) => ({
        ...lamp,
        colour: linearOf(lamp.colour),
      })),
    }),
  }
}

/** `picture` is a digest that is the same for two shots only if their frames would be. */
export function manifestOf(footage: Footage, reel: Reel, delivery: Delivery, picture: string) {
  const { shot, length } = footage
  const { handles } = delivery
  const manifest = {
    ...{ format: SHOT_FORMAT, name: shot.name, title: shotInWords(shot) },
    ...{ scene: reel.studio.take.title, kind: shot.kind, subjects: shot.subjects, picture },
    ...{ handles, cut: [FIRST_FRAME + handles, FIRST_FRAME + handles + length - 1] },
    ...lookOf(footage, reel, delivery),
  }
  const fields = Object.entries(manifest).map(
    ([name, value]) => `  "${name}": ${JSON.stringify(value)}`,
  )
  return `{\n${fields.join(',\n')}\n}\n`
}

/** An Open Job Description template, with a task for each frame. */
export function jobTemplateOf({ slug, frames }: Footage): string {
  const onRun = {
    command: '{{Param.Blender}}',
    args: blenderArguments('{{Param.ShotFolder}}/render.py', '{{Task.Param.Frame}}'),
  }
  const template = {
    specificationVersion: 'jobtemplate-2023-09',
    name: slug,
    parameterDefinitions: [
      {
        name: 'ShotFolder',
        type: 'PATH',
        objectType: 'DIRECTORY',
        dataFlow: 'INOUT',
        default: '.',
      },
      {
        name: 'SharedFolder',
        type: 'PATH',
        objectType: 'DIRECTORY',
        dataFlow: 'IN',
        default: '../shared',
      },
      { name: 'Frames', type: 'STRING', default: [...new Set(frames)].join('-') },
      { name: 'Blender', type: 'STRING', default: 'blender' },
    ],
    steps: [
      {
        name: 'Render',
        parameterSpace: {
          taskParameterDefinitions: [{ name: 'Frame', type: 'INT', range: '{{Param.Frames}}' }],
        },
        script: { actions: { onRun } },
      },
    ],
  }
  return `${JSON.stringify(template, null, 2)}\n`
}

export const slurmScriptOf = (footage: Footage[]) =>
  slurmScript.replace(
    '@SHOTS@',
    footage.map(({ slug, frames }) => [slug, ...frames].join(' ')).join('\n'),
  )
