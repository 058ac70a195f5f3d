import { Sprite, Texture } from 'pixi.js'
import type { Layer } from '../drawing/layer'
import { toPixels } from '../drawing/viewport'

/** The designer's plan, under the set that is traced over it. */
export function backdropLayer(redraw: () => void): Layer {
  const sprite = new Sprite({ anchor: 0.5 })
  let loaded: string | undefined

  async function load(image: string) {
    const picture = Object.assign(new Image(), { src: image })
    const isSound = await picture.decode().then(
      () => true,
      () => false,
    )
    if (!isSound || loaded !== image || sprite.destroyed) return
    sprite.texture = Texture.from({ resource: picture, autoGenerateMipmaps: true }, true)
    redraw()
  }

  return {
    container: sprite,
    update({ set: { backdrop }, view, isBuilding }) {
      if (backdrop?.image !== loaded) {
        if (sprite.texture !== Texture.EMPTY) sprite.texture.destroy(true)
        sprite.texture = Texture.EMPTY
        loaded = backdrop?.image
        if (loaded) void load(loaded)
      }
      sprite.visible = !!backdrop && sprite.texture !== Texture.EMPTY
      if (!backdrop) return []
      sprite.position.set(...toPixels(view, backdrop.at))
      sprite.scale.set((backdrop.width * view.scale) / sprite.texture.width)
      sprite.alpha = backdrop.opacity * (isBuilding ? 1 : 0.4)
      return []
    },
  }
}
