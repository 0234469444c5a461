import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { defineLayout } from '../../src/gpu/layout'
import { planFrame } from '../../src/systems/draw/graph'
import { shaderFiles } from '../../tools/shaders'

const pass = (name, reads, writes, after) => ({ name, reads, writes, after })
const FIXED = [pass('paint', [], ['u_scene']), pass('show', ['u_scene'], ['output'])]
const plan = (...added) => planFrame(FIXED, added).map(({ name }) => name)

test('a pass is skipped if nothing that reaches the output reads it', () => {
  const [smoke, bend] = [pass('smoke', [], ['u_smoke'], 'paint'), pass('bend', ['u_smoke'], ['u_bent'], 'smoke')]
  expect(plan(smoke, bend)).toEqual(['paint', 'show'])
  expect(plan(smoke, bend, pass('mix', ['u_bent', 'u_scene'], ['u_scene'], 'paint'))).toEqual([
    'paint',
    'smoke',
    'bend',
    'mix',
    'show',
  ])
})

test('a pass that reads too early, or follows none, is refused', () => {
  const early = [pass('mix', ['u_smoke'], ['u_scene'], 'paint'), pass('smoke', [], ['u_smoke'], 'show')]
  expect(() => plan(...early)).toThrow(/mix.*u_smoke before "smoke"/)
  expect(() => plan(pass('mix', [], [], 'pain'))).toThrow(/no pass "pain".*"paint"/)
})

test('no field of a record crosses from one texel into the next', () => {
  expect(defineLayout('a', { b: 3, c: 2, d: 2, e: 1 })).toMatchObject({ at: { b: 0, c: 4, d: 6, e: 8 }, texels: 3 })
})

test("the uniforms' types and the records' GLSL on disk are those that their sources give", async () => {
  for (const [file, text] of await shaderFiles()) expect(readFileSync(file, 'utf8'), file).toBe(text)
})
