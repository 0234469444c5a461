// Whether a tick's cost follows what is near or has changed. Name some rows to run only those: `scaling.ts drops`.
import { type World, createWorld, loadScenario, restoreWorld } from 'wetlight'
import { rainyNight } from '../demos/rainy-night/scenario'
import { addWalker, stroll } from '../demos/rainy-night/walker'
import { savePageState } from '../demos/shell/rewindable'
import { probe } from './heap/run'
import { type Work, fastest } from './timing'

type Description = Parameters<World['spawn']>[0]

/** Spreads things evenly from 0 to 1, without lining them up. */
const spread = (i: number, step: number): number => (i * step) % 1

/** A night of rain, with so many things in it. */
function level(count: number, describe: (i: number) => Description[], maxDrops?: number): World {
  const world = createWorld({ maxDrops })
  world.setSky({ sunAltitudeDeg: -20 })
  world.setWeather('downpour')
  world.setCamera({ y: 8, height: 24, distance: 30 })
  for (let i = 0; i < count; i++) for (const description of describe(i)) world.spawn(description)
  world.step(300)
  return world
}

function compare(name: string, works: [few: Work, many: Work], calls = 24): void {
  const [few, many] = fastest(works, calls)
  console.log(`${name.padEnd(52)} ${few.toFixed(3)} and ${many.toFixed(3)} ms: ${(many / few).toFixed(2)} times`)
}

function compareTicks(name: string, [few, many]: World[], ticks?: number): void {
  compare(name, [() => few.step(), () => many.step()], ticks)
}

function lampAndFigure(i: number): Description[] {
  return [
    { position: { x: 40 * spread(i, 0.618034) - 20, y: 1 + 16 * spread(i, 0.754878), z: 2 }, light: { range: 6 } },
    { position: { x: 40 * spread(i, 0.414214) - 20, y: 16 * spread(i, 0.56984), z: 1 }, capsule: {} },
  ]
}

function askLight(world: World): Work {
  const out = { lux: 0 }
  return () => {
    for (let i = 0; i < 100; i++) world.lightAt(40 * spread(i, 0.618034) - 20, 16 * spread(i, 0.754878), 0, out)
  }
}

/** Moves as many drops as the world has, in arrays of the same kinds, and does nothing else. */
function bareDrops({ components: { drop } }: World): Work {
  const { count } = drop
  const [x, y] = [drop.x, drop.y].map((column) => Float64Array.from(column))
  const singles = [drop.z, drop.velocityX, drop.velocityY, drop.velocityZ].map((column) => Float32Array.from(column))
  const [z, velocityX, velocityY, velocityZ] = singles
  const seconds = 1 / 60
  return () => {
    for (let row = 0; row < count; row++) {
      x[row] += velocityX[row] * seconds
      y[row] += velocityY[row] * seconds
      z[row] += velocityZ[row] * seconds
    }
  }
}

/** Goes back eight ticks and plays them again, with a shared snapshot after each. */
function rollBack(world: World): Work {
  const bytes = world.snapshot('shared')
  const rewindWalker = savePageState(world)
  world.step(8)
  return () => {
    restoreWorld(bytes, { into: world, keepLocal: true })
    rewindWalker()
    for (let i = 0; i < 8; i++) {
      world.step()
      world.snapshot('shared')
    }
  }
}

const ROWS: Record<string, () => unknown> = {
  lights() {
    const [few, many] = [100, 1000].map((count) => level(count, lampAndFigure))
    compareTicks('A tick, 100 and 1,000 lights and capsules', [few, many])
    compare('100 calls of lightAt there', [askLight(few), askLight(many)], 1)
  },
  emitters() {
    const chimney = (i: number): Description[] => [{ position: { x: 10 * i, y: 5 }, emitter: { preset: 'chimney' } }]
    const worlds = [500, 5000].map((count) => level(count, chimney))
    // These all take a new key in the same tick, so a batch must be long enough to hold several such.
    compareTicks('A tick, 500 and 5,000 emitters', worlds, 200)
  },
  clouds() {
    const cloud = (i: number): Description[] => [{ position: { x: 30 * i }, cloud: { width: 10 } }]
    const worlds = [500, 5000].map((count) => level(count, cloud))
    compareTicks('A tick, 500 and 5,000 clouds', worlds)
  },
  sprites() {
    for (const [kind, more] of Object.entries({ still: {}, wettable: { wettable: {} } })) {
      const sprite = (i: number): Description[] => [{ position: { x: 100 + i }, sprite: {}, ...more }]
      const worlds = [0, 100_000].map((count) => level(count, sprite))
      compareTicks(`A tick, 0 and 100,000 ${kind} sprites`, worlds)
    }
  },
  drops() {
    const world = level(0, () => [], 112_700)
    compare(`A bare loop and a tick, ${world.stats.drops} drops`, [bareDrops(world), () => world.step()], 8)
  },
  async tower() {
    const [aloft, atFoot] = [await probe('tower', 200), await probe('tower', 3)]
    console.log(`${'A tower of 9,200 sprites'.padEnd(52)} ${aloft} submitted half way up, ${atFoot} at its wet foot`)
  },
  restore() {
    const sprite = (i: number): Description[] => [{ position: { x: i, y: i % 7 }, sprite: {} }]
    const [running, rewound] = [0, 1].map(() => level(5000, sprite))
    for (const scope of ['all', 'shared'] as const) {
      const bytes = rewound.snapshot(scope)
      const again: Work = () => restoreWorld(bytes, { into: rewound, keepLocal: scope === 'shared' }).step()
      compare(`A tick, and after restoring '${scope}', 5,000 sprites`, [() => running.step(), again], 8)
    }
  },
  rollback() {
    const [still, walked] = [loadScenario(rainyNight), loadScenario(rainyNight)]
    addWalker(walked, stroll())
    for (const world of [still, walked]) world.step(600)
    const [alone, steered] = fastest([rollBack(still), rollBack(walked)], 4, 300).map((ms) => ms.toFixed(2))
    console.log(
      `${'A rollback of 8 ticks on the street'.padEnd(52)} ${alone} ms; with its walker's commands, ${steered}`,
    )
  },
}

const named = process.argv.slice(2)
for (const name of named.length > 0 ? named : Object.keys(ROWS)) await ROWS[name]()
