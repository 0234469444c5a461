// The pictures of the level that are not tiles: far layers, props and the lift.
import type Phaser from 'phaser'
import { type Grid, TILE } from '../art/platformer-cells'
import { EYE, FAR_LAYERS } from '../art/platformer-distance'
import { SUMMER } from '../art/platformer-palette'
import type { Pixels } from '../art/platformer-pixels'
import { PROPS, hangs, overgrow } from '../art/platformer-props'
import type { Level, Lift } from './types'

type Image = Phaser.GameObjects.Image

export const WIDEST_VIEW = 800

const LIFT_SECONDS = 12

export function addPicture(scene: Phaser.Scene, key: string, draw: () => Pixels): Image {
  if (!scene.textures.exists(key)) scene.textures.addCanvas(key, draw().toCanvas())
  return scene.add.image(0, 0, key)
}

export function addFarLayers(scene: Phaser.Scene, levelWidth: number): Image[] {
  return FAR_LAYERS.map(({ name, parallax, draw }) => {
    const width = Math.ceil(WIDEST_VIEW + parallax * Math.max(levelWidth - WIDEST_VIEW, 0))
    return addPicture(scene, name, () => draw(SUMMER, width))
      .setOrigin(0)
      .setScrollFactor(parallax)
  })
}

/** Keeps the horizon where it is in the opening view, whatever the view's height. */
export function alignFarLayers(layers: Image[], viewHeight: number, { opening }: Level): void {
  for (const layer of layers) {
    layer.y = Math.round(viewHeight / 2 - EYE + layer.scrollFactorY * (opening.y * TILE - viewHeight / 2))
  }
}

/** Each has its name and the cell that holds it as the data `prop` and `cell`. */
export function addProps(scene: Phaser.Scene, grid: Grid, { placings }: Level): Phaser.GameObjects.Layer {
  const images = [...overgrow(grid, 0.75), ...placings].map(([prop, x, y]) =>
    addPicture(scene, prop, () => PROPS[prop](SUMMER))
      .setOrigin(0.5, hangs(prop) ? 0 : 1)
      .setPosition(Math.round(x * TILE), Math.round(y * TILE))
      .setData({ prop, cell: [Math.floor(x), Math.ceil(y) - Number(hangs(prop))].join() }),
  )
  return scene.add.layer(images)
}

/** The top of the lift, in whole pixels. It rests at each end. */
export function liftTop({ low, high }: Lift, seconds: number): number {
  const swing = 0.5 - 0.62 * Math.cos((2 * Math.PI * (seconds - 4.5)) / LIFT_SECONDS)
  return Math.round(TILE * (low + (high - low) * Math.max(0, Math.min(1, swing))))
}
