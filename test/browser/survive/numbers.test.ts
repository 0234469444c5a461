// Very far, very late and very odd numbers.
import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { restoreWorld } from 'wetlight'
import { stateOf } from '../../../src/world/surface'
import { extremeChanges, extremeTurn, notFinite, play } from '../../support/commands'
import { everything } from '../../support/everything'
import { intercept, watchNumbers, watchObjects } from '../spies'
import { blocksOf, difference, newContext, rig } from './rig'

const SEED = 3
const DAYS_30 = 30 * 86_400

let set, numbers, objects
const sizes = new Map()
beforeAll(() => {
  const gl = newContext()
  numbers = watchNumbers(gl)
  objects = watchObjects(gl)
  intercept(gl, 'texImage2D', (real, ...args) => {
    sizes.set(
      gl.getParameter(gl.TEXTURE_BINDING_2D),
      [gl.R16F, gl.RG16F, gl.RGBA16F, gl.RGBA32F].includes(args[2]) && args.slice(3, 5),
    )
    real(...args)
  })
  set = rig({ gl, flashes: 'none' })
})

/** Nobody can wait for it, so the clock is set, and all else that grows with game time. World time would bury it in snow. */
function aged(world, seconds) {
  const { clock, weather, tables, pools } = stateOf(world)
  const ticks = seconds * clock.tickRate
  const add = (column, by) => column.forEach((value, row) => (column[row] = value + by))
  clock.tick += ticks
  weather.driftX += seconds * weather.windX
  add(pools.emitterKey.driftX, seconds * weather.windX)
  for (const column of [tables.emitter.age, pools.emitterKey.seconds, pools.emitterKey.emitted]) add(column, seconds)
  // The bonfire has burnt all along.
  for (let row = 0; row < pools.effect.count; row++)
    if (pools.effect.name[row] !== 'bonfire') pools.effect.tick[row] += ticks
  add(pools.strike.tick, ticks)
  add(pools.thunder.dueTick, ticks)
  return world
}

/** A few frames a tick apart, while the camera creeps by a third of a pixel in each. */
function film(source) {
  const { world, show, shoot } = set
  const frames = [show(source.snapshot())]
  numbers.clear()
  for (let i = 0; i < 3; i++) {
    world.setCamera({ x: world.camera.x + 0.05 })
    world.step()
    frames.push(shoot())
  }
  return {
    first: frames[0],
    changes: frames.slice(1).map((frame, i) => difference(frame, frames[i])),
    largest: new Map(numbers),
  }
}

let fresh
test.each([
  ['1,000 km from the origin', () => everything(1e6)],
  ['after 30 days', () => aged(everything(), DAYS_30)],
])('%s, the storm looks alike, is as smooth, and gives the GPU no large number', (_, make) => {
  fresh ??= film(everything())
  const { first, changes, largest } = film(make())
  // Below 4,096 a float resolves half a millimetre, or half a millisecond. What is larger from the start holds random keys.
  const grown = [...largest].filter(([name, value]) => !(value <= 4096 || fresh.largest.get(name) > 4096))
  expect(grown).toEqual([])
  // The drops, the clouds and the ground's grain are others, since they follow from the place and the time.
  expect(difference(blocksOf(first), blocksOf(fresh.first))).toBeLessThan(6)
  changes.forEach((change, i) => expect(Math.abs(Math.log(change / fresh.changes[i]))).toBeLessThan(Math.log(1.4)))
})

/** The float textures that hold a NaN, which the canvas would hide. */
function spoiledTexels({ gl }) {
  const reader = gl.createFramebuffer()
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, reader)
  const spoiled = []
  for (const [texture, size] of sizes) {
    if (!size || !objects.has(texture)) continue
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
    const values = new Float32Array(4 * size[0] * size[1])
    gl.readPixels(0, 0, ...size, gl.RGBA, gl.FLOAT, values)
    if (values.includes(NaN)) spoiled.push(`a target of ${size.join(' by ')}`)
  }
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null)
  gl.deleteFramebuffer(reader)
  return spoiled
}

test('a random walk over every command, with values at the ends of their ranges, puts no NaN in the picture', () => {
  const { world, shoot } = set
  const start = everything()
  const walks = fc.tuple(extremeChanges(start), extremeTurn)
  for (const [changes, turn] of fc.sample(walks, { seed: SEED, numRuns: 4 })) {
    restoreWorld(start.snapshot(), { into: world })
    for (const each of [{ commands: changes, ticks: 3 }, turn]) {
      play(world, each)
      numbers.clear()
      shoot()
      const given = [...numbers].filter(([, value]) => Number.isNaN(value)).map(([name]) => name)
      expect([...notFinite(world), ...given, ...spoiledTexels(set)], JSON.stringify(each)).toEqual([])
    }
  }
})
