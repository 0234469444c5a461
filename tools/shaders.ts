// Makes what TypeScript and GLSL must agree on: the types of the uniforms from the shaders, and the GLSL of each record
// from its table.
import { readFileSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type { Layout } from '../src/gpu/layout'

const SOURCE = fileURLToPath(new URL('../src', import.meta.url))
const NOTICE = '// Made by `npm run schema`'

function filesIn(folder: string, ending: string): string[] {
  const names = readdirSync(join(SOURCE, folder), { recursive: true, encoding: 'utf8' })
  return names
    .filter((name) => name.endsWith(ending))
    .map((name) => join(SOURCE, folder, name))
    .sort()
}

function uniformTypes(): string {
  const types = new Map<string, string>()
  for (const file of filesIn('shaders', '.glsl')) {
    for (const [, type, name] of readFileSync(file, 'utf8').matchAll(/^uniform (\w+) (\w+);/gm)) {
      if ((types.get(name) ?? type) !== type) throw new Error(`${name} is both a ${types.get(name)} and a ${type}.`)
      types.set(name, type)
    }
  }
  const lines = [...types].sort().map(([name, type]) => `  ${name}: '${type}'\n`)
  return `${NOTICE} from the shaders.\n\n/** The GLSL type of every uniform. */\nexport interface UniformTypes {\n${lines.join('')}}\n`
}

function loaderGlsl(
  { prefix, texels, hasOffset, blended }: Layout,
  suffix: 'Record' | 'Rest',
  loaded: number[],
): string[] {
  const name = `load${prefix[0].toUpperCase()}${prefix.slice(1)}${suffix}`
  const isBlended = blended?.includes(suffix)
  const fetch = (texel: number): string => `texel(records, at + ${texel})`
  const value = (texel: number): string =>
    isBlended ? `mix(${fetch(texel)}, ${fetch(texel + texels)}, share)` : fetch(texel)
  return [
    `void ${name}(sampler2D records, ${hasOffset ? 'int first, ' : ''}int index${isBlended ? ', float share' : ''}) {`,
    `  int at = ${hasOffset ? 'first + ' : ''}index * ${texels};`,
    ...loaded.map((texel) => `  ${prefix}Texel${texel} = ${value(texel)};`),
    '}',
  ]
}

/** The vertex stage ends with `pack<Prefix>Record`, and the fragment stage begins with `unpack<Prefix>Record`. */
function halvesGlsl({ prefix }: Layout, halved: number[]): string[] {
  if (halved.length === 0) return []
  const name = `${prefix[0].toUpperCase()}${prefix.slice(1)}Record`
  const pairs = halved.map((texel) => [`${prefix}Halves${texel}`, `${prefix}Texel${texel}`])
  return [
    ...pairs.map(([halves]) => `flat varying uvec2 ${halves};`),
    '#ifdef VERTEX',
    `void pack${name}() {`,
    ...pairs.map(([halves, texel]) => `  ${halves} = packHalves(${texel});`),
    '}',
    '#else',
    `void unpack${name}() {`,
    ...pairs.map(([halves, texel]) => `  ${texel} = unpackHalves(${halves});`),
    '}',
    '#endif',
  ]
}

function recordGlsl(layout: Layout): string[] {
  const { prefix, sizes, at, texels, carried, loopMacro, restFrom } = layout
  const texelOf = (name: string): number => Math.floor(at[name] / 4)
  const all = [...Array(texels).keys()]
  const halved = layout.halved?.map(texelOf) ?? []
  const isCarried = (texel: number): boolean =>
    !halved.includes(texel) && (layout.isComputed ?? carried?.some((name) => texelOf(name) === texel) ?? false)
  const storage = loopMacro ? `${prefix.toUpperCase()}_DATA` : 'flat varying'
  const loaders = [
    ...loaderGlsl(layout, 'Record', restFrom ? all.slice(0, texelOf(restFrom)) : all),
    ...(restFrom ? loaderGlsl(layout, 'Rest', all.slice(texelOf(restFrom))) : []),
  ]
  const guard = loopMacro ? `#if defined(VERTEX) || defined(${loopMacro})` : '#ifdef VERTEX'
  return [
    ...(loopMacro ? [`#ifdef ${loopMacro}\n#define ${storage}\n#else\n#define ${storage} flat varying\n#endif`] : []),
    ...all.map((texel) => `${isCarried(texel) ? `${storage} ` : ''}vec4 ${prefix}Texel${texel};`),
    ...Object.entries(sizes).map(([name, size]) => {
      const first = at[name] % 4
      return `#define ${prefix}_${name} ${prefix}Texel${texelOf(name)}.${'xyzw'.slice(first, first + size)}`
    }),
    ...(layout.isComputed ? [] : (carried ?? layout.halved) ? [guard, ...loaders, '#endif'] : loaders),
    ...halvesGlsl(layout, halved),
  ]
}

/** Each file's text, by its path. */
export async function shaderFiles(): Promise<Map<string, string>> {
  const files = new Map([[join(SOURCE, 'gpu/uniform-types.ts'), uniformTypes()]])
  for (const file of filesIn('systems/draw/layouts', '.ts')) {
    const exported: Record<string, Layout> = await import(pathToFileURL(file).href)
    const layouts = Object.keys(exported)
      .sort()
      .map((name) => exported[name])
    const head = [`${NOTICE} from its table in systems/draw/layouts.`, '#include "../lib/quad.glsl"']
    const lines = [...head, ...layouts.flatMap(recordGlsl), '']
    files.set(join(SOURCE, `shaders/records/${basename(file, '.ts')}.glsl`), lines.join('\n'))
  }
  return files
}
