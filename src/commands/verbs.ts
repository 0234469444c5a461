// The table of commands. Their checks, their place in scenarios and their JSON Schema follow from it.
import { Camera } from '../components/camera'
import { Clock } from '../components/clock'
import { Disturbance } from '../components/disturbance'
import { Playing } from '../components/effect'
import { StrikeOrder } from '../components/strike'
import { Transition } from '../components/transition'
import { Claim } from '../components/viewpoint'
import { type Check, type Data, checkKeys, checkPatch, checkValue, isData, keysOf } from '../ecs/check'
import { type Component, type Field, defineComponent } from '../ecs/fields'
import { type Fault, didYouMean, joinPath } from '../errors'
import {
  SECONDS,
  checkDescription,
  checkEntity,
  checkEntityOrNone,
  checkEntityPatch,
  checkPath,
  checkPoint,
  checkSky,
  checkWeather,
} from './check'
import { checkEffectId, checkRecipe, checkRecipeName } from './recipes'
import type { Command, Entity } from './types'

/** One value of a field, a patch of a component, or whatever a check of its own takes. */
export type Argument = Field | Component | Check

export interface Verb {
  value: Argument
  /** It needs exactly one of these keys. */
  oneOf?: Record<string, Argument>
  /** Keys that it may have. */
  options?: Component['fields']
  /** It changes only local state, so in a timeline it stays out of `hash()`. */
  isLocal?: boolean
  /** It patches the singleton of its name, and a scenario can give it as a key of its own. */
  opens?: boolean
}

const over = { ...SECONDS, meaning: 'How long numbers, colours and dates take to travel, in game time.' }
const { by, smooth } = Claim.fields

export const TIMING = defineComponent('timing', 'How a change is spread.', { over, ease: Transition.fields.ease })
export const SMOOTHING = defineComponent('smoothing', 'How a jump is drawn.', { smooth })
export const CLAIMING = defineComponent('claiming', 'How the camera changes hands.', { by, smooth })

export const VERBS: Record<string, Verb> = {
  spawn: { value: checkDescription },
  set: { value: checkEntity, oneOf: { to: checkEntityPatch }, options: TIMING.fields },
  move: { value: checkEntity, oneOf: { to: checkPoint, path: checkPath }, options: { ...TIMING.fields, smooth } },
  despawn: { value: checkEntity },
  weather: { value: checkWeather, options: TIMING.fields, opens: true },
  sky: { value: checkSky, options: TIMING.fields, opens: true },
  camera: { value: Camera, options: TIMING.fields, opens: true, isLocal: true },
  pace: { value: Clock.fields.pace, options: TIMING.fields },
  strike: { value: StrikeOrder },
  defineEffect: { value: checkRecipeName, oneOf: { recipe: checkRecipe } },
  playEffect: { value: checkRecipeName, options: Playing.fields },
  stopEffect: { value: checkEffectId },
  disturb: { value: Disturbance, isLocal: true },
  claim: { value: checkEntity, options: CLAIMING.fields, isLocal: true },
  release: { value: checkEntity, options: CLAIMING.fields, isLocal: true },
  possess: { value: checkEntityOrNone, isLocal: true },
}
const VERB_NAMES = Object.keys(VERBS)
export const OPENING_VERBS = VERB_NAMES.filter((name) => VERBS[name].opens)

export function verbOf(command: Command): string {
  return VERB_NAMES.find((name) => name in command) as string
}

/** The entity that a command is about, if there is one. */
export function subjectOf(command: Command): Entity | undefined {
  const verb = verbOf(command)
  const { value } = VERBS[verb]
  if (value !== checkEntity && value !== checkEntityOrNone) return undefined
  return ((command as Data)[verb] as Entity | null) ?? undefined
}

export function checkArgument(argument: Argument, input: unknown, path: string, faults: Fault[]): unknown {
  if (typeof argument === 'function') return argument(input, path, faults)
  return 'fields' in argument ? checkPatch(argument, input, path, faults) : checkValue(argument, input, path, faults)
}

function checkCombination(given: Data, verb: string, path: string, faults: Fault[]): void {
  const choices = Object.keys(VERBS[verb].oneOf ?? {})
  if (choices.length > 0 && choices.filter((key) => key in given).length !== 1) {
    const message = `\`${verb}\` needs ${choices.length > 1 ? 'either ' : ''}\`${choices.join('` or `')}\`.`
    faults.push({ code: 'bad-value', path: joinPath(path, choices[0]), message })
  }
  if (given.smooth === true && (given.over || given.path)) {
    const message = '`smooth` hides a jump, and this move makes none. Leave it out.'
    faults.push({ code: 'conflict', path: joinPath(path, 'smooth'), message })
  }
}

/** `extras` are keys that may stand beside the command, as `at` does in a timeline. */
export function checkCommand(input: unknown, path: string, faults: Fault[], extras?: Component['fields']): Command {
  const keys = isData(input) ? keysOf(input, VERB_NAMES).filter((key) => input[key] !== undefined) : []
  const verbs = keys.filter((key) => VERB_NAMES.includes(key))
  if (verbs.length !== 1) {
    const hints = verbs.length > 0 ? [] : keys.slice(0, 10).map((key) => didYouMean(key, VERB_NAMES))
    const message = `a command is an object with exactly one of: ${VERB_NAMES.join(', ')}.${hints.find(Boolean) ?? ''}`
    faults.push({ code: 'bad-value', path, message })
    return {} as Command
  }
  const [verb] = verbs
  const { value, oneOf, options } = VERBS[verb]
  const known: Record<string, Argument> = { ...extras, [verb]: value, ...oneOf, ...options }
  const clean = checkKeys(input, Object.keys(known), path, faults)
  checkCombination(clean, verb, path, faults)
  for (const key in clean) clean[key] = checkArgument(known[key], clean[key], joinPath(path, key), faults)
  return clean as Command
}
