// One shower crosses sunny hills. It wets the track beneath it, and the water stands level in the hollow.
import type { Description, Scenario } from 'wetlight'
import type { HousePlan } from '../art/house-plan'
import { GROUNDS, groundOf, place, strew } from '../art/meadow-pieces'
import { house } from '../art/placing'
import { walkerAt } from '../shell/stroller'
import { PROFILE, grounded, heightAt } from './land'

const SLOPE = 0.3
const { farZ } = GROUNDS.lane
const ALONG: [number, number] = [-24, 24]

export const CROFT: HousePlan = {
  name: 'croft',
  left: -11.2,
  width: 5.2,
  eaves: 2.9,
  height: 5.2,
  wall: 'plaster',
  color: '#ece6d6',
  trim: '#a8a08c',
  roof: 'slate',
  openings: [
    { kind: 'door', x: 1.5, y: 0.2, width: 0.9, height: 1.7, color: '#a03428' },
    { kind: 'window', x: 3.6, y: 1, width: 0.9, height: 1.1, shutters: '#3c6c64', flowers: true },
  ],
}

/**
 * The oblique projection lifts what is far, so each backdrop is let down until its foot shows at `frameY`.
 * The pool mirrors the ridges about the meadow's far edge.
 */
function backdrop(piece: 'ridge' | 'wood', x: number, frameY: number, z: number, scale: number): Description {
  return place(
    piece,
    { x, y: frameY + SLOPE * z, z, scale },
    { flipX: x > 0, mirrored: z < -100, mirrorY: SLOPE * z + 1 },
  )
}

const upright: Description[] = [
  { ...house(CROFT)[0], position: { x: -8.2, z: -3.6, scale: 0.8 } },
  place('oak', { x: 8.4, z: -3.8, scale: 0.62 }),
  place('oak', { x: -19, z: -4, scale: 0.65 }, { flipX: true }),
  ...[-11.6, -12.6].map((x) => place('cypress', { x, z: -4.4, scale: 0.7 })),
]

const leaning: Description[] = [
  ...Array.from({ length: 26 }, (_, i) => place('fence', { x: -26 + i * 2.02, z: -0.6 })),
  ...strew(['bush'], 30, { x: ALONG, z: [farZ, farZ + 0.6], scale: [0.35, 0.8] }),
  ...strew(['tuft', 'tuft', 'daisies'], 260, { x: ALONG, z: [farZ, 0.3], scale: [0.5, 0.9] }),
  ...strew(['tuft', 'tuft', 'poppies', 'daisies'], 420, { x: [-24, -1], z: [3.8, 16], scale: [0.6, 1.2] }),
  ...strew(['tuft', 'tuft', 'poppies', 'daisies'], 380, { x: [3.8, 24], z: [3.8, 16], scale: [0.6, 1.2] }),
  ...strew(['tuft', 'daisies'], 30, { x: [-1, 4.5], z: [8.5, 14], scale: [0.6, 1.2] }),
  ...strew(['reeds'], 5, { x: [-0.8, 0.2], z: [6, 8.5], scale: [0.35, 0.6] }),
  ...strew(['rock'], 12, { x: ALONG, z: [4.5, 11], scale: [0.4, 1] }),
  ...strew(['sheep', 'grazer', 'grazer'], 11, { x: [-5, 22], z: [-3.6, -1.4], scale: [0.9, 1] }),
]

export const hills: Scenario = {
  version: 1,
  seed: 'hills',
  maxDrops: 5000,
  pace: 40,
  weather: { windX: 1.6, humidity: 0.7, cloudCover: 0.4, convection: 0.6, temperatureC: 18, hazeVisibility: 1400 },
  sky: { utc: '2024-08-20T17:20:00Z', latitudeDeg: 54, facingDeg: 226 },
  camera: { y: 3.5, height: 12.2, projection: 'oblique', slope: SLOPE, aspect: 2.2 },
  ground: {
    ground: { ...groundOf('lane'), color: '#5f8236', profile: PROFILE, hollows: 0.05 },
    wettable: { substance: 'soil' },
  },
  entities: [
    backdrop('ridge', 11, 1.6, -260, 0.17),
    backdrop('ridge', -6, 1.2, -110, 0.14),
    backdrop('wood', 2, 1, -50, 0.22),
    ...upright.map((thing) => grounded(thing)),
    ...leaning.map((thing) => grounded(thing, true)),
    ...strew(['reeds'], 7, { x: [3.2, 4], z: [4.6, 7.5], scale: [0.4, 0.7] }).map((reed) => grounded(reed)),
    {
      name: 'pool',
      position: { x: 1.6, z: 4 },
      water: { kind: 'pond', medium: 'pond', width: 7, length: 9, capacityMm: 200, squash: 0.72 },
    },
    { name: 'shower', position: { x: -1 }, cloud: { rainMmPerHour: 50, width: 9, edge: 3 } },
    { parent: 'shower', ...place('rainCloud', { x: -1.8, y: 4.5, z: -6 }, { unlit: true }) },
    ...walkerAt({ x: -5, y: heightAt(-5), z: 2.6 }),
  ],
  timeline: [
    { at: 0, every: 70, move: 'shower', to: { x: 16 }, over: 30 },
    { at: 30, every: 70, move: 'shower', to: { x: -16 }, over: 40 },
  ],
}
