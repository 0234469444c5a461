import type { EntityRows } from '../../ecs/entities'
import { createSingleton } from '../../ecs/fields'
import type { Rows } from '../../ecs/table'
import { type State, createFleeting, mapValues } from '../../state/state'

/** It has its columns by name only once it has rows. */
function emptied<Table extends Rows>({ definition, columns, rowByHandle }: Table & Partial<EntityRows>): Table {
  return { definition, columns: [...columns], count: 0, ...(rowByHandle && { rowByHandle }) } as unknown as Table
}

/**
 * A state with no rows, for a snapshot to fill. It shares its columns, indices and caches with `before`, so whatever is
 * to differ must be replaced and not written to.
 */
export function draftOf(before: State): State {
  return {
    ...before,
    ...(mapValues(before.kit.singletons, createSingleton) as object),
    ...createFleeting(),
    identity: emptied(before.identity),
    tables: mapValues<Rows>(before.tables, emptied) as State['tables'],
    pools: mapValues<Rows>(before.pools, emptied) as State['pools'],
    random: { ...before.random },
  }
}
