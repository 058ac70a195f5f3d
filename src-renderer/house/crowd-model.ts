import { Group, InstancedMesh, Matrix4, Quaternion, Vector3 } from 'three'
import { partPlaces } from '#core/body/extra-poses'
import { partsOf } from '#core/body/extra-shapes'
import { extrasAt } from '#core/take/ensemble'
import type { Look, SceneTake } from '#core/take/take'
import { discard, meshOf } from './models'

const [matrix, place, turn, size] = [
  new Matrix4(),
  new Vector3(),
  new Quaternion(),
  new Vector3(1, 1, 1),
]

/** An ensemble, with each part of each look drawn for all its members at once. */
export class CrowdModel {
  readonly group = new Group()
  private readonly meshes = new Map<Look, InstancedMesh[][]>()

  constructor({ ensemble }: SceneTake) {
    for (const [index, { length }] of Map.groupBy(ensemble?.members ?? [], ({ look }) => look)) {
      const look = ensemble!.looks[index]!
      const parts = partsOf(look).map(({ solids }) =>
        solids.map(meshOf).map(({ geometry, material }) =>
          Object.assign(new InstancedMesh(geometry, material, length), {
            castShadow: true,
            frustumCulled: false,
          }),
        ),
      )
      this.meshes.set(look, parts)
      this.group.add(...parts.flat())
    }
  }

  /** Gives how many are on stage. */
  pose(take: SceneTake, time: number): number {
    const extras = extrasAt(take, time)
    const byLook = Map.groupBy(extras, ({ look }) => look)
    for (const [look, parts] of this.meshes) {
      const own = byLook.get(look) ?? []
      own.forEach((extra, index) =>
        partPlaces(take, extra, time).forEach((part, at) => {
          matrix.compose(place.fromArray(part.at), turn.fromArray(part.turn), size)
          for (const mesh of parts[at]!) mesh.setMatrixAt(index, matrix)
        }),
      )
      for (const mesh of parts.flat())
        [mesh.count, mesh.instanceMatrix.needsUpdate] = [own.length, true]
    }
    return extras.length
  }

  clear() {
    for (const mesh of [...this.meshes.values()].flat(2)) mesh.dispose()
    discard(this.group)
  }
}
