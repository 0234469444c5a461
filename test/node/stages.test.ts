import { expect, test } from 'vitest'
import { leanStages, withHooks } from '../../src/gpu/stages'

const lines = (...each) => each.join('\n')

test('a stage keeps what main needs, through macros, structs and other functions, and nothing else', () => {
  const { fragment } = leanStages(
    lines(
      '#define GAIN (2.0)',
      '#define UNUSED (3.0)',
      '#define BRIGHT(x) (GAIN * inner(x))',
      'uniform float u_used;uniform float u_idle;',
      'struct Pair{float a;float b;};',
      'const float STEPS[2]=float[2](1.,2.);',
      'float inner(float x){if(x>0.){return STEPS[0];}return Pair(x,u_used).b;}',
      'float idle(){return u_idle*UNUSED;}',
      'layout(location=1)out vec4 o_second;',
      'void main(){BRIGHT(1.);}',
    ),
  )
  for (const kept of ['((2.0) * inner(x))', 'float u_used', 'struct Pair', 'float STEPS', 'float inner', 'o_second'])
    expect(fragment).toContain(kept)
  expect(fragment).not.toMatch(/idle|UNUSED/)
})

test.each([
  ['', 'neither'],
  ['#define A', 'first'],
  ['#define C', 'second'],
  ['#define A\n#define B', 'first'],
  ['#ifdef D\n#define A\n#endif', 'neither'],
])('with %j, the branch taken is the %s', (macros, taken) => {
  const branches = '#if defined(A)\nfirst;\n#elif defined(B) || defined(C)\nsecond;\n#else\nneither;\n#endif'
  const { vertex, fragment } = leanStages(lines(macros, 'void main(){', '#ifndef VERTEX', branches, '#endif', '}'))
  expect(fragment.match(/first|second|neither/g)).toEqual([taken])
  expect(vertex).not.toMatch(/first|second|neither/)
})

test('the vertex stage declares a varying that only the fragment stage names', () => {
  const main = '#ifdef VERTEX\nvoid main(){}\n#else\nvoid main(){v_read;}\n#endif'
  const { vertex } = leanStages(lines('flat varying vec4 v_read;varying vec4 v_idle;', main))
  expect(vertex).toBe('#define varying out\nflat varying vec4 v_read;void main(){}')
})

test.each([
  [{ GAIN: 'float gain(){return 2.;}' }, 'return 2.'],
  [{}, '#define gain() 1.'],
])('a hook takes the code that is given for it, and else its default holds: %j', (hooks, expected) => {
  const source = lines('#hook GAIN', '#ifndef GAIN', '#define gain() 1.', '#endif', 'void main(){gain();}')
  expect(leanStages(withHooks(source, hooks)).fragment.match(/return 2\.|#define gain\(\) 1\./g)).toEqual([expected])
})
