import { Group } from 'three'
import { buildingOf } from '#core/body/building'
import type { Clip } from '#core/body/company'
import { propPlaces, propSolids } from '#core/body/hand-props'
import { dimmersAt, spotlightsOf } from '#core/body/lighting'
import { movingParts, placesOfParts } from '#core/body/moving-parts'
import { type Puppet, puppetOf } from '#core/body/puppet'
import { type Models, paintOf, sceneryOf } from '#core/body/scenery'
import { middleOf, reachOf } from '#core/geometry/polygon'
import { isBadInput } from '#core/show/bad-input'
import type { Character } from '#core/show/character'
import { standsInFor } from '#core/take/ensemble'
import { figuresAt } from '#core/take/sample'
import type { SceneTake } from '#core/take/take'
import { poseIn } from './clips'
import { CrowdModel } from './crowd-model'
import { discard, FigureModel, solidsModel } from './models'
import type { Theatre } from './theatre'

/** A model that is not yet a body is left out, and its character's card says why. */
function dressed(character: Character, models: Models): Puppet {
  try {
    return puppetOf(character, models)
  } catch (error) {
    if (!isBadInput(error)) throw error
    return puppetOf(character)
  }
}

/** A scene's set, figures and props in a theatre. */
export class StageModel {
  readonly figures = new Map<string, FigureModel>()
  private readonly props = new Map<string, Group>()
  private group = new Group()
  private crowd: CrowdModel | undefined
  private built: { key: string; models: Models; take: SceneTake } | undefined

  constructor(
    private readonly theatre: Theatre,
    private readonly showsVenue = false,
  ) {}

  /** Resolves once every model's picture is ready. Meshes are kept while only the blocking changes. */
  async build(take: SceneTake, company: Character[], models: Models) {
    const { set } = take
    const cast = company.filter(
      ({ name }) => take.cast.some((each) => each.name === name) && !standsInFor(take, name),
    )
    const parts = movingParts(take, models)
    const [key, before] = [
      JSON.stringify(
        [set, cast, take.ensemble?.regions, parts.map(([name]) => name)],
        (key, value) => (key === 'keys' || key === 'lighting' ? undefined : value),
      ),
      this.built,
    ]
    this.built = { key, models, take }
    if (before?.take.ensemble !== take.ensemble) {
      this.crowd?.clear()
      this.crowd = new CrowdModel(take)
      this.theatre.scene.add(this.crowd.group)
    }
    if (before?.key === key && before.models === models) return
    this.clearSet()
    const loading: Promise<unknown>[] = []
    for (const character of cast)
      this.figures.set(character.name, new FigureModel(dressed(character, models), loading))
    for (const prop of set.props)
      this.props.set(prop.name, solidsModel(propSolids(prop, models), loading))
    for (const [name, solids] of parts) this.props.set(name, solidsModel(solids, loading))
    const scenery = solidsModel(
      [...sceneryOf(set, models), ...paintOf(take.ensemble?.regions)],
      loading,
    )
    const building = solidsModel(this.showsVenue ? buildingOf(set) : [], loading)
    for (const mesh of building.children) mesh.castShadow = false
    this.theatre.hang(spotlightsOf(set))
    this.group = new Group().add(
      scenery,
      building,
      ...this.props.values(),
      ...this.figures.values(),
    )
    this.theatre.scene.add(this.group)
    this.theatre.light(middleOf(set.floor), reachOf(set.floor, middleOf(set.floor)) + 1)
    await Promise.allSettled(loading)
  }

  /** Gives how many are on stage. */
  pose(clip: Clip | undefined, time: number): number {
    if (!this.built) return 0
    const { take } = this.built
    const onStage = figuresAt(take, time)
    const poses = new Map(onStage.map(({ who }) => [who, clip && poseIn(clip, who, time)]))
    for (const [name, figure] of this.figures) {
      const pose = poses.get(name)
      figure.visible = !!pose
      if (pose) figure.pose(pose)
    }
    const places = propPlaces(take, onStage, time, (who) => {
      const [pose, figure] = [poses.get(who), this.figures.get(who)]
      return pose && figure && { pose, skeleton: figure.puppet.skeleton }
    })
    places.push(...placesOfParts(take, time))
    this.theatre.dim(dimmersAt(take.set, time))
    for (const [name, model] of this.props) {
      const place = places.find((each) => each.name === name)
      model.visible = !!place
      if (place) model.position.fromArray(place.at)
      model.rotation.y = place?.turn ?? 0
    }
    this.group.updateMatrixWorld()
    return [...poses.values()].filter(Boolean).length + (this.crowd?.pose(take, time) ?? 0)
  }

  clear() {
    this.crowd?.clear()
    this.clearSet()
  }

  private clearSet() {
    discard(this.group)
    this.figures.clear()
    this.props.clear()
  }
}
