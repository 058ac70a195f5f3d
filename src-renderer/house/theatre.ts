import { Color, DirectionalLight, PerspectiveCamera, Scene, WebGLRenderer } from 'three'
import { BACKGROUND, LAMPS } from '#core/body/lighting'
import type { Point } from '#core/geometry/point'

const KEY = LAMPS.find(({ castsShadow }) => castsShadow)!

/** A lit space with a camera in it, drawn on demand. */
export class Theatre {
  readonly scene = new Scene()
  readonly camera = new PerspectiveCamera(40, 1, 0.08, 1500)
  private readonly renderer: WebGLRenderer
  private readonly key = new DirectionalLight(KEY.colour, KEY.strength)

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true })
    this.renderer.shadowMap.enabled = true
    this.key.castShadow = true
    this.key.shadow.mapSize.set(2048, 2048)
    this.key.shadow.normalBias = 0.03
    this.scene.background = new Color(BACKGROUND)
    this.scene.add(this.key, this.key.target)
    for (const { colour, strength, from } of LAMPS.filter((lamp) => lamp !== KEY)) {
      const fill = new DirectionalLight(colour, strength)
      fill.position.fromArray(from)
      this.scene.add(fill)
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

  draw([width, height]: Point, density = devicePixelRatio) {
    const { renderer, camera } = this
    const { domElement: canvas } = renderer
    if (
      canvas.width !== Math.floor(width * density) ||
      canvas.height !== Math.floor(height * density)
    )
      renderer.setDrawingBufferSize(width, height, density)
    camera.aspect = width / height
    camera.updateProjectionMatrix()
    renderer.render(this.scene, camera)
  }

  destroy() {
    this.renderer.dispose()
    this.renderer.forceContextLoss()
  }
}
