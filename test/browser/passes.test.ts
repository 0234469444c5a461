// A game's own passes, and compiling ahead.
import { describe, expect, test } from 'vitest'
import { WetlightError } from 'wetlight'
import { darkWorld, studio } from './studio'

const shade = (body) => `vec4 shade(vec4 color, vec2 uv) { ${body} }`
const bytesAt = (picture, column, row) => [...picture.bytes.slice(4 * (row * picture.width + column)).slice(0, 4)]
const byteOf = (linear) => 255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055)
const linearOf = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4)

function street() {
  const world = darkWorld({ x: 100, y: 1 })
  world.spawn({ name: 'wall', position: { x: 98, z: -2 }, sprite: { width: 2, height: 3 }, wettable: {} })
  world.spawn({ position: { x: 100, y: 3, z: 1 }, light: { lumens: 6000, glow: 0, bulb: 0 } })
  return world
}

/** What an expression comes to at some points of the world, through a pass after the lens. */
function probe(view, expression, ...points) {
  const remove = view.renderer.addPass({
    name: 'probe',
    after: 'lens',
    fragment: shade(`return vec4(${expression}, 1.0);`),
  })
  const picture = view.shoot()
  remove()
  return points.map((point) =>
    bytesAt(picture, ...picture.pixelOf(...point))
      .slice(0, 3)
      .map(linearOf),
  )
}

describe.each([{}, { look: 'painted' }, { look: 'painted', sky: true, pixelGrid: 10 }, { transparent: true }])(
  'with %o',
  (options) => {
    test.each(['compose', 'rain', 'lens'])(
      'a pass after %s that changes nothing leaves the picture, and so does its removal',
      (after) => {
        const view = studio(street(), options)
        view.shoot() // a renderer's first frame may be a level off its later ones
        const plain = view.shoot()
        const remove = view.renderer.addPass({ name: 'same', after, fragment: shade('return color;') })
        expect(view.shoot().differingBytes(plain, 1)).toBe(0)
        remove()
        expect(view.shoot().differingBytes(plain)).toBe(0)
      },
    )
  },
)

test('night vision takes its uniform anew in each draw', () => {
  const view = studio(street())
  const plain = view.shoot().at(98, 1.5, -2)
  let gain = 2
  const fragment = shade('return vec4(0.0, color.g * gain, 0.0, color.a);')
  view.renderer.addPass({ name: 'nightVision', after: 'compose', uniforms: { gain: () => gain }, fragment })
  for (gain of [2, 0.5]) {
    const [red, green] = view.shoot().rgbAt(98, 1.5, -2)
    expect(green / plain / gain).toBeCloseTo(1, 1)
    expect(red).toBeLessThan(0.05 * green)
  }
})

test('rain is drawn over a pass after compose, and under one after rain', () => {
  const world = street()
  world.setWeather('downpour')
  world.step(5)
  const view = studio(world)
  const [withRain, without] = ['compose', 'rain'].map((after) => {
    const remove = view.renderer.addPass({ name: 'black', after, fragment: shade('return vec4(0.0, 0.0, 0.0, 1.0);') })
    const lit = view.shoot().bytes.filter((byte, i) => i % 4 === 1 && byte > 8).length
    remove()
    return lit
  })
  expect(withRain).toBeGreaterThan(100)
  expect(without).toBe(0)
})

test('passes after the lens run in the order they came, with uv from the bottom left, vectors, flags and lists', () => {
  const view = studio(street())
  const numbers = new Float32Array(4 * 3000).fill(0.25)
  const uniforms = { tint: [1, 0.5], isOn: true }
  const first = shade('return vec4(isOn ? uv * tint : vec2(0.0), spots(spotsCount - 1).z, 1.0);')
  view.renderer.addPass({ name: 'first', after: 'lens', uniforms, lists: { spots: () => numbers }, fragment: first })
  view.renderer.addPass({ name: 'mirror', after: 'lens', fragment: shade('return pictureAt(vec2(1.0 - uv.x, uv.y));') })
  const got = bytesAt(view.shoot(), 75, 150)
  for (const [i, linear] of [1 - 75.5 / 300, (0.5 * 150.5) / 200, 0.25].entries())
    expect(Math.abs(got[i] - byteOf(linear))).toBeLessThan(1.5)
})

test('worldAt finds a wall and the ground, and uvOf leads back', () => {
  const view = studio(street())
  const points = [
    [98.5, 2, -2],
    [101, 0, 2],
  ]
  const places = probe(view, '(worldAt(uv) - vec3(96.0, -4.0, -4.0)) / 8.0', ...points)
  for (const [i, place] of places.entries())
    for (const [axis, origin] of [96, -4, -4].entries())
      expect(Math.abs(8 * place[axis] + origin - points[i][axis])).toBeLessThan(0.15)
  expect(
    probe(view, 'vec3(10.0 * distance(uvOf(worldAt(uv)), uv))', ...points)
      .flat()
      .every((off) => off < 0.01),
  ).toBe(true)
})

test('lightAt falls off as the cosine over the square of the distance', () => {
  const [[near], [far]] = probe(studio(street()), '0.5 * lightAt(uv)', [100, 0, 1], [103, 0, 1])
  expect(far / near).toBeCloseTo(Math.SQRT1_2 / 2, 1)
})

