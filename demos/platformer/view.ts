// Sizes the view so that each of the art's pixels is a whole number of the screen's.
import type Phaser from 'phaser'
import type { World } from 'wetlight'
import { TILE } from '../art/platformer-cells'
import type { Platformer } from './game'
import { WIDEST_VIEW } from './scenery'

/** Shows about 480 by 270 pixels of art on so many of the screen's. Returns the zoom. */
function fit(game: Phaser.Game, width: number, height: number): number {
  const least = Math.ceil(
    Math.max(1, width / WIDEST_VIEW, height / ((game.scene.getAt(0) as Platformer).level.plan.length * TILE)),
  )
  const zoom = Math.max(least, Math.round(Math.sqrt((width * height) / (480 * 270))))
  game.scale.resize(Math.ceil(width / zoom) || 1, Math.ceil(height / zoom) || 1)
  return zoom
}

export function fillStage(game: Phaser.Game, stage: Element): void {
  new ResizeObserver(() => {
    const zoom = fit(game, stage.clientWidth * devicePixelRatio, stage.clientHeight * devicePixelRatio)
    const { canvas } = game
    canvas.style.width = `${(canvas.width * zoom) / devicePixelRatio}px`
    canvas.style.height = `${(canvas.height * zoom) / devicePixelRatio}px`
    game.scale.refresh()
  }).observe(stage)
}

/** Plays on by some ticks, and returns the picture at a size. */
export function stillOf(
  scene: Platformer,
  world: World | undefined,
  ticks: number,
  width: number,
  height: number,
): HTMLCanvasElement {
  const { game } = scene
  const zoom = fit(game, width, height)
  // Without drawing, so that the weather follows the hero and the camera on the way at little cost.
  for (let i = 0; i < ticks; i++) {
    scene.play(1)
    game.headlessStep(game.loop.now, 0)
    world?.step(1)
  }
  game.step(game.loop.now, 0)
  const still = Object.assign(document.createElement('canvas'), { width, height })
  const context = Object.assign(still.getContext('2d') as CanvasRenderingContext2D, { imageSmoothingEnabled: false })
  context.drawImage(game.canvas, 0, 0, game.canvas.width * zoom, game.canvas.height * zoom)
  return still
}
