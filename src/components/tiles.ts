import { checkCells, checkRows, MOST_CELLS } from './tile-cells'
import { checkPatch, isData, isOpaque } from '../ecs/check'
import {
  type Patch,
  choice,
  data,
  defineComponent,
  flag,
  inner,
  input,
  list,
  live,
  multiplier,
  number,
  share,
  size,
  stepwise,
  text,
  whole,
} from '../ecs/fields'
import { type Fault, joinPath, quote } from '../errors'
import { SUBSTANCE_NAMES } from '../physics/substances'
import { PICTURE_FIELDS, Sprite } from './sprite'
import { Water } from './water'
import { BALANCE_FIELDS, HIDDEN_WETNESS_FIELDS } from './wettable'

export const TILE_SHAPES = ['solid', 'platform', 'slope', 'empty'] as const

export const PLANES = ['side', 'top'] as const

const HEIGHT = { unit: 'm', min: 0, max: 100 }
const CELLS = { min: -1e6, max: 1e6 }
const PARALLAX = { default: 1, min: -1000, max: 1000 }
const anyList = (): undefined => undefined

const TileFrame = defineComponent('tileFrame', 'One step of an animation.', {
  frame: text('Without one, nothing is shown.'),
  seconds: number('For how long.', { unit: 's', default: 0.1, min: 0.001, max: 1e6 }),
})

export const TilePicture = defineComponent(
  'tilePicture',
  'A picture in a cell. What lies outside the cell is cut off.',
  {
    image: text("Left out, it is the map's."),
    frame: text('Without one, it is a box of its `color`.'),
    animation: list('Shown in turn by game time, in place of `frame`.', TileFrame, 1024, anyList),
    color: Sprite.fields.color,
    colorKey: { ...Sprite.fields.color, meaning: 'If given, pixels of this colour are clear.' },
    opacity: Sprite.fields.opacity,
    x: number("From the cell's left edge to its own, in cells.", CELLS),
    y: number("From the cell's top down to its own, in cells.", CELLS),
    width: number('In cells.', { ...CELLS, min: 1e-6, default: 1 }),
    height: number('In cells.', { ...CELLS, min: 1e-6, default: 1 }),
    flipX: Sprite.fields.flipX,
    flipY: Sprite.fields.flipY,
    rotationDeg: number('Anticlockwise about its middle, after the flips.', { unit: '°', min: -360, max: 360 }),
  },
)

export const TileKind = defineComponent('tileKind', 'What the cells of one character or number are.', {
  shape: choice("A whole cell, a thin floor at the cell's top, a ramp, or nothing solid.", TILE_SHAPES),
  left: share("The height of a slope's floor at its left edge, as a share of the cell.", 0),
  right: share('The same at its right edge.', 1),
  substance: choice('Decides how it gets wet, splashes and grips.', SUBSTANCE_NAMES, 'stone'),
  stopsRain: flag('Without it, rain and wind pass, as through a grating.', true),
  stopsLight: flag('Without it, light passes, tinted by `lightColor`.', true),
  lightColor: {
    ...Sprite.fields.color,
    meaning:
      'Of the light that it bounces, lets through or gives. Left out, it is `color`, or else grey rock or clear glass.',
  },
  emissiveNits: {
    ...Sprite.fields.emissiveNits,
    meaning: 'The luminance of its faces, with which it lights what is round it.',
  },
  stopsWater: flag('Without it, standing water passes.', true),
  water: share(
    'How high water stands in the cell when that is laid, as a share of it. From above, it makes a pond.',
    0,
  ),
  frame: text("The frame of the map's image that it is drawn with."),
  color: { ...Sprite.fields.color, meaning: 'Multiplies its frame, or is drawn plain. With neither, it is not drawn.' },
  pictures: list('Drawn in this order, in place of `frame` and `color`.', TilePicture, 1024, anyList),
  height: number("From above: of its top, and 0 for a floor. Left out, water has 0, and a painted wall its map's.", {
    ...HEIGHT,
    default: 2.5,
  }),
  roof: number('From above: the height of an unseen cover that keeps rain and sky out; 0 for none.', HEIGHT),
})

export type TileKinds = Record<string, Patch<typeof TileKind>>

/** A cell holds its kind's place in a list, in 16 bits. */
export const MOST_KINDS = 65_535
/** One character, or a whole number. `.`, a space and 0 are empty. */
const KIND_NAME = /^([^.\s0\ud800-\udfff]|[1-9]\d{1,9})$/

