// GPUs that can do less, or that fail.
import { beforeAll, expect, test } from 'vitest'
import { SWITCH_NAMES } from '../../../src/systems/draw/switches'
import { everythingInLevel, everythingInTown, setImages } from '../../support/everything'
import { hideExtensions, intercept } from '../spies'
import { HEIGHT, WIDTH, blocksOf, difference, newContext, rig, warnings } from './rig'

/** From the tables of OpenGL ES 3.0. */
const LEAST = { samplers: 16, vertexVectors: 256, fragmentVectors: 224, varyings: 15, drawBuffers: 4, side: 2048 }

/** A context that admits to the least that WebGL2 allows, cannot filter or blend whole floats, and logs what is asked of it. */
function leastContext() {
  const gl = hideExtensions(newContext(), /float_linear|float_blend/)
  const log = { programs: [], sides: [], failUploads: 0, failure: undefined, errors: [] }
  const isSide = (name) => name === gl.MAX_TEXTURE_SIZE || name === gl.MAX_RENDERBUFFER_SIZE
  intercept(gl, 'getParameter', (real, name) => (isSide(name) ? LEAST.side : real(name)))
  intercept(gl, 'getError', (real) => log.errors.pop() ?? real())
  intercept(gl, 'linkProgram', (real, program) => void (log.programs.push(program), real(program)))
  intercept(gl, 'texImage2D', (real, ...args) => {
    if (args.length > 6) log.sides.push(args[3], args[4])
    if (args.length === 6 && log.failUploads-- > 0) return log.failure()
    real(...args)
  })
  return { gl, log }
}

let set, log, full
beforeAll(() => {
  const least = leastContext()
  log = least.log
  set = rig({ gl: least.gl, quality: 'ultra' })
  full = set.shoot()
})

/** ANGLE packs these with the varyings of a program that uses them. */
const BUILT_IN_VARYINGS = /\bgl_(FragCoord|FrontFacing|PointCoord|PointSize)\b/g

