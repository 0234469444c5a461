// A PixiJS game that knows nothing of wetlight.
import { type Application, Container, Sprite, Texture } from 'pixi.js'
import type { Level, Strip } from '../town/level'
import { Walker } from '../town/walker'

export class Game {
  readonly camera = new Container()
  readonly scenery = new Map<Strip, Container>()
  readonly lanterns = new Container()
  readonly player = new Container()
  readonly walker: Walker
  private readonly hud = new Container({ x: 20, y: 14 })
  private readonly frames: Texture[]
  private readonly body = this.player.addChild(new Sprite({ anchor: { x: 0.5, y: 1 } }))
  private seconds = 0

  constructor(
    private readonly app: Application,
    readonly level: Level,
  ) {
    this.walker = new Walker(level, 1890)
    this.frames = level.walker.map((frame) => Texture.from(frame))
    for (const strip of [level.road, ...level.strips]) {
      const container = this.camera.addChild(new Container({ y: strip.top }))
      container.addChild(Sprite.from(strip.color))
      this.scenery.set(strip, container)
    }
    const texture = Texture.from(level.lantern)
    for (const [i, { x, y }] of level.lanterns.entries()) {
      this.lanterns.addChild(new Sprite({ texture, anchor: 0.5, x, y }))
      this.hud.addChild(new Sprite({ texture, scale: 0.55, x: 30 * i, alpha: 0.3 }))
    }
    this.camera.addChild(this.lanterns, this.player)
    app.stage.addChild(this.camera, this.hud)
  }

  update(seconds: number): void {
    const { walker, level, camera } = this
    this.seconds += seconds
    walker.update(seconds)
    this.player.position.copyFrom(walker)
    this.body.texture = this.frames[walker.frame]
    this.body.scale.x = walker.facing
    for (const lantern of this.lanterns.children) lantern.angle = 5 * Math.sin(2 * this.seconds + lantern.x)
    this.lanterns.children.find((lantern) => walker.reaches(lantern))?.destroy()
    const gathered = level.lanterns.length - this.lanterns.children.length
    this.hud.children.forEach((icon, i) => (icon.alpha = i < gathered ? 1 : 0.3))

    const zoom = this.app.screen.height / level.height
    const scroll = walker.scrollFor(this.app.screen.width / zoom)
    camera.scale.set(zoom)
    camera.x = -scroll * zoom
    for (const [{ parallax }, container] of this.scenery) container.x = scroll * (1 - parallax)
  }
}
