// Makes the manual's page of components from the field tables.
import { LAYERS } from '../src/components/effect-layers'
import { TileKind } from '../src/components/tiles'
import type { Component, Field, Kind } from '../src/ecs/fields'
import { decode } from '../src/ecs/values'
import { assemble } from '../src/features/assemble'
import { FEATURES } from '../src/world'

const INTRODUCTION = `# Components

Every field that can be given or read. \`npm run schema\` writes this page from the tables in \`src/components\`.
A field marked *live* is worked out by the world, and can only be read.`

/** A bound this far out only keeps numbers finite. */
const UNBOUNDED = 1e9

const code = (value: unknown): string => `\`${typeof value === 'string' ? `'${value}'` : JSON.stringify(value)}\``
const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 6 })

function rangeOf({ min, max }: Field): string {
  if (max >= UNBOUNDED) return min <= -UNBOUNDED ? 'any' : `from ${figure(min)}`
  return min <= -UNBOUNDED ? `up to ${figure(max)}` : `${figure(min)} to ${figure(max)}`
}

const VALUES: Record<Kind, (field: Field) => string> = {
  number: rangeOf,
  whole: (field) => `whole, ${rangeOf(field)}`,
  data: () => 'see [Tile maps](tiles.md)',
  flag: () => 'true or false',
  choice: ({ choices }) => choices.map(code).join(', '),
  color: () => 'sRGB hex',
  text: () => 'text',
  date: () => 'ISO date with a zone',
  points: ({ max }) => `up to ${figure(max)} pairs`,
  list: ({ item, max }) => `up to ${max} of [${item?.name}](#${item?.name.toLowerCase()})`,
}

function defaultOf(field: Field): string {
  if (field.access === 'live') return '*live*'
  const value = decode(field, field.default)
  const isUnset = field.default === '' || (typeof value === 'number' && value < field.min)
  return isUnset ? '' : code(typeof value === 'number' ? Number(value.toPrecision(6)) : value)
}

function sectionOf({ name, meaning, fields, presets }: Component, title = name): string[] {
  const shown = Object.entries(fields).filter(([, field]) => field.access !== 'inner')
  const rows = shown.map(([key, field]) => {
    const cells = [`\`${key}\``, field.unit, defaultOf(field), VALUES[field.kind](field), field.meaning]
    return `| ${cells.join(' | ')} |`
  })
  const presetNames = Object.keys(presets ?? {}).map(code)
  return [
    `### ${title}`,
    presets ? `${meaning} \`preset\` may be ${presetNames.join(', ')}.` : meaning,
    ['| Field | Unit | Default | Values | Meaning |', '| --- | --- | --- | --- | --- |', ...rows].join('\n'),
    ...shown.flatMap(([, { item }]) => (item ? sectionOf(item) : [])),
  ]
}

export function componentReference(): string {
  const { singletons, components } = assemble(FEATURES)
  const { weather, sky, camera } = singletons
  return `${[
    INTRODUCTION,
    '## The world',
    ...[weather, sky, camera].flatMap((component) => sectionOf(component)),
    '## Entities',
    ...Object.entries(components).flatMap(([key, component]) => sectionOf(component, key)),
    '## Kinds of tile',
    ...sectionOf(TileKind),
    '## Layers of effects',
    ...Object.values(LAYERS).flatMap((layer) => sectionOf(layer, `${layer.name} layer`)),
  ].join('\n\n')}\n`
}
