// All that the game needs for wetlight.
import type { Application } from 'pixi.js'
import { type PixiAttachment, attach } from 'wetlight/pixi'
import { TILE } from '../art/platformer-cells'
import type { Village } from './game'
import { cottageGrids, groundGrid } from './grids'
import { LAMPS } from './lamps'

/** Lamps come on below this daylight. */
const DUSK_LUX = 600
/** A window's light hangs this far before its wall, in pixels. */
const SILL = 9

const LIGHTS = {
  post: { lumens: 1900, kelvin: 2900, flicker: 0.06, range: 9 * TILE, onBelowLux: DUSK_LUX, bulb: 0.1 },
  window: { lumens: 300, kelvin: 2900, range: 5 * TILE, onBelowLux: DUSK_LUX, bulb: 0, glow: 0.3 },
  hall: { lumens: 3600, kelvin: 3300, range: 10 * TILE, onBelowLux: DUSK_LUX, bulb: 0, glow: 0 },
  hearth: { lumens: 2000, kelvin: 2500, flicker: 0.25, range: 11 * TILE, bulb: 0 },
}

/** Of the props that have a top to be seen, in pixels. */
const FRONTS: Record<string, number | undefined> = { boat: 5, well: 34, stall: 28, arch: 3 * TILE, crate: 9 }

function addScenery(wet: PixiAttachment, { scenery }: Village): void {
  wet.tiles(groundGrid(scenery.surfaces))
  for (const grid of cottageGrids()) wet.tiles(grid)
  // The cottage has walls of its own, with a door and windows for its light.
  for (const house of scenery.houses) wet.solid(house, { wallHeight: 3 * TILE, stopsLight: house !== scenery.cottage })
  for (const wall of scenery.walls) wet.solid(wall, { wallHeight: 2 * TILE })
  for (const tree of scenery.trees) wet.solid(tree, { substance: 'foliage' })
  for (const fence of scenery.fences) wet.solid(fence, { substance: 'wood', wallHeight: TILE })
  for (const prop of [scenery.arch, ...scenery.props])
    wet.solid(prop, { substance: 'wood', stopsRain: false, wallHeight: FRONTS[prop.label] })
}

export function addWeather(app: Application, game: Village, waitForShaders: boolean): PixiAttachment {
  const { camera, scenery } = game
  const wet = attach(app, { view: 'top', pixelsPerMeter: TILE, pixelArt: true, camera, seed: 3, waitForShaders })
  addScenery(wet, game)
  wet.world.setWeather({ rainMmPerHour: 9, windX: 1.5, gustiness: 0.3, humidity: 0.95, cloudCover: 1 })
  wet.world.setSky({ utc: '2024-06-20T20:20:00Z' })

  for (const person of game.people) wet.actor(person, { ambient: '#8890b0' })
  for (const { kind, x, y, height } of LAMPS)
    wet.light({ x, y: y - height, baseY: y + (kind === 'window' ? SILL : 2), ...LIGHTS[kind] })
  let areLit = false
  app.ticker.add(() => {
    if (areLit !== wet.world.sky.lux < DUSK_LUX) scenery.lightWindows((areLit = !areLit))
  })
  return wet
}
