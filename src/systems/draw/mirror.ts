import { vec4 } from 'gl-matrix'
import type { Framebuffer2D } from 'regl'
import type { Pass, Surface } from '../../gpu/pass'
import { type Plane, Target, red, redGreen } from '../../gpu/target'
import bulbsShader from '../../shaders/bulbs.glsl'
import halosShader from '../../shaders/halos.glsl'
import blurShader from '../../shaders/mirror-blur.glsl'
import skyShader from '../../shaders/sky.glsl'
import spriteShader from '../../shaders/sprite.glsl'
import starsShader from '../../shaders/stars.glsl'
import solidShader from '../../shaders/surfaces-sprite.glsl'
import type { LayerBlends } from './compose/layer-blends'
import type { Translucent } from './compose/translucent'
import { LAYOUT } from './constants'
import type { Gathered } from './gather/gathered'
import { EVERY_SPRITE, type MirrorView } from './gather/views'
import { drawAll } from './hooks'

/** A picture runs this share of the frame's height past what shows it, for what waves bend in from there. */
const MARGIN = 0.2

/** The rough pictures grow by so many rows at a time. */
const ROWS_STEP = 32

/** The corner of a target that a picture fills. */
class Corner implements Surface {
  width = 0
  height = 0

  constructor(readonly framebuffer: Framebuffer2D) {}
}

/** Draws the world turned about a floor, sharp and as a rough film shows it, or about a pane. */
export class Mirror {
  private readonly targets: Target[]
  private readonly corners: Corner[]
  private readonly pane: Target
  private readonly passes: Record<
    'sky' | 'stars' | 'sprite' | 'solid' | 'nearestFirst' | 'bulbs' | 'halos' | 'smear' | 'smooth',
    Pass
  >
  private readonly blends: LayerBlends | undefined
  private readonly reflection: Float32Array
  private readonly rect: Float32Array
  private readonly used: Float32Array

  constructor(
    private readonly scene: Gathered,
    private readonly translucent: Translucent,
  ) {
    const { device } = scene
    const samplers: Plane[][] = [['u_mirror', redGreen('u_mirrorHeight')], ['u_mirrorSmeared'], ['u_mirrorRough']]
    const depth = device.regl.renderbuffer({ width: 1, height: 1, format: 'depth' })
    this.targets = samplers.map((names, i) => new Target(device, names, i === 0 ? depth : undefined))
    this.corners = this.targets.map(({ framebuffer }) => new Corner(framebuffer))
    this.pane = new Target(device, ['u_paneMirror', red('u_paneHeight')])
    this.passes = {
      sky: device.pass(skyShader, { variant: 'MIRROR', depth: 'test' }),
      stars: device.pass(starsShader, { variant: 'MIRROR', blend: 'add' }),
      sprite: device.pass(spriteShader, { variant: 'MIRROR', blend: 'over', depth: 'test' }),
      solid: device.pass(solidShader, { variant: 'MIRROR NEAREST_FIRST', blend: 'none', depth: 'write' }),
      nearestFirst: device.pass(spriteShader, { variant: 'MIRROR NEAREST_FIRST', blend: 'over' }),
      bulbs: device.pass(bulbsShader, { variant: 'MIRROR', blend: 'add' }),
      halos: device.pass(halosShader, { variant: 'MIRROR', blend: 'add' }),
      smear: device.pass(blurShader),
      smooth: device.pass(blurShader, { variant: 'FINE' }),
    }
    this.blends = scene.style.hosting?.createBlends(scene, 'MIRROR')
    this.reflection = device.vector('u_reflection', 4)
    this.rect = device.vector('u_mirrorRect', 4)
    this.used = device.vector('u_mirrorUsed', 4)
  }

  /** The panes' picture, since water shows them, and then the ground's. */
  drawFirst(): void {
    if (this.scene.sprites.paneZ !== undefined) this.drawPane(this.scene.sprites.paneZ)
    this.draw(this.scene.views.items[0])
  }

