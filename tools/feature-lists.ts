// Writes every list that follows from the one in src/world.ts, so that a feature is added in one place.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { format, resolveConfig } from 'prettier'
import type { Component } from '../src/ecs/fields'
import type { Manifest } from '../src/state/kit'
import { FEATURES } from '../src/world'

const SOURCE = join(import.meta.dirname, '../src')
const NOTICE = '// Made by `npm run schema` from the list in src/world.ts.'

const features = FEATURES as readonly Manifest[]

function fileOf({ name }: Manifest): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
}

function lines<T>(items: readonly T[], line: (item: T) => string): string {
  return items.map(line).join('\n')
}

function partsOf({ components = [], singletons = [], pools = [] }: Manifest, isLocal: boolean): string[] {
  return [...components, ...singletons, ...pools]
    .filter(({ scope }) => (scope === 'local') === isLocal)
    .map(({ name }) => name)
}

function namesByFeature(namesOf: (feature: Manifest) => string[]): string {
  const entries = features.map((feature) => [feature.name, [...new Set(namesOf(feature))]] as const)
  return JSON.stringify(Object.fromEntries(entries.filter(([, names]) => names.length > 0)))
}

function namesFile(): string {
  const speaking = features.filter(({ verbs }) => verbs)
  return `${lines(speaking, (feature) => `import type { ${commandTypeOf(feature)} } from '../features/${fileOf(feature)}'`)}

export type FeatureCommand = ${speaking.map(commandTypeOf).join(' | ')}

export const FEATURE_NAMES = ${JSON.stringify(features.map(({ name }) => name))}

/** Each feature's verbs, and its components and pools of shared state. */
export const SHARED_NAMES = ${namesByFeature((feature) => [...Object.keys(feature.verbs ?? {}), ...partsOf(feature, false)])}

/** Each feature's local state. A world without the feature does without it. */
export const LOCAL_NAMES = ${namesByFeature((feature) => partsOf(feature, true))}`
}

function commandTypeOf({ name }: Manifest): string {
  return `${name[0].toUpperCase()}${name.slice(1)}Command`
}

/** The file and the name under which each table of fields is exported. */
async function componentExports(): Promise<Map<unknown, { file: string; name: string }>> {
  const found = new Map<unknown, { file: string; name: string }>()
  for (const file of readdirSync(join(SOURCE, 'components')).sort()) {
    const module = await import(pathToFileURL(join(SOURCE, 'components', file)).href)
    for (const [name, value] of Object.entries(module)) found.set(value, { file: file.replace('.ts', ''), name })
  }
  return found
}

async function componentsFile(): Promise<string> {
  const found = await componentExports()
  const exportOf = (component: Component): { file: string; name: string } => {
    const known = found.get(component)
    if (!known) throw new Error(`Export the component ${component.name} from a file in src/components.`)
    return known
  }
  const all = features.flatMap(({ components = [] }) => components.map(exportOf))
  return `import type { ByName } from '../ecs/fields'
import type { BaseComponent } from './base'
${lines(all, ({ file, name }) => `import type { ${name} } from './${file}'`)}

/** The types of all that wetlight's entities can have, for the public surface. */
export type EntityComponents = ByName<BaseComponent | ${all.map(({ name }) => `typeof ${name}`).join(' | ')}>
export type ComponentName = keyof EntityComponents`
}

function drawingsFile(drawn: Manifest[]): string {
  return `${lines(drawn, (feature) => `import { ${feature.name} } from './features/draw/${fileOf(feature)}'`)}
import type { DrawManifest } from './systems/draw/feature'

/** The drawing half of every feature that has one. */
export const DRAWINGS: readonly DrawManifest[] = [${drawn.map(({ name }) => name)}]`
}

/** Gives each half a public type, which hides what is in it. */
function publicValuesFile(halves: readonly Manifest[], folder: string, type: string, typeImport: string): string {
  return `${lines(halves, (half) => `import { ${half.name} as ${half.name}Manifest } from '../${folder}/${fileOf(half)}'`)}
${typeImport}

${lines(halves, ({ name }) => `export const ${name}: ${type} = ${name}Manifest`)}`
}

/** The text of each list, by its file. */
export async function featureLists(): Promise<Map<string, string>> {
  const drawn = features.filter((feature) => existsSync(join(SOURCE, `features/draw/${fileOf(feature)}.ts`)))
  const featureType = "import type { Feature } from '../world/feature-types'"
  const drawingType = "import type { Drawing } from '../renderer/types'"
  const codes = {
    'drawings.ts': drawingsFile(drawn),
    'core/features.ts': publicValuesFile(features, 'features', 'Feature<never>', featureType),
    'core/drawings.ts': publicValuesFile(drawn, 'features/draw', 'Drawing', drawingType),
    'commands/feature-names.ts': namesFile(),
    'components/index.ts': await componentsFile(),
  }
  const files = new Map<string, string>()
  for (const [name, code] of Object.entries(codes)) {
    const filepath = join(SOURCE, name)
    files.set(filepath, await format(`${NOTICE}\n${code}`, { ...(await resolveConfig(filepath)), filepath }))
  }
  return files
}
