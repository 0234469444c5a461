// How long a Tiled map of four layers takes to open, by its size and its encoding.
import { deflateSync } from 'node:zlib'
import { loadScenario } from 'wetlight'
import { loadMap } from 'wetlight/maps'
import { middleOf } from './timing'

const ROUNDS = 3
const CHUNK = 16
const TILESET = `<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16">
  <image source="tiles.png" width="256" height="256"/></tileset>`

/** Every cell of every layer has one of 256 tiles, with no runs to pack: the worst case. */
function idsOf(count: number, seed: number): Uint32Array {
  return new Uint32Array(count).map(() => 1 + ((seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0) >>> 24))
}

const zlib = (ids: Uint32Array): string => deflateSync(ids).toString('base64')

const ENCODINGS: Record<string, (side: number, seed: number) => string> = {
  csv: (side, seed) => `<data encoding="csv">${idsOf(side * side, seed).join()}</data>`,
  zlib: (side, seed) => `<data encoding="base64" compression="zlib">${zlib(idsOf(side * side, seed))}</data>`,
  chunks(side, seed) {
    const across = Math.ceil(side / CHUNK)
    const chunks = Array.from({ length: across * across }, (_, i) => {
      const place = `x="${(i % across) * CHUNK}" y="${Math.floor(i / across) * CHUNK}"`
      return `<chunk ${place} width="${CHUNK}" height="${CHUNK}">${zlib(idsOf(CHUNK * CHUNK, seed + i))}</chunk>`
    })
    return `<data encoding="base64" compression="zlib">${chunks.join('')}</data>`
  },
}

function mapOf(side: number, encoding: string): Uint8Array {
  const size = `width="${side}" height="${side}"`
  const layers = ['far', 'near', 'ground', 'front'].map(
    (name, i) => `<layer name="${name}" ${size}>${ENCODINGS[encoding](side, i)}</layer>`,
  )
  return Buffer.from(`<map ${size} tilewidth="16" tileheight="16">${TILESET}${layers.join('')}</map>`)
}

for (const [side, encoding] of [
  [500, 'zlib'],
  [1000, 'zlib'],
  [2000, 'zlib'],
  [1000, 'csv'],
  [1000, 'chunks'],
] as const) {
  const file = mapOf(side, encoding)
  const [opening, loading]: number[][] = [[], []]
  let megabytes = 0
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now()
    const scenario = await loadMap('map.tmx', { read: (path) => (path === 'map.tmx' ? file : '') })
    const opened = performance.now()
    loadScenario(scenario).step()
    opening.push(opened - start)
    loading.push(performance.now() - opened)
    megabytes = JSON.stringify(scenario).length / 1e6
  }
  const times = `loadMap ${middleOf(opening).toFixed(0)} ms, loadScenario and a tick ${middleOf(loading).toFixed(0)} ms`
  console.log(`maps       ${side} x ${side}, ${encoding}: ${times}; ${megabytes.toFixed(1)} MB as text`)
}
