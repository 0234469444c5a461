// The top maps round the frame, each with the picture that gives it its outline.

import { vec4 } from 'gl-matrix'
import { List } from '../../../../ecs/list'
import type { Pass, Surface } from '../../../../gpu/device'
import type { Texture } from '../../../../gpu/textures'
import type { TileState } from '../../../../state/features'
import { oldestFirst } from '../../../../state/strips'
import type { TileMap, TopFile } from '../../../../state/tile-map'
import type { MapArt } from '../../hosting'
import type { Scene } from '../../scene'
import type { PlanArea } from './area'

/** A run of records. */
export class Quads {
  first = 0
  count = 0
}

export class NearMap {
  map!: TileMap
  art: MapArt | undefined = undefined
  texture: Texture | undefined = undefined
  isHidden = false
  readonly faces = new Quads()
  readonly blocks = new Quads()
}

export class NearMaps extends List<NearMap> {
  /** Changes with anything that a host may do to them unknown to the world. */
  stamp = 0

  private readonly found = new List<TopFile>()
  private readonly rect: Float32Array

  constructor(private readonly scene: Scene<TileState>) {
    super()
    this.rect = scene.device.vector('u_mapArtRect', 4)
  }

  update({ x, z, width, length }: PlanArea): void {
    const { state, style, textures } = this.scene
    state.topMaps.find(x, x + width, this.found, z, z + length)
    this.found.sort(oldestFirst)
    this.count = this.stamp = 0
    for (let i = 0; i < this.found.count; i++) {
      const near = (this.items[this.count++] ??= new NearMap())
      near.map = this.found.items[i].map
      near.isHidden = !!style.hosting?.hidden.has(near.map.handle)
      near.art = style.hosting?.mapArts.get(near.map.handle)
      near.texture = near.art?.revision && !near.isHidden ? textures.get(near.art.image) : undefined
      this.stamp = (31 * this.stamp + (near.isHidden ? 1 : 2 + (near.art?.revision ?? 0))) & 0xffffff
    }
  }

  /** Takes the picture's top left corner in the frame, and its size. */
  bindArt(texture: Texture | undefined, left: number, top: number, width: number, height: number): void {
    const { textures } = this.scene
    textures.bind(texture ?? textures.white, 'u_mapArt', 'u_mapArtForm')
    vec4.set(this.rect, left, top, texture ? width : 0, height)
  }

  /** Each map's quads with its own picture. Those in a row that have none are one draw. */
  draw(pass: Pass, surface: Surface, part: 'faces' | 'blocks'): void {
    const { sight } = this.scene
    for (let i = 0; i < this.count; i++) {
      const { art, texture } = this.items[i]
      const { first } = this.items[i][part]
      while (!texture && i + 1 < this.count && !this.items[i + 1].texture) i++
      const last = this.items[i][part]
      if (art && texture) this.bindArt(texture, art.x - sight.x, -art.z, art.width, art.length)
      else this.bindArt(undefined, 0, 0, 0, 0)
      pass(surface, last.first + last.count - first, first)
    }
  }
}
