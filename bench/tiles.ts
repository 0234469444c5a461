// What a map of 2,000 x 500 cells costs: to spawn, to tick beside one of 60 x 34, to edit and to ask.
import { type Description, type World, createWorld } from 'wetlight'
import { fastest, median } from './timing'

const CALLS = 10_000
const LARGE = { columns: 2000, rows: 500 }
const SMALL = { columns: 60, rows: 34 }

const KINDS = {
  '#': {},
  g: { substance: 'grass' },
  s: { substance: 'soil' },
  '=': { shape: 'platform', substance: 'wood' },
  '/': { shape: 'slope', left: 0, right: 1, substance: 'grass' },
  '\\': { shape: 'slope', left: 1, right: 0, substance: 'grass' },
} as const

/** The ground's height at a column. It is near 0 at the camera, and has hills of 100 m further off. */
function groundAt(x: number): number {
  return Math.round(3 * Math.sin(x / 7) + 50 * (1 - Math.cos(x / 130)) * Math.sin(x / 310))
}

/** The cell whose top left corner is at (x, y): hills with slopes, platforms over them and winding caves beneath. */
function cellAt(x: number, y: number): string {
  const depth = groundAt(x) - y
  if (depth === -1) return groundAt(x + 1) > groundAt(x) ? '/' : groundAt(x - 1) > groundAt(x) ? '\\' : '.'
  if (depth < 0) return y % 5 === 0 && depth > -16 && Math.sin(x / 2.3 + y) > 0.75 ? '=' : '.'
  const isCave = depth > 2 && Math.sin(x / 9 + 2 * Math.sin(y / 7)) * Math.sin(y / 4 + Math.sin(x / 13)) > 0.35
  return isCave ? '.' : depth === 0 ? 'g' : depth < 4 ? 's' : '#'
}

/** Both maps are cut from the same land, round the camera. */
function mapOf({ columns, rows }: typeof LARGE): Description {
  const [left, top] = [-columns / 2, rows / 2]
  const lineAt = (y: number): string => Array.from({ length: columns }, (_, i) => cellAt(left + i, y)).join('')
  const lines = Array.from({ length: rows }, (_, row) => lineAt(top - row))
  return { name: 'level', position: { x: left, y: top }, tiles: { kinds: KINDS, rows: lines } }
}

function rainOn(map: Description): World {
  const world = createWorld()
  world.setWeather({ rainMmPerHour: 15, windX: 6 })
  world.setCamera({ projection: 'side', y: 2, height: 22, aspect: 16 / 9 })
  world.spawn(map)
  world.step(120)
  return world
}

/** The nth of a sequence that spreads evenly from 0 to 1. */
const spread = (n: number, step: number): number => (n * step) % 1

function print(name: string, value: number, unit: string, limit: number, what: string): void {
  console.log(`${name.padEnd(10)} ${value.toFixed(value < 10 ? 3 : 0)} ${unit} ${what} (at most ${limit})`)
}

/** The best of several turns, since a busy machine only ever adds time. */
function best(turn: () => number): number {
  return Math.min(...Array.from({ length: 9 }, turn))
}

const largeMap = mapOf(LARGE)

function spawnMs(): number {
  const world = createWorld({ maxDrops: 0 })
  const start = performance.now()
  world.spawn(largeMap)
  world.solidAt(0, 0, 0)
  return performance.now() - start
}

print('spawn', spawnMs(), 'ms', 100, 'for 2,000 x 500 cells, the first time')
print('spawn', best(spawnMs), 'ms', 100, 'later')

const [large, small] = [rainOn(largeMap), rainOn(mapOf(SMALL))]
const [largeMs, smallMs] = fastest([() => large.step(), () => small.step()], 10)
print(
  'tick',
  largeMs / smallMs,
  'times',
  1.5,
  `that of 60 x 34 cells: ${largeMs.toFixed(3)} and ${smallMs.toFixed(3)} ms`,
)

