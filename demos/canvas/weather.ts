// All that the game needs for wetlight.
import { type CanvasAttachment, attach } from 'wetlight/canvas'
import type { Game } from './game'
import { pageOptions } from '../town/page'

export class Weather {
  readonly wet: CanvasAttachment
  private readonly actors = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D
  private readonly distance = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly game: Game,
  ) {
    const { level, walker } = game
    const wet = (this.wet = attach(context, { ...level.scale, ...pageOptions }))
    wet.world.setWeather({ rainMmPerHour: 14, humidity: 0.8, cloudCover: 0.15, windX: 2 })
    // A rainbow needs the sun low and behind the eye.
    wet.world.setSky({ sunAltitudeDeg: 8, sunAzimuthDeg: 199 })
    wet.world.setCamera({ exposureBias: 0.6 })

    // A canvas that changes is uploaded in every frame, so all that stays put is static.
    for (const strip of [level.road, ...level.strips.filter(({ parallax }) => parallax === 1)]) {
      const { color, normals, glow, top } = strip
      const options = { normals, static: true, area: { x: 0, y: top, width: color.width, height: color.height } }
      if (strip === level.road) wet.ground(color, options)
      else wet.layer(color, { ...options, ...strip.look, emissive: glow })
    }
    wet.layer(this.distance.canvas, { z: -120 })
    const baseY = (): number => walker.y
    wet.layer(this.actors.canvas, { baseY, roundness: 0.9, shadow: 'outline' })

    level.lamps.forEach(wet.light)
    for (const puddle of level.puddles) wet.puddle({ ...puddle, squash: 0.55 })
    level.awnings.forEach(wet.shelter)
    const candles = new Map(level.lanterns.map((at) => [at, wet.light({ ...level.candle, ...at })]))
    wet.caster({ follow: walker, baseY, height: 170, radius: 18 })
    wet.shelter({ follow: walker, baseY, y: -195, shape: 'dome', width: 130, height: 27 })
    game.onGather = (lantern): void => {
      candles.get(lantern)?.remove()
      if (game.lanterns.size === 0) wet.world.setWeather('clear', { over: 8 })
    }
  }

  draw(): void {
    const { game, actors, distance } = this
    const { width, height } = this.context.canvas
    for (const layer of [actors, distance]) {
      if (layer.canvas.width !== width || layer.canvas.height !== height) Object.assign(layer.canvas, { width, height })
      layer.clearRect(0, 0, width, height)
    }
    for (const strip of game.level.strips) if (strip.parallax < 1) game.drawStrip(distance, strip)
    game.drawActors(actors)
    Object.assign(this.wet.camera, game.camera)
    this.wet.draw()
  }
}
