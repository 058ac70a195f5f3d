import {
  type BufferAttribute,
  Color,
  DirectionalLight,
  InstancedMesh,
  LineSegments,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  type PerspectiveCamera,
  type Scene,
  SpotLight,
  Triangle,
  Vector3,
} from 'three'
import type { Point } from '#core/geometry/point'
import { Raster } from './raster'

/** In the camera's space, where the eye is at the origin and looks along -z. */
interface Sun {
  from: Vector3
  colour: Color
  /** Of a spotlight: where it hangs, and the cosine of its beam's angle. */
  beam?: { source: Vector3; edge: number }
}

const [normal, ray, shade, tint] = [new Vector3(), new Vector3(), new Color(), new Color()]

/**
 * Draws a scene with no WebGL, as in Chrome with no GPU: each face in one shade, with no shadows or textures.
 * three's SVGRenderer cannot stand in, since it has no skinning, no instances and no depth buffer.
 */
export class PlainRenderer {
  private readonly pen: CanvasRenderingContext2D
  private raster = new Raster(0, 0)

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext('2d')!
  }

  render(scene: Scene, camera: PerspectiveCamera, size: Point) {
    const [width, height] = size.map((side) => Math.max(1, Math.floor(side))) as Point
    if (this.raster.width !== width || this.raster.height !== height) {
      this.raster = new Raster(width, height)
      Object.assign(this.canvas, { width, height })
    }
    this.raster.clear()
    scene.updateMatrixWorld()
    camera.updateMatrixWorld()
    const suns = sunsOf(scene, camera)
    const lines: LineSegments[] = []
    scene.traverseVisible((object) => {
      if (object instanceof LineSegments) lines.push(object)
      if (object instanceof Mesh && object.material instanceof MeshStandardMaterial)
        this.drawMesh(object, camera, suns)
    })
    this.pen.putImageData(new ImageData(this.raster.bytes, width), 0, 0)
    // The only lines are a grid on the ground, which hides nothing.
    this.pen.globalCompositeOperation = 'destination-over'
    for (const each of lines) this.drawLines(each, camera)
    this.pen.fillStyle = (scene.background as Color).getStyle()
    this.pen.fillRect(0, 0, width, height)
  }

  private drawMesh(mesh: Mesh, camera: PerspectiveCamera, suns: Sun[]) {
    const { index, attributes } = mesh.geometry
    const { color } = mesh.material as MeshStandardMaterial
    const posed = Array.from({ length: attributes.position!.count }, (_, at) =>
      mesh.getVertexPosition(at, new Vector3()),
    )
    const seen = posed.map(() => new Vector3())
    const pixels = posed.map(() => new Vector3())
    for (const place of placesOf(mesh)) {
      place.premultiply(camera.matrixWorldInverse)
      posed.forEach((point, at) =>
        this.toPixel(seen[at]!.copy(point).applyMatrix4(place), camera, pixels[at]),
      )
      for (let at = 0; at < (index?.count ?? posed.length); at += 3) {
        const i = index?.getX(at) ?? at
        const j = index?.getX(at + 1) ?? at + 1
        const k = index?.getX(at + 2) ?? at + 2
        if (Triangle.getNormal(seen[i]!, seen[j]!, seen[k]!, normal).dot(seen[i]!) >= 0) continue
        lightFace(suns, seen[i]!, seen[j]!, seen[k]!).multiply(color)
        if (attributes.color)
          shade.multiply(tint.fromBufferAttribute(attributes.color as BufferAttribute, i))
        if (Math.max(seen[i]!.z, seen[j]!.z, seen[k]!.z) <= -camera.near)
          this.raster.fill(pixels[i]!, pixels[j]!, pixels[k]!, shade.getHex())
        else {
          const part = this.inSight([seen[i]!, seen[j]!, seen[k]!], camera)
          for (let last = 2; last < part.length; last++)
            this.raster.fill(part[0]!, part[last - 1]!, part[last]!, shade.getHex())
        }
      }
    }
  }

  private drawLines({ geometry, matrixWorld }: LineSegments, camera: PerspectiveCamera) {
    const { position, color } = geometry.attributes as Record<string, BufferAttribute>
    const place = matrixWorld.clone().premultiply(camera.matrixWorldInverse)
    const end = (at: number) => new Vector3().fromBufferAttribute(position!, at).applyMatrix4(place)
    this.pen.beginPath()
    for (let at = 0; at < position!.count; at += 2)
      this.inSight([end(at), end(at + 1)], camera).forEach(({ x, y }, step) =>
        step === 0 ? this.pen.moveTo(x, y) : this.pen.lineTo(x, y),
      )
    this.pen.strokeStyle = tint.fromBufferAttribute(color!, 0).getStyle()
    this.pen.stroke()
  }

  /** The part of an outline that is in front of the lens, in pixels. */
  private inSight(outline: Vector3[], camera: PerspectiveCamera): Vector3[] {
    const edge = -camera.near
    return outline
      .flatMap((from, at) => {
        const to = outline[(at + 1) % outline.length]!
        const kept = from.z <= edge ? [from] : []
        if (from.z <= edge === to.z <= edge) return kept
        return [...kept, from.clone().lerp(to, (edge - from.z) / (to.z - from.z))]
      })
      .map((point) => this.toPixel(point, camera))
  }

  private toPixel(point: Vector3, camera: PerspectiveCamera, pixel = new Vector3()) {
    const { x, y } = pixel.copy(point).applyMatrix4(camera.projectionMatrix)
    const { width, height } = this.raster
    return pixel.set(((1 + x) * width) / 2, ((1 - y) * height) / 2, -1 / point.z)
  }
}

const sunsOf = (scene: Scene, camera: PerspectiveCamera): Sun[] =>
  scene.children
    .filter((child) => child instanceof DirectionalLight || child instanceof SpotLight)
    .map((lamp) => ({
      from: lamp.position
        .clone()
        .sub(lamp.target.position)
        .transformDirection(camera.matrixWorldInverse),
      colour: lamp.color.clone().multiplyScalar(lamp.intensity / Math.PI),
      beam:
        lamp instanceof SpotLight
          ? {
              source: lamp.position.clone().applyMatrix4(camera.matrixWorldInverse),
              edge: Math.cos(lamp.angle),
            }
          : undefined,
    }))

/** Sets `shade` to the light that falls on a face with `normal`. A spotlight reaches only one that is wholly in its beam. */
function lightFace(suns: Sun[], ...corners: Vector3[]): Color {
  shade.setScalar(0)
  for (const { from, colour, beam } of suns)
    if (
      !beam ||
      corners.every(
        (corner) => ray.subVectors(beam.source, corner).normalize().dot(from) > beam.edge,
      )
    )
      shade.add(tint.copy(colour).multiplyScalar(Math.max(0, normal.dot(from))))
  return shade
}

function placesOf(mesh: Mesh): Matrix4[] {
  if (!(mesh instanceof InstancedMesh)) return [mesh.matrixWorld.clone()]
  return Array.from({ length: mesh.count }, (_, at) =>
    new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * at).premultiply(mesh.matrixWorld),
  )
}
