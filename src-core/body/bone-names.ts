// Which of a model's bones is which of ours, by the names that rigs usually have.
import type { Bone } from './fitting'

/** Ours, with what a director would call it, and its other names in lower case: the likeliest first. */
const MIDDLE = {
  Hips: ['hips', 'hips pelvis hip'],
  Spine: ['waist', 'spine spine01 abdomen'],
  Spine1: ['chest', 'spine1 chest spine02 spine001 spine2 torso upperchest'],
  Neck: ['neck', 'neck neck01 neck1'],
  Head: ['head', 'head'],
}
const SIDED = {
  UpLeg: ['thigh', 'upleg upperleg thigh'],
  Leg: ['shin', 'lowerleg leg calf shin knee'],
  Foot: ['foot', 'foot ankle'],
  ToeBase: ['toes', 'toebase toes toe ball'],
  Shoulder: ['collar bone', 'shoulder clavicle collar'],
  Arm: ['upper arm', 'upperarm arm'],
  ForeArm: ['forearm', 'forearm lowerarm elbow'],
  Hand: ['hand', 'hand wrist'],
}
const OPTIONAL = /Spine|Neck|ToeBase|Shoulder/

export const ROLES = [
  ...Object.entries(MIDDLE).map(([joint, [label, names]]) => ({
    joint,
    label: label!,
    side: '',
    names: names!.split(' '),
  })),
  ...['Left', 'Right'].flatMap((side) =>
    Object.entries(SIDED).map(([joint, [label, names]]) => ({
      ...{ joint: side + joint, label: `${side.toLowerCase()} ${label}` },
      ...{ side: side[0]!.toLowerCase(), names: names!.split(' ') },
    })),
  ),
].map((role) => ({ ...role, isNeeded: !OPTIONAL.test(role.joint) }))

/** Such as "l" and "upleg", for mixamorig:LeftUpLeg, J_Bip_L_UpLeg or DEF-up_leg.L. */
function parted(name: string): { side: string; stem: string } {
  const words = name
    .replace(/^.*[:|]|^mixamorig\d*/i, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(
      (word) =>
        !/^(j|c|bip\d*|def|cc|base|bone)$/.test(word) || (word === 'base' && /toe/i.test(name)),
    )
  const isSide = (word: string) => /^(l|r|left|right)$/.test(word)
  return {
    side: words.find(isSide)?.[0] ?? '',
    stem: words.filter((word) => !isSide(word)).join(''),
  }
}

/** By our joint's name, the index of the model's bone. `chosen` names the director's own, and an empty name is none. */
export function matchedBones(
  bones: Bone[],
  chosen: Record<string, string> = {},
): Map<string, number> {
  const isDeclared = bones.some(({ role }) => role)
  const parts = bones.map(({ name, role }) => parted(isDeclared ? (role ?? '') : name))
  return new Map(
    ROLES.flatMap(({ joint, side, names }): [string, number][] => {
      const found = Object.hasOwn(chosen, joint)
        ? bones.findIndex(({ name }) => name === chosen[joint])
        : names
            .map((stem) => parts.findIndex((part) => part.side === side && part.stem === stem))
            .find((at) => at >= 0)
      return found === undefined || found < 0 ? [] : [[joint, found]]
    }),
  )
}

/** What is wrong with a model as a body, if anything is. */
export function lackOf(bones: Bone[], matched: Map<string, number>): string | undefined {
  const missing = ROLES.filter(({ joint, isNeeded }) => isNeeded && !matched.has(joint)).map(
    ({ label }) => label,
  )
  const listed = new Intl.ListFormat('en-GB').format(missing)
  if (missing.length > 0)
    return `${bones.length > 0 ? 'no bone was found' : 'it has no skeleton, so there is no bone'} for the ${listed}`
  const twice = ROLES.find(
    ({ joint }) =>
      matched.has(joint) &&
      ROLES.some(
        (other) => other.joint !== joint && matched.get(other.joint) === matched.get(joint),
      ),
  )
  return (
    twice &&
    `“${bones[matched.get(twice.joint)!]!.name}” is used for the ${twice.label} and for something else`
  )
}
