// What page code remembers beside the world, such as where a walker is heading. It must go back in time with the world.
import type { World } from 'wetlight'

/** Each saves some state, and returns what puts it back. */
const saversOf = new WeakMap<World, (() => () => void)[]>()

/** These fields, which must hold plain values, are saved in every tick and put back by a scrub. */
export function rewindFields<Owner extends object>(world: World, owner: Owner, fields: (keyof Owner)[]): void {
  function save(): () => void {
    const values = fields.map((field) => owner[field])
    return () => fields.forEach((field, i) => (owner[field] = values[i]))
  }
  saversOf.set(world, [...(saversOf.get(world) ?? []), save])
}

/** The same for every field of `state`, which it returns. */
export function rewindable<State extends object>(world: World, state: State): State {
  rewindFields(world, state, Object.keys(state) as (keyof State)[])
  return state
}

/** Returns what puts it all back. */
export function savePageState(world: World): () => void {
  const restorers = saversOf.get(world)?.map((save) => save()) ?? []
  return () => restorers.forEach((restore) => restore())
}
