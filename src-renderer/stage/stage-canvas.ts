import { autoDetectRenderer, Container, type Renderer, Ticker } from 'pixi.js'
import type { Layer } from './drawing/layer'
import type { Snapshot } from './drawing/snapshot'
import { LabelPool } from './label-pool'
import { backdropLayer } from './layers/backdrop'
import { extraLayer, regionLayer, wakeLayer } from './layers/extras'
import { figureLayer, propLayer } from './layers/figures'
import { doorLayer, floorLayer, furnitureLayer, wallLayer } from './layers/ground-plan'
import { handleLayer } from './layers/handles'
import { houseLayer } from './layers/house'
import { lightLayer } from './layers/light'
import { numberLayer } from './layers/numbers'
import { ghostLayer, pathLayer } from './layers/paths'
import { cameraLayer } from './overlays/cameras'
import { deliberationLayer } from './overlays/deliberation'
import { focusLayer } from './overlays/focus'
import { footprintLayer } from './overlays/footprints'
import { knowledgeLayer } from './overlays/knowledge'
import { sightLineLayer } from './overlays/sight-lines'
import { areaLineLayer, areaNameLayer, heatLayer } from './overlays/strength'
import { tendencyLayer } from './overlays/tendencies'

/** The ground plan in Pixi. It has no loop of its own: it draws when it is given something to draw. */
export class StageCanvas {
  private readonly root = new Container()
  private readonly layers: Layer[]
  private readonly labels: LabelPool

  private constructor(
    private readonly renderer: Renderer,
    labelParent: HTMLElement,
    redraw: () => void,
  ) {
    this.labels = new LabelPool(labelParent)
    this.layers = [
      ...[
        floorLayer(),
        heatLayer(),
        regionLayer(),
        backdropLayer(redraw),
        areaLineLayer(),
        areaNameLayer(),
        furnitureLayer(),
        numberLayer(),
        lightLayer(),
        wallLayer(),
        doorLayer(),
      ],
      ...[
        houseLayer(),
        sightLineLayer(),
        knowledgeLayer(),
        ghostLayer(),
        tendencyLayer(),
        footprintLayer(),
        pathLayer(),
        focusLayer(),
        cameraLayer(),
      ],
      ...[
        extraLayer(),
        wakeLayer(),
        figureLayer(),
        propLayer(),
        deliberationLayer(),
        handleLayer(),
      ],
    ]
    this.root.addChild(...this.layers.map(({ container }) => container))
  }

  /** `redraw` is called when a picture that was loading has come. */
  static async on(canvas: HTMLCanvasElement, labelParent: HTMLElement, redraw: () => void) {
    const renderer = await autoDetectRenderer({
      canvas,
      // A browser with no GPU may have no WebGL either.
      preference: ['webgl', 'canvas'],
      antialias: true,
      backgroundAlpha: 0,
      autoDensity: true,
    })
    // Pixi's own events and housekeeping would ask for a frame for ever, even when nothing moves.
    renderer.events.setTargetElement(null!)
    Ticker.system.stop()
    return new StageCanvas(renderer, labelParent, redraw)
  }

  draw(sight: Snapshot) {
    const { renderer } = this
    const [width, height] = sight.view.size
    if (
      renderer.screen.width !== width ||
      renderer.screen.height !== height ||
      renderer.resolution !== devicePixelRatio
    )
      renderer.resize(width, height, devicePixelRatio)
    this.labels.update(
      this.layers.flatMap((layer) => layer.update(sight)),
      sight.view,
    )
    renderer.render(this.root)
  }

  destroy() {
    this.root.destroy({ children: true, texture: true })
    this.renderer.destroy()
  }
}
