// The canvases of the pixel tests. They go from test to test, since a context that stays need not compile again.
import { createWorld } from 'wetlight'
import { createRenderer } from 'wetlight/render'

/** A page may hold only 16 contexts, and the tests that make their own need the rest. */
const MOST_SPARES = 2

/** A context keeps the alpha channel that it was made with, or its lack. */
const spares = { opaque: [], transparent: [] }
const ownContexts = []

const isAlive = (canvas) => !canvas.getContext('webgl2').isContextLost()

export function loseContext(gl) {
  gl.getExtension('WEBGL_lose_context')?.loseContext()
}

function newCanvas(transparent) {
  const canvas = document.createElement('canvas')
  // This renderer never draws. A context keeps its programs for as long as any renderer is on it.
  createRenderer(createWorld({ maxDrops: 0 }), { canvas, transparent })
  return canvas
}

/** A canvas that no one else is drawing on, and what gives it back. */
export function borrowCanvas(hasAlpha) {
  const stack = hasAlpha ? spares.transparent : spares.opaque
  while (stack.length > 0 && !isAlive(stack.at(-1))) stack.pop()
  const canvas = stack.pop() ?? newCanvas(hasAlpha)
  function giveBack() {
    stack.push(canvas)
    if (stack.length > MOST_SPARES) loseContext(stack.shift().getContext('webgl2'))
  }
  return { canvas, giveBack }
}

/** For a context that several tests of one file use. */
export function keepForFile(gl) {
  const loser = gl.getExtension('WEBGL_lose_context') // a test may hide it later
  ownContexts.push(() => gl.isContextLost() || loser.loseContext())
  return gl
}

export function loseContextsOfFile() {
  for (const lose of ownContexts.splice(0)) lose()
}
