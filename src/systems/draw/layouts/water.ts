import { defineLayout } from '../../../gpu/layout'

/** A body of water: its basin and its wave field, then its look. Positions are in metres from the camera. */
export const WATER = defineLayout(
  'water',
  {
    center: 2, // x and z
    halfSize: 2,
    shape: 1, // one of SHAPE_*
    innermost: 1, // how far its innermost point is from its outline
    ragged: 1,
    seed: 1,
    spread: 1, // the share of its basin's radius that it fills
    level: 1,
    outline: 1, // a polygon's first texel times 128, plus its number of corners
    liesOnGround: 1,
    fieldCenter: 2, // in cells of the wave atlas
    cellSize: 1, // 0 if it has no wave field
    holdsWaves: 1,
    extinction: 3,
    depth: 1, // the greatest
    deepAlbedo: 3,
    bank: 1, // how far in from its edge it is deepest
    rain: 1, // from 0 to 1
    wind: 1,
    squash: 1,
    isFilm: 1,
    ice: 1, // how far it is frozen over
    snow: 1, // how far snow covers the ground round it
  },
  {
    carried: ['center', 'shape', 'spread', 'fieldCenter', 'extinction', 'deepAlbedo', 'rain', 'ice'],
    restFrom: 'extinction',
  },
)
