import { checkKeys, checkValue, checked, isData } from '../../../ecs/check'
import { choice, text } from '../../../ecs/fields'
import { WetlightError, fail, joinPath, quote, requireFunction } from '../../../errors'
import { type CheckedPass, type GamePass, PASS_PLACES, withoutComments } from './source'

const NAME = text("A pass's name.")
const AFTER = choice('What it comes after.', PASS_PLACES)

/** Undefined for what is no uniform's value. */
export function glslTypeOf(value: unknown): string | undefined {
  if (typeof value === 'boolean') return 'bool'
  if (typeof value === 'number') return 'float'
  const length = Array.isArray(value) || ArrayBuffer.isView(value) ? (value as unknown[]).length : 0
  return length >= 2 && length <= 4 && typeof (value as unknown[])[0] === 'number' ? `vec${length}` : undefined
}

/** These names go into the shader's text, so they must be nothing but names. */
function entriesOf(input: unknown, path: string): [string, unknown][] {
  if (!isData(input)) fail('bad-value', path, `${quote(input)} is not an object.`)
  const stray = Object.keys(input).find((name) => !/^(?![gw]l_)[a-z]\w{0,63}$/i.test(name) || name in Object.prototype)
  if (stray !== undefined) fail('bad-value', path, `${quote(stray)} cannot be a name in GLSL. Give letters and digits.`)
  return Object.entries(input)
}

function typeOfUniform(given: unknown, path: string): string {
  const value: unknown = typeof given === 'function' ? given() : given
  return (
    glslTypeOf(value) ?? fail('bad-value', path, `${quote(value)} is not a number, a boolean, or two to four numbers.`)
  )
}

function checkFragment(fragment: unknown): string {
  if (typeof fragment !== 'string') fail('bad-value', 'fragment', `${quote(fragment)} is not the text of a shader.`)
  const code = withoutComments(fragment)
  const line = code.split('\n').findIndex((each) => /\buniform\b/.test(each)) + 1
  const message = 'leave this declaration out, and give its value in `uniforms`.'
  if (line > 0) throw new WetlightError([{ code: 'bad-syntax', path: 'fragment', message, line, column: 1 }])
  return code
}

export function checkPass(input: GamePass): CheckedPass {
  const { name, after, given } = checked((faults) => {
    const given = checkKeys(input, ['name', 'after', 'uniforms', 'lists', 'fragment'], '', faults)
    return {
      given,
      name: checkValue(NAME, given.name, 'name', faults),
      after: checkValue(AFTER, given.after, 'after', faults),
    }
  })
  const uniforms = entriesOf(given.uniforms ?? {}, 'uniforms')
  const lists = entriesOf(given.lists ?? {}, 'lists')
  for (const [key, list] of lists) requireFunction(list, joinPath('lists', key))
  return {
    ...{ name, after, fragment: checkFragment(given.fragment) },
    types: Object.fromEntries(uniforms.map(([key, value]) => [key, typeOfUniform(value, joinPath('uniforms', key))])),
    uniforms: Object.fromEntries(uniforms) as CheckedPass['uniforms'],
    lists: Object.fromEntries(lists) as CheckedPass['lists'],
  }
}

/** The driver's log as faults, each at the game's own line if it lies there. */
export function refusalOf({ name }: CheckedPass, log: string): WetlightError {
  const path = `${name}.fragment`
  const faults = Array.from(log.matchAll(/^ERROR: (\d+):(\d+): (.*)$/gm), ([, source, line, message]) => ({
    code: 'bad-syntax' as const,
    path,
    message,
    ...(source === '1' && { line: Number(line), column: 1 }),
  }))
  return new WetlightError(faults.length > 0 ? faults : [{ code: 'bad-syntax', path, message: log.trim() }])
}