function timeQueries(where: string, yAt: (x: number, share: number) => number): void {
  const xs = Float64Array.from({ length: CALLS }, (_, call) => LARGE.columns * (spread(call, 0.754878) - 0.5))
  const ys = xs.map((x, call) => yAt(x, spread(call, 0.56984)))
  const floor = large.floorAt(0, 0, 0)
  const queries = {
    floorAt: (x: number, y: number) => large.floorAt(x, y, 0, floor),
    solidAt: (x: number, y: number) => large.solidAt(x, y, 0),
    rainAt: (x: number, y: number) => large.rainAt(x, y, 0),
  }
  for (const [name, ask] of Object.entries(queries)) {
    const ms = best(() => median(5, () => xs.forEach((x, call) => ask(x, ys[call]))))
    print(name, (1000 * ms) / CALLS, 'µs', 2, where)
  }
}

timeQueries('anywhere in the map', (_, share) => LARGE.rows * (share - 0.5))
timeQueries('within 10 m of the ground', (x, share) => groundAt(x) + 20 * (share - 0.5))

/** All 16 reach each point that is asked, and the sun is out. */
function timeLight(): void {
  const world = createWorld({ maxDrops: 0 })
  world.setSky({ sunAltitudeDeg: 40 })
  world.spawn(largeMap)
  const placeOf = (n: number): [x: number, y: number] => [
    20 * (spread(n, 0.754878) - 0.5),
    16 * (spread(n, 0.56984) - 0.4),
  ]
  for (const [x, y] of Array.from({ length: 16 }, (_, n) => placeOf(n)))
    world.spawn({ position: { x, y, z: 1 }, light: { range: 30 } })
  const places = Array.from({ length: CALLS }, (_, n) => placeOf(n + 16)).filter(([x, y]) => !world.solidAt(x, y, 0))
  const out = { lux: 0 }
  const ms = best(() => median(3, () => places.forEach(([x, y]) => world.lightAt(x, y, 0, out))))
  print('lightAt', (1000 * ms) / places.length, 'µs', 20, 'in the air near the ground, among 16 lamps')
}

timeLight()

/** Digs 200 cells of a fresh level at some depth, and fills each in. The query has the stage take the change in. */
function editMs(depth: number): number {
  const world = rainOn(largeMap)
  return median(400, (edit) => {
    const column = Math.floor(LARGE.columns * spread(edit >> 1, 0.618034))
    const row = LARGE.rows / 2 - groundAt(column - LARGE.columns / 2) + depth
    world.setTiles('level', { column, row, rows: [edit % 2 ? '#' : '.'] })
    world.solidAt(0, 0, 0)
  })
}

function timeEdits(where: string, depth: number): void {
  const ms = best(() => editMs(depth))
  print('setTiles', ms, 'ms', 0.1, `for one cell ${where}, and the next query`)
}

timeEdits('at the surface', 0)
timeEdits('among the caves', 60)

/** Blocks of houses between streets, with the camera in the middle. */
function rainOnTown(side: number): World {
  const cellOf = (x: number, z: number): string => (x % 10 < 5 && z % 8 < 4 ? '#' : x % 10 > 5 ? '_' : 'g')
  const rows = Array.from({ length: side }, (_, z) => Array.from({ length: side }, (_, x) => cellOf(x, z)).join(''))
  const kinds = { '#': { height: 3 }, _: { height: 0 }, g: { height: 0, substance: 'grass' } } as const
  const world = createWorld()
  world.setWeather({ rainMmPerHour: 15, windX: 6 })
  world.setCamera({ projection: 'top', x: side / 2, y: 0, z: side / 2, height: 17, aspect: 16 / 9 })
  world.spawn({ tiles: { plane: 'top', kinds, rows } })
  world.step(120)
  return world
}

const [city, hamlet] = [rainOnTown(1000), rainOnTown(40)]
const [cityMs, hamletMs] = fastest([() => city.step(), () => hamlet.step()], 10)
const both = `${cityMs.toFixed(3)} and ${hamletMs.toFixed(3)} ms`
print('tick', cityMs / hamletMs, 'times', 1.5, `from above, 1,000 x 1,000 cells against 40 x 40: ${both}`)
