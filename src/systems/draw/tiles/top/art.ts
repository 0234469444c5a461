// Puts all that is painted of a top view into one picture: the maps that wetlight draws, and then a host's own.

import { vec4 } from 'gl-matrix'
import { rowOf } from '../../../../ecs/entities'
import type { Pass } from '../../../../gpu/device'
import { ByteTarget } from '../../../../gpu/target'
import type { Texture } from '../../../../gpu/textures'
import artShader from '../../../../shaders/top-art.glsl'
import facesShader from '../../../../shaders/top-faces.glsl'
import type { TileState } from '../../../../state/features'
import type { Scene } from '../../scene'
import { fillsGround } from '../../setting'
import { MapPictures } from '../pictures'
import { MapsInSight, type SeenMap } from '../sight'
import type { NearMaps } from './maps'

export class TopArt {
  private readonly target: ByteTarget
  private readonly seen: MapsInSight
  private readonly pictures: MapPictures
  private readonly flat: Pass
  private readonly raised: Pass
  private readonly rect: Float32Array
  private readonly laidRect: Float32Array
  private readonly ground: [number, number, number, number] = [0, 0, 0, 0]

  constructor(
    private readonly scene: Scene<TileState>,
    private readonly maps: NearMaps,
  ) {
    const { device } = scene
    this.target = new ByteTarget(device, ['u_art'])
    this.seen = new MapsInSight(scene)
    this.pictures = new MapPictures(scene, this.seen)
    this.flat = device.pass(artShader, { blend: 'over' })
    this.raised = device.pass(facesShader, { variant: 'ART', blend: 'over' })
    this.rect = device.vector('u_artRect', 4)
    this.laidRect = device.vector('u_laidRect', 4)
  }

  draw(): void {
    const { sight, style, counts } = this.scene
    const { window } = sight
    const { seen } = this
    this.target.resize(sight.fineWidth || sight.width, sight.fineHeight || sight.height)
    if (sight.fineWidth > 0) vec4.set(this.rect, window.left, window.bottom, window.width, window.height)
    else vec4.set(this.rect, -sight.halfWidth, sight.bottom, 2 * sight.halfWidth, 2 * sight.halfHeight)
    this.clear()
    seen.updateFromAbove()
    for (let i = 0, slot = 0; i < seen.count; i++) {
      if (seen.items[i].map.images.length === 0) continue
      this.drawMap(seen.items[i], slot++)
      counts.sprites++
    }
    style.hosting?.pictures.forEach(this.drawLayer)
  }

  private clear(): void {
    const { state, style } = this.scene
    const color = state.tables.ground.color[0]
    const alpha = Number(fillsGround(style) && !style.isTransparent)
    for (let i = 0; i < 3; i++) this.ground[i] = (alpha * ((color >> (16 - 8 * i)) & 255)) / 255
    this.ground[3] = alpha
    this.target.clear(this.ground)
  }

  private bind(texture: Texture, left: number, top: number, width: number, height: number): void {
    this.scene.textures.bind(texture, 'u_mapArt', 'u_mapArtForm')
    vec4.set(this.laidRect, left, top, width, height)
  }

  private drawMap(seen: SeenMap, slot: number): void {
    const { map, x, y, z } = seen
    const sheet = this.pictures.sheetsOf(seen, slot)?.[0]
    if (!sheet) return
    const { column, endColumn, row, endRow } = sheet.cells
    const [width, length] = [(endColumn - column) * map.size, (endRow - row) * map.size]
    const left = x + column * map.size
    const far = z + row * map.size
    this.bind(sheet.texture, left, y - far, width, length)
    if (map.wallHeight >= 0 || !map.isOverhead) this.flat(this.target)
    if (map.wallHeight >= 0) return
    this.bind(sheet.texture, left, -far, width, length)
    for (let i = 0; i < this.maps.count; i++) {
      const { map: each, faces } = this.maps.items[i]
      if (each === map) this.raised(this.target, faces.count, faces.first)
    }
  }

  private readonly drawLayer = (handle: number): void => {
    const { state, sight, style, textures } = this.scene
    const { left, bottom, width, height } = sight.window
    const row = rowOf(state.tables.sprite, handle)
    const texture =
      row < 0 || style.hosting?.hidden.has(handle) ? undefined : textures.get(state.tables.sprite.image[row])
    if (!texture) return
    const nudge = sight.fineHeight === 0 ? sight.layerNudge : 0
    this.bind(texture, left - nudge, bottom + height + nudge, width, height)
    this.flat(this.target)
  }
}
