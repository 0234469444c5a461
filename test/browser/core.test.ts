// `wetlight/core/render` draws a scene as the whole does, with only the features that it needs.
// @module-tag slow
import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import * as core from 'wetlight/core'
import * as coreRender from 'wetlight/core/render'
import { shoot } from './studio'

const USES = {
  snow: { weather: { temperatureC: -5, rainMmPerHour: 3, windX: 0 } },
  lightning: { strike: { x: 1, z: -60 } },
  fog: { spawn: { fog: { visibility: 10 } } },
  windblown: { spawn: { position: { x: 2 }, sprite: { height: 2 }, foliage: {} } },
  emitters: { spawn: { position: { y: 1 }, emitter: { preset: 'zap' } } },
  flames: { spawn: { position: { y: 1 }, flame: { size: 0.5 }, light: {} } },
  smokeField: { spawn: { position: { y: 1 }, smoke: {} } },
  effects: { playEffect: 'explosion' },
}

function staged(world, command) {
  world.setSky({ sunAltitudeDeg: -4 })
  world.setCamera({ y: 1, height: 8, aspect: 1.5 })
  world.setWeather({ rainMmPerHour: 10, windX: 2 })
  world.spawn({ position: { x: -2, z: -1 }, sprite: { width: 2, height: 3 }, wettable: {} })
  world.spawn({ position: { y: 3, z: 1 }, light: { lumens: 3000 } })
  world.spawn({ position: { z: 2 }, water: { waterMm: 10 } })
  if (command) world.apply(command)
  world.step(6)
  return world
}

function throughCore(command, names, drawn = names) {
  const world = staged(core.createWorld({ features: names.map((name) => core[name]) }), command)
  return shoot(world, { create: coreRender.createRenderer, features: drawn.map((name) => coreRender[name]) })
}

test('the base alone draws a rainy street as the whole does', () => {
  expect(throughCore(undefined, []).differingBytes(shoot(staged(createWorld())))).toBe(0)
})

test.each(Object.entries(USES))('%s alone is drawn as in the whole, and shows', (name, command) => {
  const picture = throughCore(command, [name])
  expect(picture.differingBytes(shoot(staged(createWorld(), command)))).toBe(0)
  expect(picture.differingBytes(throughCore(command, [name], []), 1)).toBeGreaterThan(20)
})

test("the simulation's half is refused in place of the drawing's", () => {
  expect(() => coreRender.createRenderer(core.createWorld(), { features: [core.snow] })).toThrow(
    /wetlight\/core\/render/,
  )
})
