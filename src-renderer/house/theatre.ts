import { Color, DirectionalLight, PerspectiveCamera, Scene, SpotLight, WebGLRenderer } from 'three'
import { BACKGROUND, LAMPS, type Spotlight } from '#core/body/lighting'
import type { Point } from '#core/geometry/point'
import { useMessages } from '../state/messages'
import { PlainRenderer } from './plain-renderer'

const KEY = LAMPS.find(({ castsShadow }) => castsShadow)!

const NO_WEBGL = 'There is no WebGL here, so 3D is drawn without shadows or textures.'
let hasExplained = false

function rendererOn(canvas: HTMLCanvasElement) {
  const context = canvas.getContext('webgl2', { antialias: true })
  if (context) {
    const renderer = new WebGLRenderer({ canvas, context })
    renderer.shadowMap.enabled = true
    return renderer
  }
  if (!hasExplained) useMessages().say(NO_WEBGL)
  hasExplained = true
  return new PlainRenderer(canvas)
}

/** A lit space with a camera in it, drawn on demand. */
export class Theatre {
  readonly scene = new Scene()
  readonly camera = new PerspectiveCamera(40, 1, 0.08, 1500)
  private readonly renderer: WebGLRenderer | PlainRenderer
  private readonly key = new DirectionalLight(KEY.colour, KEY.strength)

  /** Each with its strength at full. */
  private readonly suns: [DirectionalLight, number][] = [[this.key, KEY.strength]]
  private spots: [SpotLight, number][] = []

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = rendererOn(canvas)
    this.key.castShadow = true
    this.key.shadow.mapSize.set(2048, 2048)
    this.key.shadow.normalBias = 0.03
    this.scene.background = new Color(BACKGROUND)
    this.scene.add(this.key, this.key.target)
    for (const { colour, strength, from } of LAMPS.filter((lamp) => lamp !== KEY)) {
      const fill = new DirectionalLight(colour, strength)
      fill.position.fromArray(from)
      this.scene.add(fill)
      this.suns.push([fill, strength])
    }
  }

  /** Aims the light that casts shadows at everything within `reach` of a point on the plan. */
  light([x, y]: Point, reach: number) {
    // Seen from far off, paint on the floor would flicker through it with the lens's near plane so close.
    this.camera.near = Math.max(0.08, reach / 60)
    this.key.shadow.normalBias = Math.max(0.03, reach / 400)
    this.key.target.position.set(x, 0, -y)
    this.key.position.fromArray(KEY.from).multiplyScalar(reach).add(this.key.target.position)
    Object.assign(this.key.shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      far: 5 * reach,
    }).updateProjectionMatrix()
  }

  hang(spotlights: Spotlight[]) {
    for (const [spot] of this.spots) this.scene.remove(spot, spot.target)
    this.spots = spotlights.map(({ colour, strength, from, at, angle, softness }) => {
      const spot = new SpotLight(colour, 0, 0, angle, softness, 0)
      spot.position.fromArray(from)
      spot.target.position.fromArray(at)
      this.scene.add(spot, spot.target)
      return [spot, strength]
    })
  }

  dim([general, ...levels]: number[]) {
    for (const [sun, strength] of this.suns) sun.intensity = strength * general!
    this.spots.forEach(([spot, strength], at) => (spot.intensity = strength * (levels[at] ?? 0)))
  }

  draw([width, height]: Point, density = devicePixelRatio) {
    const { renderer, camera } = this
    camera.aspect = width / height
    camera.updateProjectionMatrix()
    if (renderer instanceof PlainRenderer)
      return renderer.render(this.scene, camera, [width, height])
    const { domElement: canvas } = renderer
    if (
      canvas.width !== Math.floor(width * density) ||
      canvas.height !== Math.floor(height * density)
    )
      renderer.setDrawingBufferSize(width, height, density)
    renderer.render(this.scene, camera)
  }

  destroy() {
    if (this.renderer instanceof PlainRenderer) return
    this.renderer.dispose()
    this.renderer.forceContextLoss()
  }
}
