// What the street asks of the driver, counted and not timed.
// @module-tag slow
import { expect, test } from 'vitest'
import { loadScenario } from 'wetlight'
import { setStreetImages } from '../../demos/rainy-night/art'
import { rainyNight } from '../../demos/rainy-night/scenario'
import { addWalker, stroll } from '../../demos/rainy-night/walker'
import { intercept } from './spies'
import { studio } from './studio'

test('the street sends at most 350 kB of GLSL, sets at most 200 uniforms a frame, and links at most 6 programs for fog', () => {
  const canvas = document.createElement('canvas')
  const gl = canvas.getContext('webgl2', { antialias: false, alpha: false })
  const seen = { bytes: 0, uniforms: 0, links: 0 }
  intercept(gl, 'shaderSource', (real, shader, code) => ((seen.bytes += code.length), real(shader, code)))
  intercept(gl, 'linkProgram', (real, program) => (seen.links++, real(program)))
  for (const name in gl)
    if (/^uniform\d/.test(name)) intercept(gl, name, (real, ...args) => (seen.uniforms++, real(...args)))
  const world = loadScenario(rainyNight)
  addWalker(world, stroll())
  world.step(60)
  const { renderer, shoot } = studio(world, { canvas, width: 96, height: 54, streaks: 500 })
  setStreetImages(renderer)
  shoot()
  expect(seen.links).toBeGreaterThan(35)
  expect(seen.bytes).toBeLessThanOrEqual(350_000)

  seen.uniforms = seen.links = 0
  world.step()
  shoot()
  expect(seen.uniforms).toBeGreaterThan(0)
  expect(seen.uniforms).toBeLessThanOrEqual(200)

  world.spawn({ position: { z: 2 }, fog: {} })
  world.step()
  shoot()
  expect(seen.links).toBeGreaterThan(0)
  expect(seen.links).toBeLessThanOrEqual(6)
})
