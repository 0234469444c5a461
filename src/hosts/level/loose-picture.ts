// From above, whatever the game draws over its tile layers and has not named: a hero, coins, a layer of ridges.
// Water and snow keep off it, or it would seem a part of the ground.

import { MapArt } from '../../systems/draw/hosting'
import type { Core } from '../core'
import type { Capture, GameParts } from '../host'
import type { Area } from '../types'
import type { Follower } from './follower'
import { MapPicture, placeArt } from './map-picture'

/** Its sides are multiples of this many pixels, so that the host seldom needs a new texture. */
const SIDE_STEP = 128

export class LoosePicture<Followed> implements Follower {
  private readonly art = new MapArt('picture of what is loose', false)
  private readonly capture: Capture
  private readonly area: Area = { x: 0, y: 0, width: 0, height: 0 }
  private objects: Followed[] = []

  constructor(
    private readonly core: Core<unknown, Followed>,
    private readonly parts: GameParts<Followed>,
  ) {
    this.capture = parts.pictureOfAll(() => this.objects)
    core.renderer.setImage(this.art.image, this.capture.image, { live: true })
  }

  update(): void {
    this.core.hosting.loose = undefined
  }

  finishFrame(): void {
    const { hosting, scroll } = this.core
    const { area } = this
    this.objects = hosting.wasDry ? [] : this.findObjects()
    if (!this.fitArea()) return
    this.capture.take({ ...area, x: area.x - scroll.x, y: area.y - scroll.y })
    placeArt(this.core, this.art, area)
    hosting.loose = this.art
  }

  remove(): void {
    const { level, hosting, renderer } = this.core
    level?.followers.delete(this)
    hosting.loose = undefined
    renderer.setImage(this.art.image, null)
    this.capture.release?.()
  }

  /** A tile layer under all sprites is more ground, and one over a sprite is not. */
  private findObjects(): Followed[] {
    const { host, level } = this.core
    const maps = [...(level?.followers ?? [])].filter((follower) => follower instanceof MapPicture)
    const layers = maps.filter((map) => map.isLayerUnderfoot)
    if (layers.length === 0) return []
    const over = this.parts.drawnAfter(objectsOf(layers), objectsOf(maps))
    const firstSprite = over.findIndex((object) => !host.isTileLayer?.(object))
    if (firstSprite < 0) return []
    return over.slice(firstSprite).filter((object) => !this.parts.actors.has(object) && host.isShown(object))
  }

  /** Returns whether any of them is in view. One with no bounds may be anywhere. */
  private fitArea(): boolean {
    const { view, scroll, host } = this.core
    const { area } = this
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
    for (const object of this.objects) {
      const bounds = host.boundsOf(object)
      const [x, y] = bounds ? [bounds.x + scroll.x, bounds.y + scroll.y] : [view.x, view.y]
      const { width, height } = bounds ?? view
      if (x > view.x + view.width || y > view.y + view.height || x + width < view.x || y + height < view.y) continue
      left = Math.min(left, Math.max(x, view.x))
      top = Math.min(top, Math.max(y, view.y))
      right = Math.max(right, Math.min(x + width, view.x + view.width))
      bottom = Math.max(bottom, Math.min(y + height, view.y + view.height))
    }
    if (!(left < right && top < bottom)) return false
    area.x = Math.floor(left)
    area.y = Math.floor(top)
    area.width = sideFor(right - area.x, area.width)
    area.height = sideFor(bottom - area.y, area.height)
    return true
  }
}

function objectsOf<Followed>(maps: MapPicture<Followed>[]): Followed[] {
  return maps.map(({ object }) => object)
}

/** It stays as it is until it is too short, or far too long. */
function sideFor(needed: number, side: number): number {
  const least = SIDE_STEP * Math.ceil(needed / SIDE_STEP)
  return least > side || 3 * least < side ? least : side
}