  /** Each view takes the place of the last, so draw what shows it before the next. */
  draw(view: MirrorView): void {
    const { sprites, lights, heavens, rain, counts } = this.scene
    const { passes, corners } = this
    vec4.set(this.reflection, view.level, view.squash, view.mask, view.kind)
    if (!view.isNeeded || !this.frame(view)) return
    counts.mirrors++
    const sharp = corners[0]
    // Depth first, so that what is hidden is not shaded.
    this.targets[0].clearDepth()
    sprites.batches.drawNearestFirst(passes.solid, sharp)
    passes.sky(sharp)
    passes.stars(sharp, heavens.stars)
    drawAll(this.scene.hooks.mirrorBehindSprites, sharp)
    sprites.batches.draw(passes.sprite, sharp, this.blends)
    passes.bulbs(sharp, lights.panes > 0 ? lights.count : 0)
    this.translucent.drawMirrored(sharp)
    // From above, lamps have streaks in place of these, and the images of drops would be lost among the drops.
    if (!this.scene.sight.showsPlan) {
      passes.halos(sharp, lights.count)
      rain.drawMirrored(sharp)
    }
    passes.smear(corners[1])
    passes.smooth(corners[2])
  }

  /** Fits the picture to a view, on texels fixed to the frame. Returns whether any of it is in sight. */
  private frame(view: MirrorView): boolean {
    const { sight, tier } = this.scene
    const margin = 2 * MARGIN * sight.halfHeight
    const left = Math.max(view.left - margin / 4, -sight.halfWidth)
    const right = Math.min(view.right + margin / 4, sight.halfWidth)
    const bottom = Math.max(view.bottom, sight.bottom) - margin
    const top = Math.min(view.top + margin / 4, sight.top)
    if (left >= right || Math.max(view.bottom, sight.bottom) >= top) return false

    // The rough pictures' texels, each two by two of the sharp one's.
    const texel = 4 * tier.mirrorStep * Math.max(sight.halfHeight / sight.height, sight.halfWidth / sight.width)
    const columns = Math.ceil((2 * sight.halfWidth) / texel) + 1
    const mostRows = Math.ceil((2 * sight.halfHeight + margin) / texel) + 1
    const firstX = Math.floor(left / texel) * texel
    const firstY = sight.y + Math.floor((bottom - sight.y) / texel) * texel
    const width = Math.min(columns, Math.ceil((right - firstX) / texel))
    const height = Math.min(mostRows, Math.ceil((top - firstY) / texel))
    // Floors mostly fill only the lower part of the frame, so the targets grow as they are needed.
    const rows = Math.min(mostRows, Math.max(this.targets[1].height, ROWS_STEP * Math.ceil(height / ROWS_STEP)))
    for (let i = 0; i < this.targets.length; i++) {
      const scale = i === 0 ? 2 : 1
      this.targets[i].resize(scale * columns, scale * rows)
      this.corners[i].width = scale * width
      this.corners[i].height = scale * height
    }
    vec4.set(this.rect, firstX, firstY, width * texel, height * texel)
    vec4.set(this.used, width / columns, height / rows, 0.5 / columns, 0.5 / rows)
    return true
  }

  private drawPane(z: number): void {
    const { device, sight, sprites, lights, textures, tier, counts } = this.scene
    const { pane, passes } = this
    counts.mirrors++
    pane.resize(Math.ceil(sight.width / tier.mirrorStep), Math.ceil(sight.height / tier.mirrorStep))
    vec4.set(this.reflection, z, 1, EVERY_SPRITE, LAYOUT.MIRROR_PANE)
    vec4.set(this.rect, -sight.halfWidth, sight.bottom, 2 * sight.halfWidth, 2 * sight.halfHeight)
    device.uniforms.u_paneMirror = textures.white.sampler // a pass may not read its own target
    passes.sky(pane)
    // What is nearest to the eye is farthest from the pane.
    sprites.batches.drawNearestFirst(passes.nearestFirst, pane)
    passes.bulbs(pane, lights.count)
    drawAll(this.scene.hooks.mirrorSheet, pane)
    passes.halos(pane, lights.count)
    drawAll(this.scene.hooks.paneOverHalos, pane)
    device.uniforms.u_paneMirror = pane.textures[0]
  }
}
