// A canal on a feast night. The scenario holds its first three reaches, and the page adds the rest.
import type { Description, Scenario } from 'wetlight'
import { FLOORS } from '../art/scenery-sizes'
import { CANAL, LIGHTS_PER_REACH, REACH_METERS, reach } from './reach'

export const REACHES = 100_000 / LIGHTS_PER_REACH
export const OPENING_REACHES = [-1, 0, 1]

export const WEATHER = { windX: 1.4, humidity: 0.8, hazeVisibility: 420, cloudCover: 0.1 }

export const canal: Description = {
  name: 'canal',
  position: { z: (CANAL.farZ + CANAL.nearZ + 6) / 2 },
  water: {
    kind: 'pond',
    shape: 'rectangle',
    width: (REACHES + 4) * REACH_METERS,
    length: CANAL.nearZ + 6 - CANAL.farZ,
    ragged: 0,
    capacityMm: 2000,
    medium: 'pond',
  },
}

export const manyLights: Scenario = {
  version: 1,
  seed: 'many-lights',
  weather: WEATHER,
  sky: { sunAltitudeDeg: -11, sunAzimuthDeg: 340, townLux: 1.25, townColor: '#6c8ce0' },
  camera: { x: -5, y: 3.4, height: 16.5, distance: 18, eyeHeight: 3.2, darkestLux: 13 },
  ground: { ground: { image: 'setts', normalImage: 'setts-normals', ...FLOORS.setts, color: '#44483c' } },
  entities: [canal, ...OPENING_REACHES.flatMap(reach)],
}
