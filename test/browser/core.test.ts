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

const LEVELS = {
  side: { kinds: { '#': {} }, rows: ['#####', '#...#', '#####'], skyLight: 0 },
  top: { plane: 'top', kinds: { p: { height: 0 }, '#': { height: 2 } }, rows: ['ppppp', 'pp#pp', 'ppppp'] },
}

function staged(world, commands = []) {
  world.setSky({ sunAltitudeDeg: -4 })
  world.setCamera({ y: 1, height: 8, aspect: 1.5 })
  world.setWeather({ rainMmPerHour: 10, windX: 2 })
  world.spawn({ position: { x: -2, z: -1 }, sprite: { width: 2, height: 3 }, wettable: {} })
  world.spawn({ position: { y: 3, z: 1 }, light: { lumens: 3000 } })
  world.spawn({ position: { z: 2 }, water: { waterMm: 10 } })
  for (const command of [commands].flat()) world.apply(command)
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

test.each(Object.entries(LEVELS))(
  'a map in the %s view needs only tiles, and can be left undrawn',
  (projection, tiles) => {
    const commands = [
      { camera: { projection } },
      { spawn: { position: { x: -2.5, y: projection === 'side' ? 4.5 : 0 }, tiles } },
    ]
    const picture = throughCore(commands, ['tiles'])
    expect(picture.differingBytes(shoot(staged(createWorld(), commands)))).toBe(0)
    expect(picture.differingBytes(throughCore(commands, ['tiles'], []), 1)).toBeGreaterThan(20)
  },
)

test('the base alone darkens a room as the whole does', () => {
  const room = { spawn: { shelter: { shape: 'indoor', width: 6, length: 6, height: 4, skyLight: 0.1 } } }
  const picture = throughCore(room, [])
  expect(picture.differingBytes(shoot(staged(createWorld(), room)))).toBe(0)
  expect(picture.differingBytes(throughCore(undefined, []), 1)).toBeGreaterThan(20)
})

test("the simulation's half is refused in place of the drawing's", () => {
  expect(() => coreRender.createRenderer(core.createWorld(), { features: [core.snow] })).toThrow(
    /wetlight\/core\/render/,
  )
})
