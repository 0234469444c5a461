// A festival on the harbour: rockets loop over the quay, and a smoke pot burns in the walker's way.
import type { Description, Scenario } from 'wetlight'
import { dayAndNight } from '../day-and-night/scenario'

type Timeline = NonNullable<Scenario['timeline']>

interface Flight {
  color: string
  at: number
  x: number
  /** From straight up, anticlockwise. */
  headingDeg: number
  /** Stretches of seconds and of degrees turned a second. */
  turns: [number, number][]
}

const ROUND_SECONDS = 9
const LEG_SECONDS = 0.05
const SPEED = 8
const QUAY_Z = 1.7

// prettier-ignore
const FLIGHTS: Flight[] = [
  { color: '#f4f1ea', at: 0.2, x: 8.5, headingDeg: 12, turns: [[0.8, 25], [0.5, 90], [1.15, 300], [2, -14]] },
  { color: '#f0503c', at: 1.5, x: -6, headingDeg: -12, turns: [[1.3, -48], [1.2, -16], [0.8, 60]] },
  { color: '#38a8e8', at: 2.5, x: 3, headingDeg: -20, turns: [[0.3, 0], [0.6, 170], [0.7, -30], [1.4, 14]] },
  { color: '#f4f1ea', at: 4.2, x: -10, headingDeg: -8, turns: [[0.6, -25], [0.5, -110], [1.1, -330], [2.2, 6]] },
  { color: '#ffc238', at: 5.8, x: 9.5, headingDeg: 15, turns: [[1.2, 55], [1, 10], [1, -70]] },
  { color: '#e86aa8', at: 7.2, x: 0, headingDeg: 20, turns: [[0.6, -110], [0.6, 130], [0.7, -120]] },
]

/** Because Math.sin may differ in its last bit between browsers, and these values reach the hash. */
function rounded(value: number): number {
  return Math.round(value * 1000) / 1000
}

function rocket(name: string, { color, x, headingDeg }: Flight): Description {
  return {
    name,
    position: { x, y: 0.2, z: QUAY_Z, rotationDeg: headingDeg },
    sprite: { image: 'rocket', emissiveImage: 'rocket-glow', emissiveNits: 9000, width: 0.24, height: 0.96 },
    smoke: { color, width: 0.32, density: 32, pressure: 2.4 },
  }
}

/** A little before the rocket, so that it lights the side of the trail that shows. */
const GLARE: Description = {
  position: { y: 0.15, z: 0.6 },
  light: { lumens: 3000, kelvin: 3600, range: 9, sourceRadius: 0.3, flicker: 0.3, flickerHz: 20, bulb: 0, glow: 0.5 },
}

function fly(flight: Flight, index: number): Timeline {
  const name = `rocket ${index + 1}`
  const every = ROUND_SECONDS
  const timeline: Timeline = [
    { at: flight.at, every, spawn: rocket(name, flight) },
    { at: flight.at, every, spawn: { ...GLARE, parent: name } },
  ]
  let { at, x, headingDeg } = flight
  let y = 0.2
  for (const [seconds, degPerSecond] of flight.turns) {
    for (let leg = 0; leg < Math.round(seconds / LEG_SECONDS); leg++) {
      headingDeg += degPerSecond * LEG_SECONDS
      x -= SPEED * LEG_SECONDS * Math.sin((headingDeg * Math.PI) / 180)
      y += SPEED * LEG_SECONDS * Math.cos((headingDeg * Math.PI) / 180)
      const position = { x: rounded(x), y: rounded(y), rotationDeg: headingDeg }
      timeline.push({ at, every, set: name, to: { position }, over: LEG_SECONDS })
      at = rounded(at + LEG_SECONDS)
    }
  }
  return [...timeline, { at, every, despawn: name }]
}

const smokePot: Description[] = [
  { name: 'pot', position: { x: -2.9, z: 2.6 }, sprite: { image: 'pot', width: 0.26, height: 0.34, roundness: 0.8 } },
  {
    name: 'pot smoke',
    parent: 'pot',
    position: { x: 0.12, y: 0.5, rotationDeg: -62 },
    smoke: { color: '#e8dcf0', width: 0.42, density: 30, pressure: 1.2, exhaust: 5 },
  },
]

/** It has rained, so the puddles are full. */
const harbour = (dayAndNight.entities ?? []).map((entity) =>
  entity.water && !entity.water.kind ? { ...entity, water: { ...entity.water, capacityMm: 20, waterMm: 20 } } : entity,
)

export const rockets: Scenario = {
  ...dayAndNight,
  seed: 'rockets',
  weather: { windX: 1.2, humidity: 0.8, hazeVisibility: 3200, cloudCover: 0.15, convection: 0.5, temperatureC: 18 },
  sky: { ...dayAndNight.sky, utc: '2024-09-18T19:03:00Z' },
  ground: { ...dayAndNight.ground, wettable: { substance: 'concrete', waterMm: 0.4, soakedMm: 1, dryRate: 0 } },
  entities: [...harbour, ...smokePot],
  timeline: FLIGHTS.flatMap(fly),
}
