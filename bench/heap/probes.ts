// Each of these runs in a process of its own, and returns plain data.
import { type Scenario, type World, createWorld, loadScenario } from 'wetlight'
import { createRenderer } from 'wetlight/render'
import { addWalker, stroll } from '../../demos/rainy-night/walker'
import { median } from '../timing'
import { type Allocations, allocationsOf } from './allocations'
import { nullCanvas } from './null-gl'
import { SCENES } from './scenes'

const WARM_UP_FRAMES = 1200
const ROUNDS = 3
const ROUND_FRAMES = 30

console.warn = (): void => {} // of the art, which is left out

/** The heap and the typed arrays. A second collection frees the arrays that the first found dead. */
function usedBytes(): number {
  globalThis.gc?.()
  globalThis.gc?.()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

/** Returns what ticks once and draws at 1080p. */
function play(world: World): () => void {
  const renderer = createRenderer(world, { canvas: nullCanvas(1920, 1080) })
  return () => {
    world.step()
    renderer.draw()
  }
}

function repeat(times: number, work: () => void): void {
  for (let i = 0; i < times; i++) work()
}

/** Bytes are for one frame. Only what makes objects in every round counts: a list may grow once, and so may V8's code. */
function garbage(scene: keyof typeof SCENES, changes: Partial<Scenario> = {}): Allocations {
  const world = loadScenario({ ...SCENES[scene], ...changes })
  const renderer = createRenderer(world, { canvas: nullCanvas(1920, 1080), quality: 'auto', frameBudgetMs: 1000 })
  const target = { framebuffer: null, width: 1920, height: 1080 }
  const lamp = world.spawn({ light: {} })
  world.spawn({ name: 'passer-by', sprite: {}, capsule: {} })
  world.on('tick', ({ tick }) => world.move('passer-by', 3 * Math.sin(tick / 100), 0, 2))
  const frame = (): void => {
    world.move(lamp, 3 * Math.cos(world.tick / 100), 3, 2)
    world.advance(1 / 60)
    world.step(0)
    renderer.draw(target)
  }
  const round = (): void => repeat(ROUND_FRAMES, frame)
  repeat(WARM_UP_FRAMES, frame)
  const rounds = Array.from({ length: ROUNDS }, () => allocationsOf(round))
  const { makers, bytes, reglBytes, bytesByFunction } = rounds[ROUNDS - 1]
  return {
    makers: [...new Set(makers)].filter((maker) => rounds.every((round) => round.makers.includes(maker))),
    bytes: bytes / ROUND_FRAMES,
    reglBytes: reglBytes / ROUND_FRAMES,
    bytesByFunction: Object.fromEntries(
      Object.entries(bytesByFunction).map(([name, all]) => [name, all / ROUND_FRAMES]),
    ),
  }
}

/** What the street holds, beyond the loaded code, after every tenth minute of an hour's stroll. */
function hour(changes: Partial<Scenario>): number[] {
  const before = usedBytes()
  const world = loadScenario({ ...SCENES.street, ...changes })
  addWalker(world, stroll())
  const frame = play(world)
  return Array.from({ length: 6 }, () => {
    repeat(600 * world.tickRate, frame)
    return usedBytes() - before
  })
}

function crowd(entities: number): World {
  const world = createWorld({ maxDrops: 0 })
  world.setWeather('downpour')
  for (let i = 0; i < entities; i++) {
    const more = [{ light: { range: 2 } }, { capsule: {} }, { wettable: {} }, {}][i % 4]
    world.spawn({ position: { x: (i - entities / 2) / 5, z: i % 5 }, sprite: {}, ...more })
  }
  return world
}

function storm(maxDrops: number): World {
  const world = createWorld({ maxDrops })
  world.setWeather({ rainMmPerHour: 100 })
  world.setCamera({ height: 30 })
  return world
}

export interface Cost {
  /** Of the entities or the drops that are there. */
  count: number
  bytes: number
  buildMs: number
  frameMs: number
}

function cost(kind: 'entities' | 'drops', size: number): Cost {
  const before = usedBytes()
  const startMs = performance.now()
  const world = kind === 'entities' ? crowd(size) : storm(size)
  const frame = play(world)
  frame()
  const buildMs = performance.now() - startMs
  repeat(200, frame)
  const frameMs = median(101, frame)
  return { bytes: usedBytes() - before, count: world.stats[kind], buildMs, frameMs }
}

/** A wall of sprites a metre square, 23 wide and 400 tall, in a frame 12 m high. Returns how many are submitted. */
function tower(cameraY: number, changes: Partial<Scenario> = {}): number {
  const world = loadScenario({ version: 1, weather: 'downpour', camera: { y: cameraY, height: 12 }, ...changes })
  for (let i = 0; i < 23 * 400; i++) world.spawn({ position: { x: (i % 23) - 11, y: Math.floor(i / 23) }, sprite: {} })
  const renderer = createRenderer(world, { canvas: nullCanvas(1920, 1080) })
  renderer.draw()
  return renderer.stats.sprites
}

export const PROBES = { garbage, hour, cost, tower }
