// Small maps of Tiled and LDtk, written as their editors write them, and opened from memory.
import { expect } from 'vitest'
import { WetlightError, loadScenario } from 'wetlight'
import { loadMap } from 'wetlight/maps'

export const [FLIP_X, FLIP_Y, SWAP] = [0x80000000, 0x40000000, 0x20000000]

/** 100,000 times the id 1, as the reference library packs it. */
export const ZSTD_ONES = 'KLUv/aCAGgYAZAAAIAEAAAABAPn/544ITAAACAEBAPz/ORACTAAACAEBAPz/ORACRQAACAEBAHzaAyE='

/** Four tiles of 16 pixels, two to a row. */
export const sheet = (tiles = '', attributes = 'firstgid="1"') =>
  `<tileset ${attributes} name="sheet" tilewidth="16" tileheight="16"><image source="sheet.png" width="32" height="32"/>${tiles}</tileset>`

export const props = (given) => `<properties>${Object.entries(given).map(propertyOf).join('')}</properties>`

function propertyOf([name, value]) {
  if (typeof value === 'object') return `<property name="${name}" type="class">${props(value)}</property>`
  return `<property name="${name}" type="${{ number: 'float', boolean: 'bool', string: 'string' }[typeof value]}" value="${value}"/>`
}

export const layer = (name, rows, attributes = '', inner = '') =>
  `<layer name="${name}" width="${rows[0].length}" height="${rows.length}" ${attributes}>${inner}
<data encoding="csv">\n${rows.join(',\n')}\n</data></layer>`

export const tmx = (body, attributes = '') => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" ${attributes} ${Object.entries({
  orientation: 'orthogonal',
  width: 3,
  height: 2,
  tilewidth: 16,
  tileheight: 16,
})
  .flatMap(([key, value]) => (` ${attributes}`.includes(` ${key}=`) ? [] : `${key}="${value}"`))
  .join(' ')}>\n${body}\n</map>\n`

/** The first file is the map. Any PNG that is not given is there, and empty. */
export function open(files, options = {}) {
  const all = typeof files === 'string' ? { 'map.tmx': files } : files
  function read(path) {
    const file = path in all ? all[path] : path.endsWith('.png') ? '' : undefined
    if (file === undefined) throw new Error('there is no such file')
    return typeof file === 'string' || ArrayBuffer.isView(file) ? file : JSON.stringify(file)
  }
  return loadMap(Object.keys(all)[0], { read, ...options })
}

export async function refusalOf(files, options) {
  const error = await open(files, options).catch((error) => error)
  expect(error).toBeInstanceOf(WetlightError)
  return error
}

export const entityOf = (scenario, name) => scenario.entities.find((entity) => entity.name === name)

/** The pictures in each cell of a drawn layer, row by row. */
export function picturesOf(scenario, name) {
  const { kinds, columns, cells } = entityOf(scenario, name).tiles
  const all = cells.split(' ').flatMap((run) => Array(Number(run.split('*')[1] ?? 1)).fill(kinds[run.split('*')[0]]))
  const pictures = all.map((kind) => (kind ? (kind.pictures ?? [{ frame: kind.frame, color: kind.color }]) : []))
  return Array.from({ length: all.length / columns }, (_, row) => pictures.slice(row * columns, (row + 1) * columns))
}

export const framesOf = (scenario, name) =>
  picturesOf(scenario, name).map((row) => row.map((cell) => cell.map(({ frame }) => frame).join(' ')))

/** What the world finds solid at the middle of each metre, as rows of text. */
export function solidsOf(scenario, columns = 3, rows = 2) {
  const world = loadScenario(scenario)
  const line = (row) => Array.from({ length: columns }, (_, x) => (world.solidAt(x + 0.5, -row - 0.5, 0) ? '#' : '.'))
  return Array.from({ length: rows }, (_, row) => line(row).join(''))
}

const VALUES = ['walls', 'Water', 'ladder', null, 'mystery', 'dirt']

export const ldtk = (levels, more = {}) => ({
  jsonVersion: '1.5.3',
  defaultGridSize: 16,
  worldLayout: 'Free',
  defs: {
    // Values are out of order, as after some have been dragged about.
    layers: [
      {
        uid: 1,
        intGridValues: VALUES.map((identifier, i) => ({ value: i + 1, identifier, color: '#FF0000' })).reverse(),
      },
    ],
    tilesets: [{ uid: 7, identifier: 'Sheet', relPath: 'art/sheet.png', tileGridSize: 16 }],
  },
  levels,
  worlds: [],
  ...more,
})

export const level = (identifier, layerInstances, more = {}) => ({
  ...{ identifier, pxWid: 48, pxHei: 32, worldX: 0, worldY: 0, worldDepth: 0, fieldInstances: [], layerInstances },
  ...more,
})

export const ldtkLayer = (name, type, more) => ({
  ...{ __identifier: name, __type: type, __gridSize: 16, __cWid: 3, __cHei: 2, __opacity: 1, visible: true },
  ...{ __pxTotalOffsetX: 0, __pxTotalOffsetY: 0, __tilesetDefUid: null, overrideTilesetUid: null, layerDefUid: 1 },
  ...more,
})

export const intGrid = (intGridCsv, more) => ldtkLayer('Collisions', 'IntGrid', { intGridCsv, ...more })
