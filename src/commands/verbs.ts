// Checks a command against the verbs that a world has.
import { Transition } from '../components/transition'
import { Claim } from '../components/viewpoint'
import { type Data, checkKeys, checkPatch, checkValue, isData, keysOf } from '../ecs/check'
import { type Component, defineComponent } from '../ecs/fields'
import { type Fault, didYouMean, joinPath } from '../errors'
import type { Argument, Kit, Verb } from '../state/kit'
import { SECONDS, checkEntity, checkEntityOrNone } from './check'
import { withoutLacking } from './lacking'
import type { Command, Entity } from './types'

const over = { ...SECONDS, meaning: 'How long numbers, colours and dates take to travel, in game time.' }
const { by, smooth } = Claim.fields

export const TIMING = defineComponent('timing', 'How a change is spread.', { over, ease: Transition.fields.ease })
export const SMOOTHING = defineComponent('smoothing', 'How a jump is drawn.', { smooth })
export const CLAIMING = defineComponent('claiming', 'How the camera changes hands.', { by, smooth })

/** The verbs that a scenario can give as keys of its own. Each patches the singleton of its name. */
export const OPENING_VERBS = ['weather', 'sky', 'camera']

export function verbOf(kit: Kit, command: Command): string {
  return kit.verbNames.find((name) => name in command) as string
}

/** The entity that a command is about, if there is one. */
export function subjectOf(kit: Kit, command: Command): Entity | undefined {
  const verb = verbOf(kit, command)
  const { value } = kit.verbs[verb]
  if (value !== checkEntity && value !== checkEntityOrNone) return undefined
  return ((command as Data)[verb] as Entity | null) ?? undefined
}

export function checkArgument(kit: Kit, argument: Argument, input: unknown, path: string, faults: Fault[]): unknown {
  if (typeof argument === 'function') return argument(input, path, faults, kit)
  return 'fields' in argument ? checkPatch(argument, input, path, faults) : checkValue(argument, input, path, faults)
}

function checkCombination(given: Data, verb: string, { oneOf }: Verb, path: string, faults: Fault[]): void {
  const choices = Object.keys(oneOf ?? {})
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
export function checkCommand(
  kit: Kit,
  input: unknown,
  path: string,
  faults: Fault[],
  extras?: Component['fields'],
): Command {
  if (withoutLacking(kit, input, path, faults) !== input) return {} as Command
  const { verbNames } = kit
  const keys = isData(input) ? keysOf(input, verbNames).filter((key) => input[key] !== undefined) : []
  const verbs = keys.filter((key) => verbNames.includes(key))
  if (verbs.length !== 1) {
    const hints = verbs.length > 0 ? [] : keys.slice(0, 10).map((key) => didYouMean(key, verbNames))
    const message = `a command is an object with exactly one of: ${verbNames.join(', ')}.${hints.find(Boolean) ?? ''}`
    faults.push({ code: 'bad-value', path, message })
    return {} as Command
  }
  const [verb] = verbs
  const { value, oneOf, options } = kit.verbs[verb]
  const known: Record<string, Argument> = { ...extras, [verb]: value, ...oneOf, ...options }
  const clean = checkKeys(input, Object.keys(known), path, faults)
  checkCombination(clean, verb, kit.verbs[verb], path, faults)
  for (const key in clean) clean[key] = checkArgument(kit, known[key], clean[key], joinPath(path, key), faults)
  return clean as Command
}
