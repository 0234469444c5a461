// Ways to watch a WebGL2 context, and to make it misbehave.

/** Puts `instead(real, ...args)` in the place of a method. Do it before the renderer is made, which binds them all. */
export function intercept(object, name, instead) {
  const real = object[name].bind(object)
  object[name] = (...args) => instead(real, ...args)
}

export function hideExtensions(gl, pattern) {
  intercept(gl, 'getExtension', (real, name) => (pattern.test(name) ? null : real(name)))
  return gl
}

export function withoutFloats() {
  return hideExtensions(document.createElement('canvas').getContext('webgl2'), /color_buffer/).canvas
}

const KINDS = 'Texture Buffer Framebuffer Renderbuffer Program Shader VertexArray Query Sampler'.split(' ')

/** The objects that have been made from now on and not deleted, each with its kind. */
export function watchObjects(gl) {
  const alive = new Map()
  for (const kind of KINDS) {
    intercept(gl, `create${kind}`, (create, ...args) => {
      const object = create(...args)
      alive.set(object, kind)
      return object
    })
    intercept(gl, `delete${kind}`, (remove, object) => void (alive.delete(object), remove(object)))
  }
  return alive
}

/** The largest size of any number given to each uniform and to each float texture. A NaN sticks. */
export function watchNumbers(gl) {
  const [names, largest] = [new Map(), new Map()]
  const note = (name, values) =>
    largest.set(
      name,
      values.reduce((most, value) => Math.max(most, Math.abs(value)), largest.get(name) ?? 0),
    )
  function textureNumber() {
    const texture = gl.getParameter(gl.TEXTURE_BINDING_2D)
    return names.get(texture) ?? names.set(texture, names.size).get(texture)
  }
  intercept(gl, 'getUniformLocation', (real, program, name) => {
    const location = real(program, name)
    names.set(location, name)
    return location
  })
  for (const size of [1, 2, 3, 4]) {
    intercept(gl, `uniform${size}f`, (real, location, ...values) => {
      note(names.get(location), values.map(Math.fround))
      real(location, ...values)
    })
  }
  intercept(gl, 'texSubImage2D', (real, ...args) => {
    if (args.at(-1) instanceof Float32Array)
      note(`records ${textureNumber()}`, args.at(-1).subarray(0, 4 * args[4] * args[5]))
    real(...args)
  })
  return largest
}

/** A task later than the event, since a context cannot be restored from within its loss. */
export function nextEvent({ canvas }, type) {
  return new Promise((resume) => canvas.addEventListener(type, () => setTimeout(resume), { once: true }))
}

export async function loseAndRestore(gl, meanwhile = () => {}) {
  const loser = gl.getExtension('WEBGL_lose_context')
  loser.loseContext()
  const lost = nextEvent(gl, 'webglcontextlost')
  meanwhile() // before anyone has been told
  await lost
  meanwhile()
  loser.restoreContext()
  await nextEvent(gl, 'webglcontextrestored')
  gl.getError()
}