/** Of both stages together, with a light's data, which is varyings unless the pixel loops over lights. */
function varyingsIn(source) {
  const macros = source.includes('#define LIGHT_DATA flat varying') ? ['LIGHT_DATA'] : []
  const declaration = new RegExp(`\\b(?:${['varying', ...macros].join('|')}) +\\w+ ([^;#]+);`, 'g')
  const names = Array.from(source.replace(/^#.*/gm, '').matchAll(declaration)).flatMap((match) => match[1].split(','))
  const sizeOf = (name) => Number(/\[(.+)\]/.exec(name)?.[1] ?? 1)
  const all = new Set([...names.map((name) => name.trim()), ...(source.match(BUILT_IN_VARYINGS) ?? [])])
  return [...all].reduce((sum, name) => sum + sizeOf(name), 0)
}

test('the count of varyings takes in lists, arrays, lights and built-ins', () => {
  const source = 'LIGHT_DATA vec4 a,b;varying vec2 c[3];void main(){gl_FragCoord;gl_FrontFacing;}'
  expect(varyingsIn(`#define LIGHT_DATA flat varying\n${source}`)).toBe(7)
  expect(varyingsIn(`#define LIGHT_DATA\n${source}`)).toBe(5)
})

/** What a program takes. Each value counts as a whole vector, and each uniform against both stages, so no packing can do worse. */
function needsOf(gl, program) {
  const sources = gl.getAttachedShaders(program).map((shader) => gl.getShaderSource(shader))
  const source = sources.join('\n')
  const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS)
  const uniforms = Array.from({ length: count }, (_, i) => gl.getActiveUniform(program, i))
  const slots = (list) => list.reduce((sum, { size }) => sum + size, 0)
  const samplers = slots(uniforms.filter(({ type }) => type === gl.SAMPLER_2D))
  const namesOf = (pattern) => new Set(Array.from(source.matchAll(pattern), (match) => match[1]))
  const outputs = [...namesOf(/\bout vec4 (\w+);/g)].map((name) => gl.getFragDataLocation(program, name))
  const isPlain = uniforms.every(({ type }) =>
    [gl.FLOAT, gl.FLOAT_VEC2, gl.FLOAT_VEC3, gl.FLOAT_VEC4, gl.SAMPLER_2D].includes(type),
  )
  return {
    source,
    samplers,
    vectors: slots(uniforms) - samplers,
    varyings: varyingsIn(source),
    drawBuffers: 1 + Math.max(0, ...outputs),
    isPlain,
  }
}

test("with every feature on, every program is within WebGL2's least limits, and all is highp", () => {
  const painted = leastContext()
  rig({ gl: painted.gl, quality: 'ultra', look: 'painted' }).shoot()
  const side = leastContext()
  rig({ gl: side.gl, quality: 'ultra', world: everythingInLevel() }).shoot()
  const top = leastContext()
  rig({ gl: top.gl, quality: 'ultra', world: everythingInTown() }).shoot()
  const contexts = [{ gl: set.gl, log }, painted, side, top]
  const needs = contexts.flatMap(({ gl, log }) => log.programs.map((each) => needsOf(gl, each)))
  const most = (key) => Math.max(...needs.map((each) => each[key]))
  // Outlines are switched by sending their code, so their sampler is the sign of them.
  const signOf = (name) => (name === 'HAS_OUTLINES' ? 'u_outlines' : `#define ${name} true`)
  const isEverOn = (name) => needs.some(({ source }) => source.includes(signOf(name)))
  expect(SWITCH_NAMES.filter((name) => !isEverOn(name))).toEqual([])
  expect(most('samplers')).toBeLessThanOrEqual(LEAST.samplers)
  expect(most('vectors')).toBeLessThanOrEqual(Math.min(LEAST.vertexVectors, LEAST.fragmentVectors))
  expect(most('varyings')).toBe(LEAST.varyings) // sprites have none to spare
  expect(most('drawBuffers')).toBeLessThanOrEqual(LEAST.drawBuffers)
  const types = ['float', 'int', 'sampler2D'].map((type) => `precision highp ${type}`) // once in each stage
  for (const { source, isPlain } of needs) {
    expect(isPlain, 'a matrix would need counting by its columns').toBe(true)
    expect(source.match(/precision \w+ \w+|mediump|lowp/g)).toEqual([...types, ...types])
  }
})

test('no texture is larger than 2048, on a larger canvas and with every wave field in use', () => {
  const { world, gl, renderer, shoot, show } = set
  for (let i = 0; i < 70; i++)
    world.spawn({ position: { x: (i % 10) / 2 - 2.5, z: 1 + i / 20 }, water: { width: 0.3, length: 0.3 } })
  world.step()
  shoot()
  expect(renderer.stats.puddlesOverLimit).toBeGreaterThan(0)
  show()
  for (const [width, height] of [
    [2500, 8],
    [8, 2500],
  ]) {
    Object.assign(gl.canvas, { width, height })
    shoot()
  }
  Object.assign(gl.canvas, { width: WIDTH, height: HEIGHT })
  expect(Math.max(...log.sides)).toBeLessThanOrEqual(LEAST.side)
})

const FAILURES = {
  throws() {
    throw new DOMException('It could not be decoded', 'InvalidStateError')
  },
  'runs out of memory': () => void log.errors.push(set.gl.OUT_OF_MEMORY),
}

test.each(Object.keys(FAILURES))('an upload that %s spoils one frame, and is reported by name', (kind) => {
  const { renderer, shoot, show } = set
  const before = show()
  Object.assign(log, { failUploads: 1, failure: FAILURES[kind] })
  setImages(renderer)
  expect(difference(shoot(), before)).toBeGreaterThan(1)
  expect(difference(shoot(), before)).toBe(0)
  expect(warnings()).toEqual([expect.stringContaining('"wall"')])
})

/** Makes framebuffers incomplete for real, by giving the textures that `isRefused(format, width)` picks no size. */
function refusing(isRefused, gl = newContext()) {
  intercept(gl, 'texImage2D', (real, ...args) =>
    args.length > 6 && !args[8] && isRefused(gl, args[2], args[3]) ? real(...args.with(3, 0)) : real(...args),
  )
  intercept(gl, 'texStorage2D', (real, ...args) => isRefused(gl, args[2], args[3]) || real(...args))
  // Drawing into them is an error, which is not what these tests are about.
  intercept(gl, 'getError', (real) => [real(), 0].find((error) => error !== gl.INVALID_FRAMEBUFFER_OPERATION))
  return gl
}

const WITHOUT_FLOATS = {
  'has no float targets': () => hideExtensions(newContext(), /color_buffer/),
  'offers float targets and refuses them': () => refusing((gl, format) => format === gl.RGBA16F),
  'refuses float targets of any use': () => refusing((gl, format, width) => format === gl.RGBA16F && width > 1),
}

test.each(Object.entries(WITHOUT_FLOATS))('a GPU that %s draws a plainer scene, and says so once', (_, open) => {
  const { world, renderer, shoot } = rig({ gl: open() })
  expect(difference(blocksOf(shoot()), blocksOf(full))).toBeLessThan(11)
  world.step()
  shoot()
  expect(renderer.stats.floatTargets).toBe(false)
  expect(warnings()).toEqual([expect.stringContaining('cannot draw into floats')])
})

test('a GPU with half float targets alone draws nearly the same', () => {
  const { renderer, shoot } = rig({ gl: hideExtensions(newContext(), /color_buffer_float/) })
  expect(difference(blocksOf(shoot()), blocksOf(full))).toBeLessThan(3)
  expect([renderer.stats.floatTargets, warnings()]).toEqual([true, []])
})

test('a GPU with no room for a target gets a smaller picture, and says so', () => {
  const gl = refusing(
    (gl, format, width) => format === gl.RGBA16F && width === 2 * WIDTH + 1,
    newContext(2 * WIDTH + 1, 2 * HEIGHT),
  )
  const { renderer, shoot } = rig({ gl })
  expect(difference(blocksOf(shoot(), 2 * WIDTH + 1), blocksOf(full))).toBeLessThan(4)
  expect([renderer.stats.floatTargets, warnings()]).toEqual([true, [expect.stringContaining('refused a framebuffer')]])
})
