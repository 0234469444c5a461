import { expect, test } from 'vitest'
import { createRenderer } from 'wetlight/render'
import { darkWorld, fill, paint, shoot, studio } from './studio'

const [WIDTH, HEIGHT] = [120, 80]

function wetScene() {
  const world = darkWorld({ projection: 'oblique' })
  world.setWeather('rain')
  world.spawn({ sprite: { image: 'wall', width: 5, height: 3 } })
  world.spawn({ position: { y: 2, z: 2 }, light: { lumens: 2000 } })
  world.spawn({ position: { z: 3 }, water: { width: 4, length: 4 } })
  world.step(10)
  return world
}

const wall = () =>
  paint(7, 8, (context) => {
    Object.assign(context, { fillStyle: '#f008' }).fillRect(0, 0, 7, 4)
    Object.assign(context, { fillStyle: '#00f' }).fillRect(0, 4, 7, 4)
  })

const newContext = () => new OffscreenCanvas(WIDTH, HEIGHT).getContext('webgl2', { antialias: false, stencil: true })

function read(gl, framebuffer = null) {
  const bytes = new Uint8Array(4 * WIDTH * HEIGHT)
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
  gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, bytes)
  expect(gl.getError()).toBe(0)
  return bytes
}

function newFramebuffer(gl) {
  const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()]
  gl.bindTexture(gl.TEXTURE_2D, texture)
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, WIDTH, HEIGHT)
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer)
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
  return framebuffer
}

function leaveAMess(gl) {
  newFramebuffer(gl)
  const switches = 'BLEND CULL_FACE DEPTH_TEST SCISSOR_TEST STENCIL_TEST RASTERIZER_DISCARD POLYGON_OFFSET_FILL'
  for (const name of switches.split(' ')) gl.enable(gl[name])
  gl.scissor(1, 1, 2, 2)
  gl.viewport(3, 3, 9, 9)
  gl.colorMask(false, true, false, false)
  gl.depthMask(false)
  gl.depthRange(0.4, 0.4)
  gl.cullFace(gl.FRONT_AND_BACK)
  gl.stencilFunc(gl.NEVER, 1, 7)
  gl.blendFunc(gl.ZERO, gl.DST_COLOR)
  gl.blendEquation(gl.FUNC_SUBTRACT)
  gl.clearColor(1, 0, 1, 1)
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true)
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true)
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 8)
  gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 5)
  gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 2)
  gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, gl.createBuffer())
  gl.bindVertexArray(gl.createVertexArray())
  gl.enableVertexAttribArray(0)
  for (let unit = 0; unit < 8; unit++) gl.bindSampler(unit, gl.createSampler())
  gl.activeTexture(gl.TEXTURE3)
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture())
}

/** Every parameter that WebGL2 will tell, found by asking for all its constants. */
function wholeState(gl) {
  const state = { attribute: gl.getVertexAttrib(0, gl.VERTEX_ATTRIB_ARRAY_ENABLED) }
  for (const name in gl) {
    if (typeof gl[name] !== 'number' || gl[name] < 0x200) continue
    const value = gl.getParameter(gl[name])
    if (gl.getError() === 0) state[name] = value?.join?.() ?? value
  }
  return state
}

function drawnIn(gl, before, target) {
  before(gl)
  const renderer = createRenderer(wetScene(), { gl })
  renderer.setImage('wall', wall())
  renderer.draw(target)
  return renderer
}

const clean = () => {
  const gl = newContext()
  drawnIn(gl, () => {})
  return read(gl)
}

test('whatever state a host leaves, the picture is the same and the state is as it was', () => {
  const gl = newContext()
  let before
  const renderer = drawnIn(gl, () => {
    leaveAMess(gl)
    before = wholeState(gl)
  })
  const changed = () => Object.entries(wholeState(gl)).filter(([name, value]) => value !== before[name])
  expect(Object.keys(before).length).toBeGreaterThan(100)
  expect(changed()).toEqual([])
  renderer.draw()
  renderer.dispose()
  expect(changed()).toEqual([])
  expect(read(gl)).toEqual(clean())
})

test("it draws into a host's framebuffer as it does onto the canvas", () => {
  const gl = newContext()
  const framebuffer = newFramebuffer(gl)
  drawnIn(gl, leaveAMess, { framebuffer, width: WIDTH, height: HEIGHT })
  expect(read(gl, framebuffer)).toEqual(clean())
  expect(read(gl).every((byte) => byte === 0)).toBe(true)
})

