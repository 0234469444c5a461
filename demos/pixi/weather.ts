// All that the game needs for wetlight.
import { type Application, Sprite } from 'pixi.js'
import { type PixiAttachment, attach } from 'wetlight/pixi'
import type { Game } from './game'
import { pageOptions } from '../town/page'

const TORCH = { shape: 'cone', lumens: 340, kelvin: 7500, coneDeg: 34, aimY: 0.27, sourceRadius: 2.5, glow: 2 } as const

export function addWeather(app: Application, game: Game): PixiAttachment {
  const { level, camera, player, lanterns } = game
  const wet = attach(app, { ...level.scale, camera, ...pageOptions })
  wet.world.setWeather('downpour')
  wet.world.setSky({ sunAltitudeDeg: -18, townLux: 3.6, townColor: '#84a6ea' })

  for (const [strip, container] of game.scenery) {
    const normals = Sprite.from(strip.normals)
    if (strip === level.road) wet.ground(container, { normals, static: true })
    else if (strip.parallax < 1) wet.layer(container, { ...strip.look, emissive: Sprite.from(strip.glow) })
    else wet.layer(container, { ...strip.look, normals, emissive: Sprite.from(strip.glow), static: true })
  }
  wet.layer(lanterns, { baseY: level.lanternRow, emissiveNits: 45 })
  wet.layer(player, { baseY: () => player.y, roundness: 0.9, shadow: 'outline', substance: 'canvas' })

  level.lamps.forEach(wet.light)
  level.puddles.forEach(wet.puddle)
  level.awnings.forEach(wet.shelter)
  for (const lantern of lanterns.children) wet.light({ ...level.candle, follow: lantern })
  wet.light({ ...level.fill, follow: player })
  wet.caster({ follow: player, height: 170, radius: 18 })
  const umbrella = wet.shelter({ follow: player, y: -195, shape: 'dome', width: 116, height: 27 })
  const torch = wet.light({ follow: player, y: -101, baseY: () => player.y + 1, ...TORCH })

  let facing = 0
  app.ticker.add(() => {
    if (facing === game.walker.facing) return
    facing = game.walker.facing
    umbrella.set({ x: 18 * facing })
    torch.set({ x: 45 * facing, aimX: facing })
  })
  lanterns.on('childRemoved', () => lanterns.children.length === 0 && wet.world.setWeather('clear', { over: 8 }))
  return wet
}
