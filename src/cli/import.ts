// The subcommand that writes a map as a scenario.
import { dirname, relative, resolve, sep } from 'node:path'
import { isData } from '../ecs/check'
import { about, fail } from '../errors'
import { writeWhole } from '../node/files'
import { load } from '../scenario/load'
import type { Scenario } from '../scenario/types'
import { type Subcommand, defineSubcommand, file } from './command'
import { checkOutput, openInput } from './input'
import { MAP_OPTIONS, indented } from './maps'

/** What lies under one of these keys has an item to a line, so that it can be read and edited. */
const SPREAD_KEYS = ['', 'notes', 'images', 'entities', 'tiles', 'kinds']

function textOf(value: unknown, key = '', indent = ''): string {
  const isSpread = SPREAD_KEYS.includes(key) || (isData(value) && 'tiles' in value)
  if (!isSpread || typeof value !== 'object' || Object.keys(value as object).length === 0) return JSON.stringify(value)
  const isList = Array.isArray(value)
  const lines = Object.entries(value as object).map(
    ([name, item]) => `${indent}  ${isList ? '' : `${JSON.stringify(name)}: `}${textOf(item, name, `${indent}  `)}`,
  )
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`
}

/** A scenario's images count from its own folder. */
function movedTo(out: string, map: string, scenario: Scenario): Scenario {
  const pathOf = (image: string): string => relative(dirname(out), resolve(dirname(map), image)).replaceAll(sep, '/')
  const images = Object.entries(scenario.images ?? {}).map(([name, image]) => [name, pathOf(image)])
  return { ...scenario, images: Object.fromEntries(images) }
}

export const importMap: Subcommand = defineSubcommand({
  summary: 'Writes a map of Tiled or LDtk as a scenario.',
  files: 'MAP',
  example: 'cave.tmx --out cave.jsonc',
  options: { out: file('The scenario to write. Required.'), ...MAP_OPTIONS },
  async run([path], options, kit) {
    const out = options.out ?? fail('bad-call', '', 'Name the scenario to write, with --out.')
    const input = await openInput(kit, path, options)
    const map = input.map ?? fail('bad-file', '', `${path} is a ${input.kind}, and not a map of Tiled or LDtk.`)
    checkOutput(input, out)
    const text = `${textOf(movedTo(out, path, map.scenario))}\n`
    about(path, () => load(kit, text)) // text has limits that an object has not
    writeWhole(out, text)
    return { ok: true, data: { file: out, notes: map.scenario.notes }, lines: [out, ...indented(map.scenario.notes)] }
  },
})
