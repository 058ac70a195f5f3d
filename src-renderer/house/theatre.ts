import {
  Color,
  DirectionalLight,
  HemisphereLight,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three'
import type { Point } from '#core/geometry/point'

/** A lit space with a camera in it, drawn on demand. */
export class Theatre {
  readonly scene = new Scene()
  readonly camera = new PerspectiveCamera(40, 1, 0.08, 400)
  private readonly renderer: WebGLRenderer
  private readonly key = new DirectionalLight('#fff1dc', 2.3)

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true })
    this.renderer.shadowMap.enabled = true
    this.key.castShadow = true
    this.key.shadow.mapSize.set(2048, 2048)
    this.key.shadow.normalBias = 0.03
    const fill = new DirectionalLight('#b9ccff', 0.7)
    fill.position.set(6, 4, 5)
    this.scene.background = new Color('#0b0c0f')
    this.scene.add(new HemisphereLight('#ffffff', '#4a4038', 0.9), fill, this.key, this.key.target)
  }

  /** Aims the light that casts shadows at everything within `reach` of a point on the plan. */
  light([x, y]: Point, reach: number) {
    this.key.target.position.set(x, 0, -y)
    this.key.position.set(x - 0.7 * reach, 2 * reach, 1.5 * reach - y)
    Object.assign(this.key.shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      far: 5 * reach,
    }).updateProjectionMatrix()
  }

  draw([width, height]: Point) {
    const { renderer, camera } = this
    const { domElement: canvas } = renderer
    if (
      canvas.width !== Math.floor(width * devicePixelRatio) ||
      canvas.height !== Math.floor(height * devicePixelRatio)
    )
      renderer.setDrawingBufferSize(width, height, devicePixelRatio)
    camera.aspect = width / height
    camera.updateProjectionMatrix()
    renderer.render(this.scene, camera)
  }

  destroy() {
    this.renderer.dispose()
    this.renderer.forceContextLoss()
  }
}