test('wetnessAt tells the open ground from the sheltered, and a wet wall from a dry one', () => {
  const world = street()
  const view = studio(world)
  const points = [
    [98, 2, -2],
    [99, 0, 2],
    [103, 0, 1],
  ]
  expect(
    probe(view, 'vec3(wetnessAt(uv))', ...points)
      .flat()
      .every((wetness) => wetness < 0.01),
  ).toBe(true)
  world.spawn({ position: { x: 103, y: 3, z: 1 }, shelter: { width: 3, length: 6 } })
  world.setWeather({ rainMmPerHour: 30, windX: 0 })
  world.setPace(600)
  world.step(60)
  const [[wall], [open], [sheltered]] = probe(view, 'vec3(wetnessAt(uv))', ...points)
  expect(Math.min(wall, open)).toBeGreaterThan(0.3)
  expect(sheltered).toBeLessThan(0.05)
})

test('what no pass asks for is not drawn', () => {
  const view = studio(street(), { timing: true })
  view.renderer.addPass({
    name: 'lit',
    after: 'rain',
    fragment: `// no worldAt\n${shade('return vec4(lightAt(uv), 1.0);')}`,
  })
  view.shoot()
  expect(Object.keys(view.renderer.stats.cpuMs).filter((name) => /^(probe|game)/.test(name))).toEqual([
    'probeLight',
    'game.lit',
  ])
})

test("a game's names cannot clash with those in wetlight's shaders", () => {
  const fragment = `const float PI = 0.5, HEADROOM = 0.5; float a(float b) { return b; }\n${shade('return vec4(a(PI * HEADROOM * u_frame));')}`
  const view = studio(street())
  view.renderer.addPass({ name: 'own', after: 'lens', uniforms: { u_frame: 4 }, fragment })
  expect(bytesAt(view.shoot(), 5, 5)[0]).toBeGreaterThan(253)
})

test("a shader that does not compile throws with the game's own line, and the frame goes on", () => {
  const view = studio(street())
  const plain = view.shoot()
  const fragment = '/* two\nlines */ vec4 shade(vec4 color, vec2 uv) {\n  return colour;\n}'
  const add = () => view.renderer.addPass({ name: 'broken', after: 'lens', uniforms: { gain: 1 }, fragment })
  expect(add).toThrow(WetlightError)
  expect(add).toThrow(/^line 3.*broken\.fragment.*colour/m)
  expect(view.shoot().differingBytes(plain)).toBe(0)
})

test.each([
  [/after/, { after: 'surfaces' }],
  [/already a pass "lens"/, { name: 'lens' }],
  [/cannot be a name/, { uniforms: { 'a; float b': 1 } }],
  [/uniforms\.gain/, { uniforms: { gain: 'high' } }],
  [/line 1.*uniforms/, { fragment: `uniform float gain; ${shade('return color;')}` }],
  [/shade/, { fragment: 'float other() { return 1.0; }' }],
])('a wrong pass is refused: %s', (message, wrong) => {
  const { renderer } = studio(street())
  renderer.addPass({ name: 'lens', after: 'lens', fragment: shade('return color;') })
  expect(() => renderer.addPass({ name: 'own', after: 'rain', fragment: shade('return color;'), ...wrong })).toThrow(
    message,
  )
})

test('a pass whose uniform throws is dropped, and the error arrives after a whole frame', () => {
  const view = studio(street())
  const plain = view.shoot()
  let gain = 1
  view.renderer.addPass({
    name: 'own',
    after: 'lens',
    uniforms: { gain: () => gain },
    fragment: shade('return vec4(gain);'),
  })
  gain = undefined
  expect(view.shoot).toThrow(/own\.uniforms\.gain/)
  expect(view.shoot().differingBytes(plain)).toBe(0)
})

test('a pass survives a lost context and a change of size', async () => {
  const canvas = document.createElement('canvas')
  const view = studio(street(), { canvas, quality: 'low' })
  view.renderer.addPass({
    name: 'green',
    after: 'compose',
    fragment: shade('return vec4(0.0, lightAt(uv).g, 0.0, 1.0);'),
  })
  const before = view.shoot()
  const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
  const next = (type) =>
    new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }))
  extension.loseContext()
  await next('webglcontextlost')
  extension.restoreContext()
  await next('webglcontextrestored')
  canvas.getContext('webgl2').getError()
  expect(view.shoot().differingBytes(before)).toBe(0)
  canvas.width = 240
  const [red, green] = view.shoot().rgbAt(100, 0, 1)
  expect(green).toBeGreaterThan(10 * red)
})

test(
  'after prepare, a pond out of sight and the features that were named compile nothing more',
  { tags: 'slow' },
  async () => {
    const world = street()
    world.spawn({ position: { x: 300, z: 1 }, water: { waterMm: 20 } })
    const { renderer, shoot } = studio(world, { waitForShaders: false })
    await expect(renderer.prepare(['snoww'])).rejects.toThrow(/snow/)
    await renderer.prepare(['fog', 'effects'])
    const { programs, compiling } = renderer.stats
    expect(compiling).toBe(0)
    shoot()
    world.setCamera({ x: 300 })
    world.spawn({ position: { x: 300 }, fog: {} })
    world.playEffect('explosion', { x: 300 })
    world.step(10)
    shoot()
    expect(renderer.stats).toMatchObject({ programs, compiling: 0, waters: 1 })
    world.spawn({ position: { x: 300 }, flame: {} })
    shoot()
    expect(renderer.stats.programs).toBeGreaterThan(programs)
  },
)
