import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DRAWINGS } from '../../src/drawings'
import { defineLayout } from '../../src/gpu/layout'
import { planFrame } from '../../src/systems/draw/graph'
import { isOfFeature } from '../../tools/feature-files'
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

const SHADERS = readdirSync('src/shaders', { recursive: true })
  .filter((name) => name.endsWith('.glsl'))
  .map((name) => join(process.cwd(), 'src/shaders', name))
const namedIn = (file, pattern) => Array.from(readFileSync(file, 'utf8').matchAll(pattern), ([, name]) => name)

test("no shader of the base includes a feature's", () => {
  const included = SHADERS.filter((file) => !isOfFeature(file)).flatMap((file) =>
    namedIn(file, /^#include "(.+)"/gm).map((name) => [file, join(file, '..', name)]),
  )
  expect(included.length).toBeGreaterThan(100)
  expect(included.filter(([, name]) => isOfFeature(name))).toEqual([])
})

test('each hook stands in one shader, and one feature fills it', () => {
  const hooks = SHADERS.flatMap((file) => namedIn(file, /^#hook (.+)/gm))
  expect(hooks.sort()).toEqual(DRAWINGS.flatMap(({ glsl = {} }) => Object.keys(glsl)).sort())
})
