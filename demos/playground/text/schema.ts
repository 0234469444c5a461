// Finds what may stand at a place in a scenario. The schema is made from the field tables.
import { type JSONPath, type Node, findNodeAtLocation } from 'jsonc-parser'
import scenarioSchema from '../../../scenario.schema.json'

export interface Schema {
  $ref?: string
  anyOf?: Schema[]
  type?: string
  description?: string
  properties?: Record<string, Schema>
  additionalProperties?: Schema | boolean
  required?: string[]
  items?: Schema
  enum?: unknown[]
  const?: unknown
  default?: unknown
  minimum?: number
  maximum?: number
}

const ROOT = scenarioSchema as unknown as Schema & { definitions: Record<string, Schema> }

export const ENTITY = ROOT.definitions.entity

/** A schema and all its alternatives, as one list. */
export function formsOf(schema: Schema): Schema[] {
  if (schema.$ref) return formsOf(ROOT.definitions[schema.$ref.split('/')[2]])
  return [schema, ...(schema.anyOf ?? []).flatMap(formsOf)]
}

function under({ items, properties = {}, additionalProperties }: Schema, key: string | number): Schema[] {
  const child =
    typeof key === 'number' ? items : Object.hasOwn(properties, key) ? properties[key] : additionalProperties
  return typeof child === 'object' ? formsOf(child) : []
}

/** A timeline's entry is known by its verb, and an effect's layer by its kind. */
function narrowed(forms: Schema[], node: Node | undefined): Schema[] {
  function isMeant({ required = [], properties }: Schema): boolean {
    const key = required.at(-1)
    const given = node && key && findNodeAtLocation(node, [key])
    if (!given) return false
    return key !== 'kind' || formsOf(properties?.kind ?? {}).some((form) => form.enum?.includes(given.value))
  }
  return forms.some(isMeant) ? forms.filter(isMeant) : forms
}

export function formsAt(root: Node | undefined, path: JSONPath): Schema[] {
  let forms = [ROOT as Schema]
  for (const [i, key] of path.entries()) {
    const children = forms.flatMap((form) => under(form, key))
    forms = narrowed(children, root && findNodeAtLocation(root, path.slice(0, i + 1)))
  }
  return forms
}