test("disposing frees every object of ours and none of the host's", () => {
  const gl = newContext()
  const texture = gl.createTexture()
  gl.bindTexture(gl.TEXTURE_2D, texture)
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, 4, 4)
  const alive = new Set()
  for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'Renderbuffer', 'Program', 'Shader', 'VertexArray']) {
    const [create, remove] = [gl[`create${kind}`].bind(gl), gl[`delete${kind}`].bind(gl)]
    gl[`create${kind}`] = (...args) => [...alive.add(create(...args))].at(-1)
    gl[`delete${kind}`] = (object) => void (alive.delete(object), remove(object))
  }
  const renderer = createRenderer(wetScene(), { gl })
  renderer.setImage('wall', { texture, width: 4, height: 4 })
  renderer.draw()
  expect(alive.size).toBeGreaterThan(20)
  renderer.dispose()
  renderer.dispose()
  expect([...alive]).toEqual([])
  expect([gl.isTexture(texture), gl.isContextLost()]).toEqual([true, false])
})

test('a layer fills the frame at its depth, shows below its foot, and is mirrored about that foot', () => {
  const world = darkWorld({ projection: 'oblique', slope: 0.5, x: 300, y: 0 })
  world.setSky({ townLux: 3 })
  world.spawn({ position: { x: 300, z: 4 }, water: { width: 40, length: 20, waterMm: 20 } })
  const layer = world.spawn({ position: { z: 2 }, sprite: { image: 'layer', layer: 'frame', unlit: true } })
  const { renderer, shoot } = studio(world)
  // 25 pixels to a metre, and the foot is on row 125.
  const source = paint(300, 200, (context) => {
    Object.assign(context, { fillStyle: '#e04020' }).fillRect(100, 100, 50, 25)
    Object.assign(context, { fillStyle: '#20c040' }).fillRect(200, 140, 50, 25)
  })
  renderer.setImage('layer', source, { live: true })
  const bytesAt = (picture, x, row) => [...picture.bytes.subarray(4 * ((199 - row) * 300 + x)).subarray(0, 3)]
  const redness = (picture, row) => bytesAt(picture, 125, row)[0] - bytesAt(picture, 60, row)[0]
  const picture = shoot()
  bytesAt(picture, 125, 112).forEach((byte, i) => expect(Math.abs(byte - [0xe0, 0x40, 0x20][i])).toBeLessThan(9))
  expect(bytesAt(picture, 225, 152)[1]).toBeGreaterThan(180)
  expect(redness(picture, 145)).toBeGreaterThan(15)
  expect(redness(picture, 156)).toBeLessThan(8) // past its end there is only bloom

  world.set(layer, { sprite: { mirrored: false } })
  expect(redness(shoot(), 145)).toBeLessThan(8)
  source.getContext('2d').clearRect(0, 0, 300, 200)
  expect(redness(shoot(), 112)).toBeLessThan(4)
})

test('on a pixel grid every effect is made of flat squares that keep to the world', () => {
  const world = wetScene()
  world.setCamera({ x: 0.08 }) // 25 screen pixels to a metre, so 2 of the 5 in a square
  const { renderer, shoot } = studio(world, { pixelGrid: 5 })
  renderer.setImage('wall', fill('#fff'))
  const picture = shoot()
  const edges = new Set()
  for (let row = 0; row < 200; row++) {
    for (let x = 1; x < 300; x++) if (picture.light(x, row) !== picture.light(x - 1, row)) edges.add(x % 5)
  }
  expect([...edges]).toEqual([3])
})

test('a transparent canvas is clear in clear air, and holds rain and glow premultiplied', () => {
  const world = darkWorld()
  world.setSky({ townLux: 20 })
  const alphas = ({ bytes }) => bytes.filter((_, i) => i % 4 === 3)
  expect(alphas(shoot(world, { transparent: true })).every((alpha) => alpha <= 1)).toBe(true)
  world.setWeather('downpour')
  world.spawn({ position: { y: 2, z: 2 }, light: { lumens: 5000 } })
  const picture = shoot(world, { transparent: true })
  expect(picture.bytes.every((byte, i) => byte <= picture.bytes[i | 3])).toBe(true)
  const sorted = alphas(picture).sort()
  expect(sorted[sorted.length / 2]).toBeLessThan(80)
  expect(sorted.at(-1)).toBe(255)
})
