import { List } from '../../../ecs/list'
import type { Pass, Surface } from '../../../gpu/pass'
import type { Texture } from '../../../gpu/textures'
import type { LayerBlends } from '../compose/layer-blends'
import type { Scene } from '../scene'

/** A run of sprites, next to each other in depth, that use the same textures. */
interface Batch {
  image: Texture
  normals: Texture
  emissive: Texture
  first: number
  count: number
}

/** Groups the sprites' quads, as they are written from far to near, into as few draws as their textures allow. */
export class Batches {
  private readonly list = new List<Batch>()

  constructor(private readonly scene: Scene) {}

  private get last(): Batch | undefined {
    return this.list.count > 0 ? this.list.items[this.list.count - 1] : undefined
  }

  get quads(): number {
    return this.last ? this.last.first + this.last.count : 0
  }

  clear(): void {
    this.list.clear()
  }

  add(image: Texture, normals: Texture, emissive: Texture): void {
    const { list, last } = this
    if (last?.image === image && last.normals === normals && last.emissive === emissive) return void last.count++
    const batch = list.items[list.count] ?? { image, normals, emissive, first: 0, count: 0 }
    batch.image = image
    batch.normals = normals
    batch.emissive = emissive
    batch.first = this.quads
    batch.count = 1
    list.push(batch)
  }

  /** A quad that reads no map joins the last batch whenever it can. */
  addUnmapped(image: Texture | undefined): void {
    const { last } = this
    const { white, flatNormal } = this.scene.textures
    if (last && !last.image.blends && (!image || image === last.image)) last.count++
    else this.add(image ?? white, flatNormal, white)
  }

  draw(pass: Pass, surface: Surface, blends: LayerBlends | undefined): void {
    for (let i = 0; i < this.list.count; i++) {
      const { image, count, first } = this.bind(i)
      if (blends && image.blends) blends.drawRound(pass, surface, image, count, first)
      else pass(surface, count, first)
    }
  }

  /** For a pass of the variant NEAREST_FIRST. */
  drawNearestFirst(pass: Pass, surface: Surface): void {
    for (let i = this.list.count - 1; i >= 0; i--) {
      const batch = this.bind(i)
      this.scene.device.uniforms.u_lastSprite = batch.first + batch.count - 1
      pass(surface, batch.count)
    }
  }

  private bind(index: number): Batch {
    const { textures } = this.scene
    const batch = this.list.items[index]
    textures.bind(batch.image, 'u_image', 'u_imageForm')
    textures.bind(batch.normals, 'u_normals', 'u_normalsForm')
    textures.bindTurn(batch.normals, 'u_turns', 'u_turn')
    textures.bind(batch.emissive, 'u_emissive', 'u_emissiveForm')
    return batch
  }
}
