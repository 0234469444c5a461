// Which vertex of a triangle its `flat` varyings come from.
// @module-tag slow
import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { createRenderer } from 'wetlight/render'
import { intercept, loseAndRestore } from './spies'
import { newContext, rig } from './survive/rig'

const [FIRST, LAST, SETTING] = [0x8e4d, 0x8e4e, 0x8e4f]

/** Offers the extension as Metal's WebGL does, and notes the setting of each draw. A loss ends the object and the setting. */
function onMetal() {
  const gl = newContext(16, 16)
  const seen = { setting: LAST, inDraws: new Set(), reads: 0 }
  let extension
  const create = () => ({
    FIRST_VERTEX_CONVENTION_WEBGL: FIRST,
    PROVOKING_VERTEX_WEBGL: SETTING,
    provokingVertexWEBGL(setting) {
      if (this === extension) seen.setting = setting
    },
  })
  intercept(gl, 'getExtension', (real, name) => (/provoking/.test(name) ? (extension ??= create()) : real(name)))
  intercept(gl, 'getParameter', (real, name) => (name === SETTING ? (seen.reads++, seen.setting) : real(name)))
  intercept(gl, 'drawArrays', (real, ...args) => void (seen.inDraws.add(seen.setting), real(...args)))
  gl.canvas.addEventListener('webglcontextlost', () => ([extension, seen.setting] = [undefined, LAST]))
  return { gl, seen }
}

const OWNERS = {
  'its own context': (gl) => [{ canvas: gl.canvas }, FIRST],
  "a host's context": (gl) => [{ gl }, LAST],
  'the context of a host that resets its state': (gl) => [{ gl, restoreState: false }, LAST],
}

test.each(Object.keys(OWNERS))('in %s it draws with the first vertex, after a loss too', async (owner) => {
  const { gl, seen } = onMetal()
  const [options, between] = OWNERS[owner](gl)
  const renderer = createRenderer(createWorld(), { ...options, quality: 'low' })
  expect(seen.setting).toBe(between)
  for (const interlude of [() => {}, () => {}, () => loseAndRestore(gl, () => renderer.draw())]) {
    await interlude()
    seen.inDraws.clear()
    renderer.draw()
    expect([[...seen.inDraws], seen.setting]).toEqual([[FIRST], between])
  }
  renderer.dispose()
  expect(seen.setting).toBe(between)
})

test.each([true, false])('a host that chose the first vertex keeps it (restoreState: %s)', (restoreState) => {
  const { gl, seen } = onMetal()
  seen.setting = FIRST
  const renderer = createRenderer(createWorld(), { gl, restoreState, quality: 'low' })
  renderer.draw()
  expect([seen.setting, seen.reads]).toEqual([FIRST, restoreState ? 2 : 1])
  renderer.dispose()
})

/**
 * A vertex shader that takes its flat varyings from the triangle's next vertex, and all else from its own. Turning the
 * vertices themselves would also change how the rest is rounded.
 */
function withFlatsOfNext(source) {
  const flats = new Map()
  const marked = source.replace(
    /(?<!define )\b(?:flat varying|LIGHT_DATA) (\w+) ([^;#]+);/g,
    (declaration, type, list) => {
      const names = list.split(',').map((name) => name.trim())
      for (const name of names) flats.set(name, type)
      return `${declaration}\n${names.map((name) => `#define DECLARED_${name}\n`).join('')}`
    },
  )
  const forEach = (line) => Array.from(flats, ([name, type]) => `#ifdef DECLARED_${name}\n${line(name, type)}\n#endif`)
  return [
    marked
      .replaceAll('gl_VertexID', 'g_vertex')
      .replaceAll('void main(', 'void run(')
      .replace('\n', '\nint g_vertex;\n'),
    'void main() { g_vertex = gl_VertexID / 3 * 3 + (gl_VertexID + 1) % 3; run();',
    ...forEach((name, type) => `${type} next_${name} = ${name};`),
    'g_vertex = gl_VertexID; run();',
    ...forEach((name) => `${name} = next_${name};`),
    '}',
  ].join('\n')
}

test.each(['physical', 'painted'])('the %s picture is the same whichever vertex provokes', (look) => {
  const gl = newContext()
  let changed = 0
  intercept(gl, 'shaderSource', (real, shader, source) => {
    const isVertex = gl.getShaderParameter(shader, gl.SHADER_TYPE) === gl.VERTEX_SHADER
    const text = isVertex ? withFlatsOfNext(source) : source
    if (text.includes('DECLARED_')) changed++
    real(shader, text)
  })
  const [plain, other] = [newContext(), gl].map((gl) => rig({ gl, look }).shoot())
  expect(changed).toBeGreaterThan(20)
  expect(plain.filter((byte, i) => byte !== other[i]).length).toBe(0)
})
