// Which files belong to a feature, and the lint rule that keeps the base from importing them.
import { readdirSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'

const SOURCE = join(import.meta.dirname, '../src')

/** In src/features, these stand beside the manifests. */
const DOORS = ['assemble', 'base', 'define', 'field', 'draw']
const FEATURES = readdirSync(join(SOURCE, 'features'))
  .map((file) => file.replace('.ts', ''))
  .filter((name) => !DOORS.includes(name))

/** A feature's files and folders have its name, or else that of one of these things. */
const THINGS = [
  'print',
  'drifts',
  'strikes?',
  'bolt',
  'banks',
  'air-bod(y|ies)',
  'foliage',
  'plate',
  'emitter',
  'plumes',
  'particle(s\\.glsl)?',
  'flame',
  'torch',
  'smoke',
  'strokes',
  'effect',
  'recipes',
  'tile-(map|cells|chunks)',
  'top',
  'level-matter',
  'plan\\.glsl',
  'check-tiles',
  'kicks',
  'refract(ion|or)',
]
const OWN = new RegExp(`/(${[...FEATURES, ...THINGS].join('|')})(-[a-z-]+)?(\\.|/|$)`)

/** The formulas of snow and fog serve the base too: the water balance, and light through haze. */
const SHARED = /^\/physics\/(snow|fog)\b/

export function isOfFeature(file) {
  const path = `/${relative(SOURCE, file).replaceAll(sep, '/')}`
  return OWN.test(path) && !SHARED.test(path)
}

export const baseImportsNoFeature = {
  create(context) {
    if (isOfFeature(context.filename)) return {}
    function check(node) {
      const from = node.source?.value
      if (node.importKind === 'type' || node.exportKind === 'type' || !from?.startsWith('.')) return
      if (isOfFeature(resolve(dirname(context.filename), from)))
        context.report({ node, message: 'The base imports no feature. Give the feature a hook.' })
    }
    return { ImportDeclaration: check, ExportNamedDeclaration: check, ExportAllDeclaration: check }
  },
}