/** Keys are put in order, so that their order in a file changes no hash. */
function checkKinds(given: unknown, path: string, faults: Fault[]): TileKinds {
  const refuse = (at: string, message: string): void => void faults.push({ code: 'bad-value', path: at, message })
  if (!isData(given) || isOpaque(given)) refuse(path, `${quote(given)} is not a set of kinds. Give, say, { "#": {} }.`)
  const names = isData(given) ? Object.keys(given).sort() : []
  if (names.length > MOST_KINDS) refuse(path, `there are ${names.length} kinds, and ${MOST_KINDS} is the most.`)
  const entries = names.slice(0, MOST_KINDS).map((name) => {
    const at = joinPath(path, name)
    if (!KIND_NAME.test(name))
      refuse(at, `${quote(name)} cannot name a kind. Give a number from 1 up, or one character but "." or a space.`)
    const kind = checkPatch(TileKind, (given as TileKinds)[name], at, faults)
    return [name, Object.fromEntries(Object.entries(kind).sort())]
  })
  return Object.fromEntries(entries)
}

/** The two ways to give a rectangle of cells. */
export const CELL_FIELDS = {
  rows: input(data<readonly string[]>('The cells as text, a character each, from the top down.', [], checkRows)),
  columns: input(whole('How many of `cells` make a row.', { min: 1, max: MOST_CELLS })),
  cells: input(
    data<string | readonly number[]>('The cells row by row, as numbers or packed: "0*40 #*3 12".', '', checkCells),
  ),
}

export const Tiles = defineComponent('tiles', 'A grid of cells. Its top left corner is on its position.', {
  plane: choice('A side map lies in x and y, and has no end along z. A top map lies in x and z.', PLANES),
  size: stepwise(size('Of a cell.', 1)),
  kinds: data<TileKinds>('What each character or number stands for.', {}, checkKinds),
  ...CELL_FIELDS,
  ...PICTURE_FIELDS,
  skyLight: share(
    'The share of daylight that passes tiles. With 1, a cave is as bright as a meadow. A level has the least of its maps.',
    0,
  ),
  lightDepth: size('How far into rock the light on its face shows. A level has that of its widest map.', 1),
  bounce: share('The share of bounced light that is drawn. A level has that of its widest map.', 1),
  cellPixels: number("How many of the art's pixels a cell is wide; 0 takes the width of a frame.", {
    min: 0,
    max: 1e6,
  }),
  parallaxX: number('How fast it scrolls, if it has nothing solid: 0 keeps it still in the frame.', PARALLAX),
  parallaxY: number('See `parallaxX`.', PARALLAX),
  medium: Water.fields.medium,
  tint: Water.fields.tint,
  cloudiness: Water.fields.cloudiness,
  runoff: multiplier('Scales the rain that runs off the ground into its water.'),
  rainedCubicMeters: live(number('All that rain has added to its water.', { unit: 'm³' })),
  evaporatedCubicMeters: live(number('All that its water has lost to the air.', { unit: 'm³' })),
  drainedCubicMeters: live(number('All that has run off the map.', { unit: 'm³' })),
  squeezedCubicMeters: live(number('All for which there was no room.', { unit: 'm³' })),
  columnCount: live(whole('How many cells wide it is.')),
  rowCount: live(whole('How many cells high it is.')),
  isPlaced: inner(flag('It has been in a tick.')),
  lastX: inner(number('Where it was in the last tick.', { unit: 'm' })),
  lastY: inner(number('See `lastX`.', { unit: 'm' })),
  wallHeight: number(
    'From above, in painted art: how much of each run of solid cells is its front. Below 0, cells are footprints.',
    { ...HEIGHT, min: -1, default: -1 },
  ),
  overhead: flag('From above: its cells are treetops, arches or roofs, under which one walks.'),
})

export const TileChunk = defineComponent(
  'tileChunk',
  "A run of a map's cells. Rows are in order of map, then of cell.",
  {
    target: inner(whole("The map's handle.")),
    cells: { ...inner(text('Packed.')), isBulk: true },
  },
)

export const TileWetness = defineComponent(
  'tileWetness',
  'The water on all tiles of one substance and exposure, or on one floor that differs. Rows are in order of target and key.',
  {
    target: inner(whole("The floor's map, or 0.")),
    key: inner(whole("The floor's cell, or else the substance and the exposure.")),
    ...HIDDEN_WETNESS_FIELDS,
    ...BALANCE_FIELDS,
    shedMmPerHour: inner(number('The water that leaves its edges. It lags behind the rain.', { unit: 'mm/h' })),
    icicleMeters: inner(number('The longest icicle on its edges.', { unit: 'm' })),
    keptUntil: inner(number('The tick before which a floor keeps its row, however like the rest it is.')),
  },
)

export const TileCover = defineComponent('tileCover', 'Which tiles the water and the snow lie on.', {
  lean: inner(number('Of the rain that brought them: how far it went along x for each metre down.')),
  nextLean: inner(number('The same of the rain that falls since the wind turned.')),
  turned: inner(share('How far they have gone over from the one to the other.', 0)),
})
