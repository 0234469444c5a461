// Runs the systems of a game's features. They are part of the simulation, so they see only what every machine shares.
import { CommandDesk } from '../commands/desk'
import { resolveEntity } from '../commands/roster'
import type { Entity } from '../commands/types'
import type { Data } from '../ecs/check'
import { type EntityTable, rowOf } from '../ecs/entities'
import { type Column, columnOf } from '../ecs/table'
import { fail } from '../errors'
import { chanceOf, keyOf } from '../math/noise'
import type { TickSystem } from '../state/kit'
import { type State, tableOf } from '../state/state'
import { refresh } from '../systems/tick/schedule'
import { createCommanding } from './commanding'
import type { FeatureSystem, SystemWorld } from './feature-types'
import { cachedQuery, createReading, openColumnsOf } from './reading'

const LOCAL_READINGS = ['camera', 'claimed', 'possessed', 'stats', 'loudnessAt']
const LOCAL_POOLS = ['drop', 'droplet', 'impact']

function refuseLocal(name: string): never {
  return fail('bad-call', name, "this differs between machines, so a feature's system cannot read it. Use addSystem.")
}

function withRefusals<T extends object>(object: T, names: string[]): T {
  for (const name of names) Object.defineProperty(object, name, { get: () => refuseLocal(name) })
  return object
}

/** A table as a system sees it. Its columns are plain members, which no command replaces while the system runs. */
class TableView {
  readonly arrays: Data
  private readonly names: string[]
  private count = 0
  /** The rows that were found last, by the low bits of their handles. */
  private guesses = new Int32Array()
  /** A restore replaces the list of columns, and growing replaces each column in it. */
  private columns: Column[] = []

  constructor(
    private readonly state: State,
    private readonly table: EntityTable,
  ) {
    this.names = openColumnsOf(table)
    const columns = this.names.map((name) => [name, columnOf(table, name)])
    this.arrays = Object.fromEntries([['count', 0], ['rowOf', this.finder()], ...columns])
  }

  /** Made anew with the columns, since V8 compiles a loop twice as well where it can take arrays for constants. */
  private finder(): (entity: Entity) => number {
    this.guesses.fill(-1) // in case the game has kept the last one
    const owners = this.table.entity
    const guesses = (this.guesses = new Int32Array(1 << (32 - Math.clz32(owners.length))))
    const mask = guesses.length - 1
    return (entity) => {
      const row = guesses[(entity as number) & mask]
      return row < this.count && owners[row] === entity ? row : this.search(entity)
    }
  }

  private search(entity: Entity): number {
    const { state, table, guesses } = this
    const row = entity === (entity as number) >>> 0 ? rowOf(table, entity) : -1
    if (row < 0) return rowOf(table, resolveEntity(state, entity, 'rowOf'))
    return (guesses[(entity as number) & (guesses.length - 1)] = row)
  }

  catchUp(): void {
    const { arrays, table } = this
    if (arrays.entity !== table.entity) arrays.rowOf = this.finder()
    arrays.count = this.count = table.count
    if (this.columns === table.columns && arrays.entity === table.entity) return
    this.columns = table.columns
    for (const name of this.names) arrays[name] = columnOf(table, name)
  }
}

export class FeatureSystems {
  /** Apart from the game's, since these commands are not recorded and do not wait for the tick's end. */
  private readonly desk: CommandDesk
  private readonly views: TableView[]
  private readonly localNames: string[]
  private readonly world: SystemWorld
  private isRunning = false
  private randomKey = 0
  private randomCalls = 0

  constructor(private readonly state: State) {
    const { componentNames, components } = state.kit
    this.desk = new CommandDesk(state)
    this.localNames = componentNames.filter((name) => components[name].scope === 'local')
    const shared = componentNames.filter((name) => !this.localNames.includes(name))
    this.views = shared.map((name) => new TableView(state, tableOf(state, name)))
    this.world = this.createWorld(Object.fromEntries(shared.map((name, i) => [name, this.views[i].arrays])))
  }

  wrap(system: FeatureSystem): TickSystem {
    const key = keyOf(system.name)
    return { name: system.name, run: (_, errors) => this.run(system, key, errors) }
  }

  private run(system: FeatureSystem, key: number, errors: unknown[]): void {
    const { state, views } = this
    // It must find the same stage whether or not anyone has looked at the world since the last system.
    state.stage.heldUntil = ''
    refresh(state)
    for (let i = 0; i < views.length; i++) views[i].catchUp()
    this.randomKey = Math.floor(0x3fffffff * chanceOf(state.clock.tick, state.air.key ^ key))
    this.randomCalls = 0
    this.isRunning = true
    try {
      system.run(this.world)
    } finally {
      this.isRunning = false
      this.desk.release(errors)
      refresh(state)
    }
  }

  private get openDesk(): CommandDesk {
    if (!this.isRunning) fail('bad-call', '', "a system's world takes commands only while the system runs.")
    return this.desk
  }

  private createWorld(arrays: Data): SystemWorld {
    const { state, localNames } = this
    const { get, weather, sky, lightAt, rainAt, windAt, visibilityAt, solidAt, floorAt, groundAt, frictionAt } =
      createReading(state)
    const desk: Pick<CommandDesk, 'submit' | 'move'> = {
      submit: (command) => this.openDesk.submit(command),
      move: (entity, x, y, z) => this.openDesk.move(entity, x, y, z),
    }
    const world: SystemWorld = {
      ...{ weather, sky, lightAt, rainAt, windAt, visibilityAt, solidAt, floorAt, groundAt, frictionAt },
      ...createCommanding(desk, state.kit),
      get tick() {
        return state.clock.tick
      },
      get tickRate() {
        return state.clock.tickRate
      },
      get pace() {
        return state.clock.pace
      },
      components: withRefusals(arrays, [...localNames, ...LOCAL_POOLS]) as SystemWorld['components'],
      has: (entity) => this.desk.has(entity),
      get(entity) {
        const values = get(entity)
        for (const name of localNames) Reflect.deleteProperty(values, name)
        return withRefusals(values, localNames)
      },
      query(...names) {
        for (let i = 0; i < names.length; i++) if (localNames.includes(names[i])) refuseLocal(names[i])
        return cachedQuery(state, names)
      },
      random: () => chanceOf(this.randomCalls++, this.randomKey),
    }
    return withRefusals(world, LOCAL_READINGS)
  }
}
