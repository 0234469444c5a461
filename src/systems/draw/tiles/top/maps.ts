// The top maps round the frame, each with the picture that gives it its outline.

import { type ReadonlyVec4, vec4 } from 'gl-matrix'
import { List } from '../../../../ecs/list'
import type { Pass, Surface } from '../../../../gpu/pass'
import type { Records } from '../../../../gpu/records'
import type { Texture } from '../../../../gpu/textures'
import type { TileState } from '../../../../state/features'
import { oldestFirst } from '../../../../state/strips'
import type { TileMap, TopFile } from '../../../../state/tile-map'
import type { MapArt } from '../../hosting'
import type { Scene } from '../../scene'
import type { PlanArea } from './area'
import { ArtAtlas } from './atlas'
import type { DrawnMaps } from './sheets'

const WHOLE = vec4.fromValues(0, 0, 1, 1)

/** A run of records. */
export class Quads {
  first = 0
  count = 0
}

export class NearMap {
  map!: TileMap
  art: MapArt | undefined = undefined
  texture: Texture | undefined = undefined
  /** The part of that which is its own. */
  uvs: ReadonlyVec4 = WHOLE
  isHidden = false
  readonly faces = new Quads()
  readonly blocks = new Quads()

  /** Writes the two texels that shaders/lib/map-art.glsl takes. */
  putArt(records: Records, at: number, cameraX: number): void {
    const { art } = this
    if (!art || !this.texture) return
    records.put4(at, art.x - cameraX, -art.z, art.width, art.length)
    records.put(at + 4, this.uvs)
  }
}

function canShare(a: Texture | undefined, b: Texture | undefined): boolean {
  return !a || !b || a === b
}

export class NearMaps extends List<NearMap> {
  /** Changes with anything that a host may do to them unknown to the world. */
  stamp = 0

  private readonly found = new List<TopFile>()
  private readonly atlas: ArtAtlas

  constructor(private readonly scene: Scene<TileState>) {
    super()
    this.atlas = new ArtAtlas(scene)
  }

  update({ x, z, width, length }: PlanArea, drawn: DrawnMaps): void {
    const { state, style } = this.scene
    state.topMaps.find(x, x + width, this.found, z, z + length)
    this.found.sort(oldestFirst)
    this.count = this.stamp = 0
    this.atlas.begin()
    for (let i = 0; i < this.found.count; i++) {
      const near = (this.items[this.count++] ??= new NearMap())
      near.map = this.found.items[i].map
      near.isHidden = !!style.hosting?.hidden.has(near.map.handle)
      const own = drawn.outlineOf(near.map)
      near.art = own?.art ?? style.hosting?.mapArts.get(near.map.handle)
      this.findTexture(near, own?.texture)
      this.stamp = (31 * this.stamp + (near.isHidden ? 1 : 2 + (near.art?.revision ?? 0))) & 0xffffff
    }
  }

  /** Maps in a row that need no other texture are one draw. */
  draw(pass: Pass, surface: Surface, part: 'faces' | 'blocks'): void {
    const { textures } = this.scene
    const { items, count } = this
    for (let i = 0; i < count; i++) {
      let { texture } = items[i]
      const { first } = items[i][part]
      while (i + 1 < count && canShare(texture, items[i + 1].texture)) texture = items[++i].texture ?? texture
      const last = items[i][part]
      textures.bind(texture ?? textures.white, 'u_mapArt', 'u_mapArtForm')
      pass(surface, last.first + last.count - first, first)
    }
  }

  private findTexture(near: NearMap, own: Texture | undefined): void {
    const art = near.art?.revision && !near.isHidden ? near.art : undefined
    const uvs = art?.isOneThing ? this.atlas.uvsOf(art) : undefined
    near.uvs = uvs ?? WHOLE
    near.texture = uvs ? this.atlas.texture : art && (own ?? this.scene.textures.get(art.image))
  }
}
