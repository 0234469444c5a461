import { readFileSync } from 'node:fs'
import { WetlightError, describeFault, fail, quote, suggest } from '../errors'
import { SIMULATION_VERSION } from '../state/hash'
import { type Subcommand, helpOf, readArguments, table } from './command'
import { loadKit, schema } from './features'
import { importMap } from './import'
import { check, diff, verify } from './inspect'
import { render } from './render'
import { record, run } from './run'

const SUBCOMMANDS: Record<string, Subcommand> = { check, run, record, verify, diff, render, import: importMap, schema }

const EXIT = { ok: 0, found: 1, trouble: 2 }

const HELP = [
  'Usage: wetlight <command> [files] [options]',
  '',
  ...table(Object.entries(SUBCOMMANDS).map(([name, { summary }]) => [`  ${name}`, summary])),
  '',
  'A file is a scenario, a snapshot, a replay or a map of Tiled or LDtk, whatever its name.',
  "`wetlight <command> --help` lists a command's options, and `wetlight --version` the versions.",
  '',
  'Exit codes: 0 all is well; 1 check, verify or diff found something; 2 the command could not be carried out.',
]

function print(lines: string[]): number {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''))
  return EXIT.ok
}

function version(): string {
  const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'))
  return `wetlight ${version}, simulation ${SIMULATION_VERSION}`
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === '--version') return print([version()])
  if (['--help', '-h', 'help'].includes(name)) return args[0] ? dispatch([args[0], '--help']) : print(HELP)
  if (name === undefined) fail('bad-call', '', HELP.join('\n'))
  if (!Object.hasOwn(SUBCOMMANDS, name)) {
    fail('bad-call', '', `${quote(name)} is not a command.${suggest(name, Object.keys(SUBCOMMANDS))}`)
  }
  const subcommand = SUBCOMMANDS[name]
  if (args.includes('--help') || args.includes('-h')) return print(helpOf(name, subcommand))
  const [files, options] = readArguments(subcommand, args)
  const {
    ok,
    data,
    lines,
    trouble = [],
  } = await subcommand.run(files, options, await loadKit(options.features as string | undefined))
  const faults = trouble.length > 0 ? trouble : undefined
  print(options.json ? [JSON.stringify({ ok, ...data, faults }, null, 2)] : lines)
  for (const fault of trouble) console.error(describeFault(fault))
  if (faults) return EXIT.trouble
  return ok ? EXIT.ok : EXIT.found
}

/** Returns the exit code. */
export async function main(args: string[]): Promise<number> {
  try {
    return await dispatch(args)
  } catch (error) {
    const isRefusal = error instanceof WetlightError
    if (isRefusal && args.includes('--json')) print([JSON.stringify({ ok: false, faults: error.faults }, null, 2)])
    console.error(isRefusal ? error.message : error)
    if (isRefusal && error.code === 'bad-call' && Object.hasOwn(SUBCOMMANDS, args[0])) {
      console.error(`See wetlight ${args[0]} --help.`)
    }
    return EXIT.trouble
  }
}
