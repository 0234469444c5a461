// The pictures of trees, houses and crates in one texture, so that hundreds of them are one draw.

import { vec4 } from 'gl-matrix'
import type { Pass } from '../../../../gpu/pass'
import { ByteTarget } from '../../../../gpu/target'
import { Texture } from '../../../../gpu/textures'
import artShader from '../../../../shaders/top-art.glsl'
import type { MapArt } from '../../hosting'
import type { Scene } from '../../scene'

/** In texels. A picture with a longer side than a quarter of it stays by itself. */
const SIDE = 2048

class Slot {
  /** Its least corner and its size, as shares of the atlas. */
  readonly uvs = vec4.create()
  revision = -1
  painting = -1
  /** It is good while the atlas is in this filling. */
  filling = -1
}

export class ArtAtlas {
  readonly texture: Texture

  private readonly target: ByteTarget
  private readonly copy: Pass
  private readonly slots = new WeakMap<MapArt, Slot>()
  private readonly place = { framebuffer: null as ByteTarget['framebuffer'] | null, x: 0, y: 0, width: 0, height: 0 }
  private filling = 0
  private isFull = false
  /** Where the next picture goes, in a row that is so high. */
  private x = 0
  private y = 0
  private rowHeight = 0

  constructor(private readonly scene: Scene) {
    this.target = new ByteTarget(scene.device, ['u_mapArt'])
    this.texture = new Texture(this.target.textures[0])
    this.texture.form[2] = 1
    this.copy = scene.device.pass(artShader, { variant: 'COPY' })
  }

  /** Before each draw. Once it is full it starts again, with only what is then near. */
  begin(): void {
    if (!this.isFull) return
    this.isFull = false
    this.filling++
    this.x = this.y = this.rowHeight = 0
  }

  /** Where it holds a picture, if it can. */
  uvsOf(art: MapArt): vec4 | undefined {
    let slot = this.slots.get(art)
    const hasPlace = slot?.revision === art.revision && slot.filling === this.filling
    if (hasPlace && slot?.painting === art.paintings) return slot.uvs
    const source = this.scene.textures.get(art.image)
    if (!source || Math.max(source.width, source.height) > SIDE / 4 || !this.copy.prepare()) return undefined
    if (!slot) this.slots.set(art, (slot = new Slot()))
    if (hasPlace) this.aimAt(slot)
    else if (!this.makeRoom(source)) return undefined
    const { x, y, width, height } = this.place
    this.scene.textures.bind(source, 'u_mapArt', 'u_mapArtForm')
    this.copy(this.place)
    slot.revision = art.revision
    slot.painting = art.paintings
    slot.filling = this.filling
    return vec4.set(slot.uvs, x / SIDE, y / SIDE, width / SIDE, height / SIDE)
  }

  private aimAt({ uvs }: Slot): void {
    const { place } = this
    place.x = uvs[0] * SIDE
    place.y = uvs[1] * SIDE
    place.width = uvs[2] * SIDE
    place.height = uvs[3] * SIDE
  }

  private makeRoom({ width, height }: Texture): boolean {
    if (this.x + width > SIDE) {
      this.y += this.rowHeight
      this.x = this.rowHeight = 0
    }
    this.isFull ||= this.y + height > SIDE
    if (this.isFull) return false
    this.target.resize(SIDE, SIDE)
    Object.assign(this.place, { framebuffer: this.target.framebuffer, x: this.x, y: this.y, width, height })
    this.x += width
    this.rowHeight = Math.max(this.rowHeight, height)
    return true
  }
}
