// A game's own features on the command line.
import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { about, fail } from '../errors'
import { assemble } from '../features/assemble'
import { addComponents } from '../scenario/schema'
import { type Kit, gameComponentsOf } from '../state/kit'
import { FEATURES } from '../world'
import { type Subcommand, defineSubcommand } from './command'

export async function loadKit(module: string | undefined): Promise<Kit> {
  if (module === undefined) return assemble(FEATURES)
  const { features } = await import(pathToFileURL(module).href).catch((error: Error) =>
    fail('bad-file', '--features', `${module} could not be loaded: ${error.message}`),
  )
  if (features === undefined) fail('bad-file', '--features', `${module} must export a list named \`features\`.`)
  return about(module, () => assemble(FEATURES, features))
}

export const schema: Subcommand = defineSubcommand({
  summary: "Prints the JSON Schema of scenarios, with the components of a game's features.",
  files: '',
  example: '--features features.js > scenario.schema.json',
  options: {},
  run(_, __, kit) {
    const shipped = JSON.parse(readFileSync(new URL('../scenario.schema.json', import.meta.url), 'utf8'))
    const schema = addComponents(shipped, gameComponentsOf(kit))
    return { ok: true, data: { schema }, lines: [JSON.stringify(schema, null, 2)] }
  },
})
