// Defining, playing and stopping effects. Only these events are state; all that shows follows from them.
import { Playing, UNTIL_STOPPED } from '../components/effect'
import type { EffectRecipe } from '../components/effect-layers'
import { EFFECT_PRESETS } from '../components/effect-presets'
import { checkPatch, checked } from '../ecs/check'
import type { Fields, Stored } from '../ecs/fields'
import { addRow, columnOf, removeRowInOrder } from '../ecs/table'
import { fail, joinPath, quote, suggest } from '../errors'
import { chanceOf, keyOf } from '../math/noise'
import type { EffectState } from '../state/features'
import type { Verbs } from '../state/kit'
import { checkEffectId, checkRecipe, checkRecipeName, parseRecipe, recipeAt } from './recipes'
import type { Roster } from './roster'
import type { Command, EffectOptions } from './types'

const MOST_RECIPES = 256
const MOST_EFFECTS = 1024

export function ageOf({ clock, pools: { effect } }: EffectState, row: number): number {
  return (clock.tick - effect.tick[row]) / clock.tickRate
}

function isBurning(state: EffectState, row: number): boolean {
  const { effect } = state.pools
  return recipeAt(effect, row).lasts && ageOf(state, row) < effect.seconds[row]
}

function findRecipe({ pools: { recipe } }: EffectState, name: string): number {
  let row = recipe.count - 1
  while (row >= 0 && recipe.name[row] !== name) row--
  return row
}

/** The names of the game's own, with those that wait to be defined. */
function recipesOf({ state, waiting }: Roster<EffectState>): string[] {
  const { recipe } = state.pools
  const coming = waiting.flatMap((command) => ('defineEffect' in command ? command.defineEffect : []))
  return [...new Set([...recipe.name.slice(0, recipe.count), ...coming])]
}

function defineEffect(state: EffectState, name: string, given: EffectRecipe): void {
  const { recipe } = state.pools
  let row = findRecipe(state, name)
  if (row < 0) row = addRow(recipe)
  recipe.name[row] = name
  // With its keys in order, so that the way it was written changes no hash.
  const keys = given.layers.flatMap((layer) => Object.keys(layer)).sort()
  recipe.recipe[row] = JSON.stringify(given, ['layers', ...keys])
}

/** The oldest gives way, and a fire that still burns does so last. */
function makeRoom(state: EffectState): void {
  const { effect } = state.pools
  let row = 0
  while (row < effect.count && isBurning(state, row)) row++
  removeRowInOrder(effect, row % effect.count)
  state.effectTally.cutShort++
}

function playEffect(state: EffectState, name: string, options: EffectOptions): void {
  const { effect, recipe } = state.pools
  const defined = findRecipe(state, name)
  if (effect.count >= MOST_EFFECTS) makeRoom(state)
  const row = addRow(effect)
  for (const key of Playing.givenNames) {
    const value = (options as Record<string, Stored | undefined>)[key]
    if (value !== undefined) columnOf(effect, key)[row] = value
  }
  effect.serial[row] = ++state.effectTally.played
  effect.tick[row] = state.clock.tick
  effect.name[row] = name
  effect.recipe[row] = defined < 0 ? '' : recipe.recipe[defined]
  effect.seed[row] ||= 1 + Math.floor(0xfffffffe * chanceOf(effect.serial[row], keyOf(state.clock.seed)))
}

/** An id that nothing has is no fault, since its effect may have just ended by itself. */
function stopEffect(state: EffectState, id: string): void {
  const { effect } = state.pools
  for (let row = 0; row < effect.count; row++)
    if (effect.id[row] === id) effect.seconds[row] = Math.min(effect.seconds[row], ageOf(state, row))
}

export const EFFECT_VERBS: Verbs<EffectState> = {
  defineEffect: {
    value: checkRecipeName,
    oneOf: { recipe: checkRecipe },
    fit(roster, { defineEffect: name }, _, path) {
      const defined = recipesOf(roster)
      if (defined.length < MOST_RECIPES || defined.includes(name)) return
      fail('too-large', joinPath(path, 'defineEffect'), `a world holds ${MOST_RECIPES} recipes at most.`)
    },
    apply: (state, command) => defineEffect(state, command.defineEffect, command.recipe),
  },
  playEffect: {
    value: checkRecipeName,
    options: Playing.fields,
    fit(roster, { playEffect: name }, _, path) {
      const names = [...Object.keys(EFFECT_PRESETS), ...recipesOf(roster)]
      if (names.includes(name)) return
      fail('unknown-name', joinPath(path, 'playEffect'), `there is no recipe ${quote(name)}.${suggest(name, names)}`)
    },
    apply: (state, command) => playEffect(state, command.playEffect, command),
  },
  stopEffect: { value: checkEffectId, apply: (state, command) => stopEffect(state, command.stopEffect) },
}

function relit(state: EffectState, row: number): Command {
  const { effect } = state.pools
  const fields: Fields = Playing.fields
  const values = Playing.givenNames.map((key) => [key, columnOf(effect, key)[row]] as const)
  const options = Object.fromEntries(values.filter(([key, value]) => value !== fields[key].default))
  if (effect.seconds[row] < UNTIL_STOPPED) options.seconds = effect.seconds[row] - ageOf(state, row)
  return { playEffect: effect.name[row], ...options }
}

/** The commands that give a new world the same recipes, and light the fires that still burn. */
export function effectCommands(state: EffectState): Command[] {
  const { effect, recipe } = state.pools
  const burning = [...Array(effect.count).keys()].filter((row) => isBurning(state, row))
  const names = recipe.name.slice(0, recipe.count)
  return [
    ...names.map((name, row) => ({ defineEffect: name, recipe: JSON.parse(recipe.recipe[row]) })),
    ...burning.map((row) => relit(state, row)),
  ]
}

/** Throws if a restored recipe or effect is one that no command could have given. */
export function checkEffects({ pools: { recipe, effect } }: EffectState): void {
  for (let row = 0; row < recipe.count; row++) parseRecipe(recipe.recipe[row])
  for (let row = 0; row < effect.count; row++) {
    const options = Object.fromEntries(Playing.givenNames.map((name) => [name, columnOf(effect, name)[row]]))
    checked((faults) => checkPatch(Playing, options, '', faults))
    recipeAt(effect, row)
  }
}
