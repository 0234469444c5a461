// What each pass says that it reads and writes, against what the GPU is really told.
import { expect, test, vi } from 'vitest'
import { Frame } from '../../../src/systems/draw/frame'
import { intercept } from '../spies'
import { newContext, rig } from './rig'

function sampledBy(gl) {
  const program = gl.getParameter(gl.CURRENT_PROGRAM)
  const unitBefore = gl.getParameter(gl.ACTIVE_TEXTURE)
  const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS)
  const uniforms = Array.from({ length: count }, (_, i) => gl.getActiveUniform(program, i))
  const sampled = uniforms
    .filter(({ type, name }) => type === gl.SAMPLER_2D && gl.getUniformLocation(program, name))
    .map(({ name }) => {
      gl.activeTexture(gl.TEXTURE0 + gl.getUniform(program, gl.getUniformLocation(program, name)))
      return [name, gl.getParameter(gl.TEXTURE_BINDING_2D)]
    })
  gl.activeTexture(unitBefore)
  return sampled
}

function drawnInto(gl) {
  if (!gl.getParameter(gl.FRAMEBUFFER_BINDING)) return []
  const attached = (i) =>
    gl.getFramebufferAttachmentParameter(
      gl.FRAMEBUFFER,
      gl.COLOR_ATTACHMENT0 + i,
      gl.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME,
    )
  return [0, 1, 2, 3].map(attached).filter(Boolean)
}

test('each texture that one pass draws and another samples is declared by both', () => {
  const gl = newContext()
  const [writers, flows, undeclared] = [new Map(), new Set(), new Set()]
  let running
  intercept(gl, 'drawArrays', (draw, ...args) => {
    for (const [sampler, texture] of sampledBy(gl)) {
      // The bloom's first step takes the picture under the name of all its sources.
      const name = sampler === 'u_source' ? 'u_scene' : sampler
      const writer = writers.get(texture)
      if (!writer || writer === running) continue
      flows.add(name)
      if (!writer.writes.includes(name)) undeclared.add(`${writer.name} writes ${name}`)
      if (!running.reads.includes(name)) undeclared.add(`${running.name} reads ${name}`)
    }
    for (const texture of drawnInto(gl)) writers.set(texture, running)
    draw(...args)
  })
  const planned = vi.spyOn(Frame.prototype, 'plan')
  const { show } = rig({ gl })
  for (const pass of planned.mock.contexts[0].passes) {
    const { run } = pass
    pass.run = () => ((running = pass), run())
  }
  show()
  expect([...undeclared].sort()).toEqual([])
  expect(flows.size).toBeGreaterThan(12)
})
