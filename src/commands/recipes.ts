// Recipes of effects: their check, and the form in which systems read them.
import { Playing, RECIPE_NAME } from '../components/effect'
import { type EffectRecipe, LAYERS, EFFECT_LAYER_KINDS, type Layer, type LayerPatch } from '../components/effect-layers'
import { EFFECT_PRESETS } from '../components/effect-presets'
import { type Check, checkKeys, checkList, checkPatch, checkValue, checked, isData, keysOf } from '../ecs/check'
import { type Component, choice } from '../ecs/fields'
import { filledIn } from '../ecs/values'
import { joinPath, quote } from '../errors'
import type { EffectState } from '../state/features'

export const MOST_LAYERS = 12

/** A flame burns out and its soot clears in this time, once it is no longer fed. */
export const FLAME_TAIL_SECONDS = 3

/** Sound is never slower, in m/s. */
const SLOWEST_SOUND = 250

/** More than a world can have in use. */
const MOST_CACHED = 2048

const KIND = choice('What the layer is.', EFFECT_LAYER_KINDS)

export const checkRecipeName: Check<string> = (input, path, faults) => {
  if (input === '') faults.push({ code: 'bad-value', path, message: 'this needs a name, such as "explosion".' })
  return checkValue(RECIPE_NAME, input, path, faults)
}

export const checkEffectId: Check<string> = (input, path, faults) => {
  if (input === '') faults.push({ code: 'bad-value', path, message: 'this needs the `id` that the effect was given.' })
  return checkValue(Playing.fields.id, input, path, faults)
}

const checkLayer: Check<LayerPatch> = (input, path, faults) => {
  if (!isData(input) || input.kind === undefined) {
    const message = `${quote(input)} is not a layer. It needs a \`kind\`, one of: ${EFFECT_LAYER_KINDS.join(', ')}.`
    faults.push({ code: 'bad-value', path, message })
    return {} as LayerPatch
  }
  const kind = checkValue(KIND, input.kind, joinPath(path, 'kind'), faults)
  if (!kind) return {} as LayerPatch
  const keys = keysOf(input, LAYERS[kind].givenNames).filter((key) => key !== 'kind')
  const rest = Object.fromEntries(keys.map((key) => [key, input[key]]))
  return { kind, ...checkPatch(LAYERS[kind], rest, path, faults) } as LayerPatch
}

export const checkRecipe: Check<EffectRecipe> = (input, path, faults) => {
  const { layers = [] } = checkKeys(input, ['layers'], path, faults)
  const at = joinPath(path, 'layers')
  if (isData(input) && Array.isArray(layers) && layers.length === 0)
    faults.push({ code: 'bad-value', path: at, message: 'a recipe needs a layer, such as { "kind": "sparks" }.' })
  return { layers: checkList(layers, MOST_LAYERS, checkLayer, at, faults) }
}

function wholeLayer({ kind, ...patch }: LayerPatch): Layer {
  return { kind, ...filledIn<Component>(LAYERS[kind], patch) } as Layer
}

export function isLasting(layer: Layer): boolean {
  return 'lasts' in layer && layer.lasts === 1
}

/** How long a layer shows after it starts or, if it lasts, after it is stopped. */
function secondsOf(layer: Layer): number {
  if ('life' in layer) return layer.life + (layer.lasts ? 0 : layer.over)
  if (layer.kind === 'flame') return FLAME_TAIL_SECONDS + (layer.lasts ? 0 : layer.seconds)
  return layer.seconds + (layer.kind === 'sound' ? layer.range / SLOWEST_SOUND : 0)
}

/** A recipe with every field filled in. */
export class FullRecipe {
  readonly layers: Layer[]
  readonly lasts: boolean
  private readonly onceSeconds: number
  private readonly tailSeconds: number

  constructor(recipe: unknown) {
    const layers = (this.layers = checked((faults) => checkRecipe(recipe, '', faults)).layers.map(wholeLayer))
    this.lasts = layers.some(isLasting)
    this.onceSeconds = Math.max(...layers.map((layer) => (isLasting(layer) ? 0 : layer.delay + secondsOf(layer))))
    this.tailSeconds = Math.max(...layers.map((layer) => (isLasting(layer) ? secondsOf(layer) : 0)))
  }

  /** The age at which nothing is left of an effect that is stopped at an age. */
  endSeconds(stopSeconds: number): number {
    return Math.max(this.onceSeconds, this.lasts ? stopSeconds + this.tailSeconds : 0)
  }
}

const presets = new Map<string, FullRecipe>()
const byJson = new Map<string, FullRecipe>()

export function parseRecipe(json: string): FullRecipe {
  let recipe = byJson.get(json)
  if (byJson.size > MOST_CACHED) byJson.clear()
  if (!recipe) byJson.set(json, (recipe = new FullRecipe(JSON.parse(json))))
  return recipe
}

export function recipeAt(effect: EffectState['pools']['effect'], row: number): FullRecipe {
  if (effect.recipe[row]) return parseRecipe(effect.recipe[row])
  const name = effect.name[row]
  let recipe = presets.get(name)
  if (!recipe) presets.set(name, (recipe = new FullRecipe(EFFECT_PRESETS[name])))
  return recipe
}
