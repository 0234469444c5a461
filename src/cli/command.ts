// What a subcommand is, and how its arguments are read. Options are fields, so they are checked like any other input.
import { parseArgs } from 'node:util'
import { SECONDS } from '../commands/check'
import { checkValue, checked } from '../ecs/check'
import { type Field, type Fields, flag, text, whole } from '../ecs/fields'
import { type Fault, fail, quote, suggest } from '../errors'
import type { Kit } from '../state/kit'

export type Options<F extends Fields> = { [Name in keyof F]?: F[Name]['value'] }

export interface Outcome {
  /** False where faults or differences were found. */
  ok: boolean
  /** What is printed with `--json`, and what is printed without. */
  data: object
  lines: string[]
  /** What kept a part of the work from being done. */
  trouble?: Fault[]
}

export interface Subcommand<F extends Fields = Fields> {
  summary: string
  /** Such as `A B`. A name that ends in `...` stands for one or more. */
  files: string
  example: string
  options: F
  run(files: string[], options: Options<F>, kit: Kit): Outcome | Promise<Outcome>
}

export function defineSubcommand<F extends Fields>(subcommand: Subcommand<F>): Subcommand {
  const common = {
    features: file("A module that exports the game's own features as `features`.", 'MODULE'),
    json: flag('Prints the result as JSON.'),
    help: flag('Shows this help.'),
  }
  return { ...subcommand, options: { ...subcommand.options, ...common } } as unknown as Subcommand
}

export function file(meaning: string, unit = 'FILE'): Field<string> {
  return { ...text(meaning), unit, max: 4096 }
}

export function moment(meaning: string): { at: Field<number>; tick: Field<number> } {
  return { at: { ...SECONDS, meaning, unit: 'SECONDS' }, tick: whole('The same, as a tick.', { unit: 'N' }) }
}

function valueOf(field: Field, given: string | undefined, name: string): unknown {
  if (field.kind === 'flag') return given === undefined || fail('bad-call', name, 'takes no value.')
  if (!given || given.startsWith('--')) fail('bad-call', name, 'needs a value.')
  const isNumber = field.kind === 'number' || field.kind === 'whole'
  if (isNumber && /^\d+,\d+$/.test(given)) fail('bad-value', name, `${given} has a comma. Write decimals as in 2.5.`)
  const value = isNumber && /^-?\.?\d/.test(given) && !Number.isNaN(Number(given)) ? Number(given) : given
  const clean = checked((faults) => checkValue(field, value, name, faults))
  return field.kind === 'text' ? given : clean // a file's name must stay as the disk has it
}

export function readArguments({ options, files }: Subcommand, args: string[]): [string[], Options<Fields>] {
  const types = Object.entries(options).map(([name, { kind }]) => [
    name,
    { type: kind === 'flag' ? 'boolean' : 'string' },
  ])
  const { tokens, positionals } = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true })
  const values: Record<string, unknown> = {}
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const { name, rawName, value } = token
    const known = Object.keys(options).map((option) => `--${option}`)
    if (!known.includes(rawName)) fail('bad-call', '', `${quote(rawName)} is not an option.${suggest(rawName, known)}`)
    values[name] = valueOf(options[name], value, rawName)
  }
  const fits = files.endsWith('...')
    ? positionals.length > 0
    : positionals.length === (files ? files.split(' ').length : 0)
  if (!fits) fail('bad-call', '', `Give ${files || 'no file'}, not ${positionals.length} files.`)
  return [positionals, values]
}

export function table(rows: string[][]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length))
  return rows.map(([left, right]) => `${left.padEnd(width)}  ${right}`)
}

export function helpOf(name: string, { summary, files, options, example }: Subcommand): string[] {
  const rows = Object.entries(options).map(([option, { kind, unit, choices, meaning }]) => [
    `  --${option} ${kind === 'choice' ? choices.join('|') : unit}`,
    meaning,
  ])
  const usage = `Usage: wetlight ${name} ${files} [options]`
  return [usage, '', summary, '', ...table(rows), '', `Example: wetlight ${name} ${example}`]
}
