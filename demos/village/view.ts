// Sizes the view so that each of the art's pixels is a whole number of the screen's.
import { type Application, UPDATE_PRIORITY } from 'pixi.js'
import type { World } from 'wetlight'
import { TILE } from '../art/platformer-cells'
import type { Village } from './game'
import { GROUND } from './ground'

export const VIEW = { width: 480, height: 270 }

/** Shows about `VIEW` of art on so many of the screen's pixels, and never more than the map. Returns the zoom. */
function fit({ renderer, screen }: Application, width: number, height: number): number {
  const least = Math.ceil(Math.max(1, width / (GROUND[0].length * TILE), height / (GROUND.length * TILE)))
  const zoom = Math.max(least, Math.round(Math.sqrt((width * height) / (VIEW.width * VIEW.height))))
  const [across, down] = [Math.ceil(width / zoom) || 1, Math.ceil(height / zoom) || 1]
  if (across !== screen.width || down !== screen.height) renderer.resize(across, down)
  return zoom
}

export function fillStage(app: Application, stage: Element): void {
  const zoom = fit(app, stage.clientWidth * devicePixelRatio, stage.clientHeight * devicePixelRatio)
  const { canvas } = app
  canvas.style.imageRendering = 'pixelated'
  canvas.style.width = `${(canvas.width * zoom) / devicePixelRatio}px`
  canvas.style.height = `${(canvas.height * zoom) / devicePixelRatio}px`
}

/** Plays on by some ticks, and returns the picture at a size. */
export function stillOf(
  app: Application,
  game: Village,
  world: World | undefined,
  ticks: number,
  width: number,
  height: number,
): HTMLCanvasElement {
  const zoom = fit(app, width, height)
  // The ticker runs ticks of no length, so that whatever listens to it sees the game as it now is.
  const { ticker } = app
  ticker.speed = 0
  ticker.remove(app.render, app)
  for (let i = 0; i < ticks; i++) {
    game.play(1)
    ticker.update(ticker.lastTime + 1)
    world?.step(1)
  }
  ticker.add(app.render, app, UPDATE_PRIORITY.LOW)
  ticker.update(ticker.lastTime + 1)
  const still = Object.assign(document.createElement('canvas'), { width, height })
  const context = Object.assign(still.getContext('2d') as CanvasRenderingContext2D, { imageSmoothingEnabled: false })
  context.drawImage(app.canvas, 0, 0, app.canvas.width * zoom, app.canvas.height * zoom)
  return still
}
