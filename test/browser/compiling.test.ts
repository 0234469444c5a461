import { expect, onTestFinished, test, vi } from 'vitest'
import { intercept } from './spies'
import { darkWorld, fill, studio } from './studio'

const COMPLETION_STATUS_KHR = 0x91b1

/** A context whose programs take as long to compile as the test says, and which logs the linking and the waiting. */
function slowCompiler() {
  const canvas = document.createElement('canvas')
  const gl = canvas.getContext('webgl2', { antialias: false, alpha: false })
  const { getExtension, getProgramParameter, linkProgram } = gl
  const compiler = { canvas, isDone: false, log: [] }
  gl.getExtension = (name) =>
    name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR } : getExtension.call(gl, name)
  gl.linkProgram = (program) => {
    compiler.log.push('link')
    linkProgram.call(gl, program)
  }
  gl.getProgramParameter = (program, name) => {
    if (name === COMPLETION_STATUS_KHR) return compiler.isDone
    compiler.log.push('wait')
    return getProgramParameter.call(gl, program, name)
  }
  return compiler
}

function litWorld() {
  const world = darkWorld()
  world.spawn({ position: { y: 3, z: 2 }, light: { lumens: 6000 } })
  world.spawn({ sprite: { width: 6, height: 3 } })
  return world
}

const SMALL = { width: 120, height: 80, streaks: 500 }

const NEWS = {
  snow: (world) => world.set('ground', { wettable: { snowMm: 20 } }),
  fog: (world) => world.spawn({ position: { z: 2 }, fog: {} }),
  'an emitter': (world) => world.spawn({ position: { z: 2 }, emitter: { preset: 'campfire' } }),
  'an explosion': (world) => world.playEffect('explosion', { z: 2 }),
  'a bonfire': (world) => world.playEffect('bonfire', { z: 2 }),
  smoke: (world) => world.spawn({ position: { y: 1, z: 2 }, smoke: {} }),
  'a wave'(world) {
    world.spawn({ position: { z: 3 }, water: { width: 3, length: 1.5, capacityMm: 20, waterMm: 20 } })
    world.disturb({ x: 0, z: 3 })
  },
}

test('the first frame starts all its programs before it waits for any, and is complete', () => {
  const busyWorld = () => {
    const world = litWorld()
    for (const bring of Object.values(NEWS)) bring(world)
    world.step(20)
    return world
  }
  const { canvas, log } = slowCompiler()
  const { renderer, shoot } = studio(busyWorld(), { ...SMALL, canvas, waitForShaders: false })
  const first = shoot()
  expect(log.lastIndexOf('link')).toBe(renderer.stats.programs - 1)
  expect(renderer.stats.compiling).toBe(0)
  expect(shoot().differingBytes(first)).toBe(0)
})

test('the first frame sends its images while the driver compiles', () => {
  const world = litWorld()
  for (let i = 0; i < 200; i++) world.spawn({ position: { z: 1 }, sprite: { image: 'red', unlit: true } })
  const { canvas, log } = slowCompiler()
  const gl = canvas.getContext('webgl2')
  const deleted = vi.spyOn(gl, 'deleteTexture')
  intercept(gl, 'compileShader', (real, shader) => (log.push('compile'), real(shader)))
  intercept(gl, 'texImage2D', (real, ...args) => (args.length === 6 && log.push('image'), real(...args)))
  const { renderer, shoot } = studio(world, { ...SMALL, canvas })
  renderer.setImage('red', fill('#c00'))
  deleted.mockClear()
  const [red, green] = shoot().rgbAt(0, 0.5, 1)
  expect(log.filter((step, i) => step !== log[i - 1])).toEqual(['compile', 'link', 'image', 'wait'])
  expect(deleted).not.toHaveBeenCalled()
  expect(red).toBeGreaterThan(10 * green)
})

test('on a GPU, prepare switches to its programs again and again, and that leaves no mark', async () => {
  const world = litWorld()
  const compiler = Object.assign(slowCompiler(), { isDone: true })
  const gl = compiler.canvas.getContext('webgl2')
  const switches = new Map()
  intercept(gl, 'getParameter', (real, name) => (name === gl.RENDERER ? 'A graphics card' : real(name)))
  intercept(
    gl,
    'useProgram',
    (real, program) => (switches.set(program, (switches.get(program) ?? 0) + 1), real(program)),
  )
  const { renderer, shoot } = studio(world, { ...SMALL, canvas: compiler.canvas, waitForShaders: false })
  const before = shoot()
  const { programs } = renderer.stats
  const old = new Set(switches.keys())
  await renderer.prepare(['fog'])
  const warmed = [...switches].filter(([program, count]) => !old.has(program) && count >= 2)
  expect(renderer.stats.programs - programs).toBeGreaterThan(3)
  expect(warmed.length).toBeGreaterThanOrEqual(renderer.stats.programs - programs - 1) // all but the last
  expect(shoot().differingBytes(before)).toBe(0)
})

test.each(Object.entries(NEWS))('%s is compiled on first use, without waiting, and then catches up', (_, bring) => {
  const world = litWorld()
  const compiler = slowCompiler()
  const { renderer, shoot } = studio(world, { ...SMALL, canvas: compiler.canvas, waitForShaders: false })
  const patient = studio(world, SMALL)
  const before = shoot()
  patient.shoot()
  const { programs } = renderer.stats
  expect(programs).toBeLessThanOrEqual(21) // 4 for surfaces, 6 for light, 6 to compose, 5 for the lens
  compiler.log.length = 0

  bring(world)
  world.step(20)
  const meanwhile = shoot()
  expect(renderer.stats.compiling).toBeGreaterThan(0)
  expect(renderer.stats.programs).toBeGreaterThan(programs)
  expect(compiler.log).not.toContain('wait')
  expect(meanwhile.at(-2, 2, 0)).toBeGreaterThan(0.5 * before.at(-2, 2, 0)) // the wall is still there, and lit

  compiler.isDone = true
  while (renderer.stats.compiling > 0) renderer.draw()
  const complete = patient.shoot()
  expect(meanwhile.differingBytes(complete)).toBeGreaterThan(0)
  expect(shoot().differingBytes(complete)).toBe(0)
})

test('a browser that cannot say when a program is ready is given half a second before it is waited for', () => {
  const world = litWorld()
  const { canvas, log } = slowCompiler()
  const gl = canvas.getContext('webgl2')
  const { getExtension } = gl
  gl.getExtension = (name) => (name === 'KHR_parallel_shader_compile' ? null : getExtension(name))
  const { renderer, shoot } = studio(world, { ...SMALL, canvas, waitForShaders: false })
  const clear = shoot()
  log.length = 0
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0)
  onTestFinished(() => clock.mockRestore())
  NEWS.fog(world)
  world.step(20)
  renderer.draw()
  // Such a browser stalls for each link, so a draw starts two.
  expect(log).toEqual(['link', 'link'])
  renderer.draw()
  expect(log).toEqual(['link', 'link', 'link'])
  clock.mockReturnValue(500)
  renderer.draw()
  expect(log).toContain('link')
  expect(log).not.toContain('wait')
  clock.mockReturnValue(1000)
  renderer.draw()
  expect(renderer.stats.compiling).toBe(0)
  expect(shoot().differingBytes(clear)).toBeGreaterThan(1000)
})
