// Puts all that is painted of a top view into one picture: the maps that wetlight draws, and then a host's own.

import { vec4 } from 'gl-matrix'
import { rowOf } from '../../../../ecs/entities'
import type { Pass, Surface } from '../../../../gpu/pass'
import { ByteTarget } from '../../../../gpu/target'
import { Texture } from '../../../../gpu/textures'
import artShader from '../../../../shaders/top-art.glsl'
import facesShader from '../../../../shaders/top-faces.glsl'
import type { TileState } from '../../../../state/features'
import type { Scene } from '../../scene'
import { fillsGround } from '../../setting'
import type { NearMaps } from './maps'
import type { DrawnMap, DrawnMaps } from './sheets'

export class TopArt {
  private readonly target: ByteTarget
  private readonly texture: Texture
  private readonly flat: Pass
  private readonly raised: Pass
  private readonly dry: Pass
  private readonly rect: Float32Array
  private readonly laidRect: Float32Array
  private readonly ground: [number, number, number, number] = [0, 0, 0, 0]

  constructor(
    private readonly scene: Scene<TileState>,
    private readonly maps: NearMaps,
    private readonly drawn: DrawnMaps,
  ) {
    const { device } = scene
    this.target = new ByteTarget(device, ['u_art'])
    this.texture = new Texture(this.target.textures[0])
    this.texture.form[0] = this.texture.form[2] = 1
    this.flat = device.pass(artShader, { blend: 'over' })
    this.raised = device.pass(facesShader, { variant: 'ART', blend: 'over' })
    this.dry = device.pass(artShader, { variant: 'DRY', blend: 'multiply', depth: 'test' })
    this.rect = device.vector('u_artRect', 4)
    this.laidRect = device.vector('u_laidRect', 4)
  }

  draw(): void {
    const { sight, style, textures } = this.scene
    const { window } = sight
    const { drawn } = this
    if (sight.fineWidth > 0) vec4.set(this.rect, window.left, window.bottom, window.width, window.height)
    else vec4.set(this.rect, -sight.halfWidth, sight.bottom, 2 * sight.halfWidth, 2 * sight.halfHeight)
    const only = this.onlyPicture()
    textures.bind(only ?? this.texture, 'u_art', 'u_artForm')
    if (only) return
    this.target.resize(sight.fineWidth || sight.width, sight.fineHeight || sight.height)
    this.clear()
    for (let i = 0; i < drawn.count; i++) this.drawMap(drawn.items[i])
    style.hosting?.pictures.forEach(this.drawLayer)
  }

  keepLooseDry(relief: Surface): void {
    const { style, textures, sight } = this.scene
    const art = style.hosting?.loose
    const texture = art && textures.get(art.image)
    if (!texture) return
    this.bind(texture, art.x - sight.x, -art.z, art.width, art.length)
    this.dry(relief)
  }

  /** A host's picture that is all the art needs no copy. */
  private onlyPicture(): Texture | undefined {
    const { style } = this.scene
    if (style.hosting?.pictures.size !== 1 || this.drawn.count > 0 || fillsGround(style)) return undefined
    const [handle] = style.hosting.pictures
    const texture = this.pictureOf(handle)
    return texture?.form[1] === 0 ? texture : undefined
  }

  private pictureOf(handle: number): Texture | undefined {
    const { state, style, textures } = this.scene
    const row = rowOf(state.tables.sprite, handle)
    return row < 0 || style.hosting?.hidden.has(handle) ? undefined : textures.get(state.tables.sprite.image[row])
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

  private drawMap({ map, texture, art, y }: DrawnMap): void {
    const left = art.x - this.scene.sight.x
    this.bind(texture, left, y - art.z, art.width, art.length)
    if (map.wallHeight >= 0 || !map.isOverhead) this.flat(this.target)
    if (map.wallHeight >= 0) return
    this.bind(texture, left, -art.z, art.width, art.length)
    for (let i = 0; i < this.maps.count; i++) {
      const { map: each, faces } = this.maps.items[i]
      if (each === map) this.raised(this.target, faces.count, faces.first)
    }
  }

  private readonly drawLayer = (handle: number): void => {
    const { sight } = this.scene
    const { left, bottom, width, height } = sight.window
    const texture = this.pictureOf(handle)
    if (!texture) return
    const nudge = sight.fineHeight === 0 ? sight.layerNudge : 0
    this.bind(texture, left - nudge, bottom + height + nudge, width, height)
    this.flat(this.target)
  }
}
