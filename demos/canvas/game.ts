// A Canvas 2D game that knows nothing of wetlight. Each part draws on whatever context it is given.
import type { Point } from 'wetlight/canvas'
import type { Level, Strip } from '../town/level'
import { Walker } from '../town/walker'

export class Game {
  readonly camera = { x: 0, y: 0, zoom: 1 }
  readonly walker: Walker
  readonly lanterns: Set<Point>
  onGather: (lantern: Point) => void = () => {}

  constructor(readonly level: Level) {
    this.walker = new Walker(level, 2985)
    this.lanterns = new Set(level.lanterns)
  }

  update(seconds: number, width: number, height: number): void {
    const { walker, camera, lanterns } = this
    walker.update(seconds)
    for (const lantern of lanterns) if (walker.reaches(lantern) && lanterns.delete(lantern)) this.onGather(lantern)
    camera.zoom = height / this.level.height
    camera.x = walker.scrollFor(width / camera.zoom)
  }

  drawScene(context: CanvasRenderingContext2D): void {
    context.fillStyle = '#9db8d2'
    context.fillRect(0, 0, context.canvas.width, context.canvas.height)
    for (const strip of [this.level.road, ...this.level.strips]) this.drawStrip(context, strip)
    this.drawActors(context)
  }

  drawActors(context: CanvasRenderingContext2D): void {
    const { walker, level } = this
    const frame = level.walker[walker.frame]
    this.enterLevel(context)
    for (const { x, y } of this.lanterns) {
      context.drawImage(level.lantern, x - level.lantern.width / 2, y - level.lantern.height / 2)
    }
    context.transform(walker.facing, 0, 0, 1, walker.x, walker.y)
    context.drawImage(frame, -frame.width / 2, -frame.height)
    context.restore()
  }

  drawHud(context: CanvasRenderingContext2D): void {
    const { lantern, lanterns } = this.level
    context.save()
    context.scale(0.55 * this.camera.zoom, 0.55 * this.camera.zoom)
    for (let i = 0; i < lanterns.length; i++) {
      context.globalAlpha = i < lanterns.length - this.lanterns.size ? 1 : 0.3
      context.drawImage(lantern, 36 + 54 * i, 26)
    }
    context.restore()
  }

  /** Where a strip's left edge is in the level. */
  leftOf({ parallax }: Strip): number {
    return this.camera.x * (1 - parallax)
  }

  drawStrip(context: CanvasRenderingContext2D, strip: Strip): void {
    this.enterLevel(context)
    context.drawImage(strip.color, this.leftOf(strip), strip.top)
    context.restore()
  }

  private enterLevel(context: CanvasRenderingContext2D): void {
    const { x, y, zoom } = this.camera
    context.save()
    context.scale(zoom, zoom)
    context.translate(-x, -y)
  }
}
