// A dry meadow at dusk. The wind drives a fire across it, as far as the damp banks of a stream.
import type { Description, Scenario } from 'wetlight'
import { Dice } from '../art/dice'
import { hayArt } from '../art/hay-pieces'
import { groundOf, place, strew } from '../art/meadow-pieces'
import { toMillimeters } from '../art/placing'
import { type Fuel, STANDING } from './fire'

export { features } from './fire'

type Thing = Description<typeof Fuel>

/** One tuft stands somewhere in each cell of this grid. */
export const MEADOW = { left: -21, far: -12, spacing: 0.55, columns: 70, rows: 31 }

/** From the stream's middle, along x: to the water's edge, and to the end of the damp ground. */
const WATER = 1.5
const BANK = 2.9

/** The stream's bends, as [z, x] from far to near. */
const COURSE = [
  [-70, 7],
  [-48, 7],
  [-29, 15],
  [-17, 7.5],
  [-7, 8.4],
  [7.5, 2.4],
]

const dice = new Dice('grass fire')

/** The x of the stream's middle. */
function streamAt(z: number): number {
  const next = COURSE.findIndex(([depth]) => depth > z)
  const [[fromZ, fromX], [toZ, toX]] = COURSE.slice(next - 1)
  const share = (z - fromZ) / (toZ - fromZ)
  return fromX + (toX - fromX) * share * share * (3 - 2 * share)
}

function stream(halfWidth: number): [number, number][] {
  const depths = Array.from({ length: 32 }, (_, i) => toMillimeters(7 - 0.7 * i - 0.001 * i * i * i))
  const side = (by: number): [number, number][] => depths.map((z) => [toMillimeters(streamAt(z) + by), z])
  return [...side(-halfWidth), ...side(halfWidth).reverse()]
}

/** The camera sees no farther than this to either side. */
const isInSight = (x: number, z: number): boolean => Math.abs(x) < 12 - 0.75 * z

function hay(x: number, z: number, scale: number): Thing {
  return {
    position: { x, z, scale },
    sprite: hayArt(dice.pick(['hay', 'hay', 'oats', 'oats', 'yarrow']), { ...STANDING, flipX: dice.chance(0.5) }),
    foliage: { variety: 0.3, stiffness: 0.7 },
  }
}

function tuftIn(column: number, row: number): Thing[] {
  const x = MEADOW.left + MEADOW.spacing * (column + dice.between(0.15, 0.85))
  const z = MEADOW.far + MEADOW.spacing * (row + dice.between(0.15, 0.85))
  const away = Math.abs(x - streamAt(z))
  const isOnHeadland = z < MEADOW.far + 1.6 * dice.next()
  if (away < WATER + 0.15 || isOnHeadland || !isInSight(x, z)) return []
  if (away > BANK - 0.4) return [{ ...hay(x, z, dice.between(0.55, 1)), fuel: {} }]
  // The green grass of the banks is fuel like the rest: only the wet ground saves it.
  const green = place('tuft', { x, z, scale: dice.between(0.45, 0.85) }, { flipX: dice.chance(0.5) })
  return [{ ...green, foliage: { variety: 0.3 }, fuel: {} }]
}

const tufts = Array.from({ length: MEADOW.rows * MEADOW.columns }, (_, i) =>
  tuftIn(i % MEADOW.columns, Math.floor(i / MEADOW.columns)),
).flat()

/** Names the tuft that is nearest to a place, for the timeline to light. */
function nameTuft(name: string, x: number, z: number): string {
  const away = ({ position }: Thing): number => Math.abs((position?.x ?? 0) - x) + Math.abs((position?.z ?? 0) - z)
  tufts.reduce((best, tuft) => (away(tuft) < away(best) ? tuft : best)).name = name
  return name
}

export const MATCHES = Array.from({ length: 15 }, (_, i) =>
  nameTuft(`match ${i}`, -7.6 + 0.42 * i + dice.between(-0.7, 0.7), 4.4 - i),
)

/** Leaves at the end of a dry summer. */
const DUSTY = { color: '#e8c8a8' }

const beyond: Thing[] = [
  ...Array.from({ length: 13 }, (_, i) => place('fence', { x: 2.2 * i - 24, z: -13 })),
  ...Array.from({ length: 1500 }, () => -13.3 - 50 * dice.next() * dice.next())
    .map((z) => [(12 - 0.9 * z) * dice.between(-1, 1), z])
    .filter(([x, z]) => Math.abs(x - streamAt(z)) > WATER + 0.8)
    .map(([x, z]) => hay(x, z, dice.between(0.7, 1.1) - z / 90)),
  ...[-9, -4.5, -1, 3].map((z) => place('rock', { x: streamAt(z) + WATER, z, scale: dice.between(0.35, 0.6) })),
  { ...place('oak', { x: -13, z: -17, scale: 1.35 }, DUSTY), foliage: { part: 'trunk', stiffness: 4 } },
  { ...place('willow', { x: 16.5, z: -19, scale: 1.1 }, DUSTY), foliage: { part: 'trunk', stiffness: 2 } },
  ...strew(['bush'], 16, { x: [-50, 2], z: [-46, -34], scale: [0.9, 1.7] }),
  ...strew(['cypress'], 4, { x: [-8, 2], z: [-52, -44], scale: [1.1, 1.6] }),
  ...strew(['bush'], 7, { x: [4, 12], z: [-44, -40], scale: [0.8, 1.4] }),
  place('wood', { x: -50, z: -70 }),
  place('wood', { x: 70, z: -95 }, { flipX: true }),
  place('wood', { x: 22, z: -122, scale: 0.7 }),
  place('ridge', { x: -90, z: -260 }),
  place('ridge', { x: 190, z: -480, scale: 1.6 }, { flipX: true }),
]

export const grassFire: Scenario<typeof Fuel> = {
  version: 1,
  seed: 'grass fire',
  weather: { windX: 5, gustiness: 0.5, humidity: 0.4, temperatureC: 26, cloudCover: 0.42, hazeVisibility: 2500 },
  sky: { sunAltitudeDeg: -2.3, sunAzimuthDeg: 276, facingDeg: 90 },
  camera: { y: 3.1, height: 10, eyeHeight: 4.2, distance: 14, aspect: 2, exposureLux: 680 },
  ground: {
    ground: { ...groundOf('grass'), color: '#9c8448', hollows: 0.03, litter: 0 },
    wettable: { substance: 'soil', dryRate: 60 },
  },
  entities: [
    { name: 'banks', water: { kind: 'film', outline: stream(BANK), waterMm: 1, ragged: 0.2 } },
    { name: 'stream', water: { kind: 'pond', medium: 'pond', outline: stream(WATER), capacityMm: 400, ragged: 0.4 } },
    ...tufts,
    ...beyond,
  ],
  timeline: [
    ...MATCHES.map((set) => ({ at: 0, every: 42, set, to: { fuel: { heat: 1 } } })),
    // The stream keeps its banks damp.
    { at: 0, every: 42, set: 'banks', to: { water: { waterMm: 1 } } },
  ],
}
