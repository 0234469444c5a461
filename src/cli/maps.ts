// Maps of Tiled and LDtk on the command line.
import { resolve } from 'node:path'
import { PRESET } from '../commands/check'
import { Sky } from '../components/sky'
import { flag, text } from '../ecs/fields'
import { fail } from '../errors'
import { type MapOptions, SCALE, VIEW, loadMap, loadPlainMap } from '../maps/load'
import { readAnywhere } from '../maps/read/access'
import type { Scenario } from '../scenario/types'
import type { Options } from './command'

export const MAP_OPTIONS = {
  view: { ...VIEW, meaning: 'Of a map: how it is seen.' },
  level: { ...text('Of an LDtk project: one level, by its name or its place from 0.'), unit: 'NAME' },
  world: { ...text('Of an LDtk project: the world, likewise.'), unit: 'NAME' },
  solid: { ...text('Of a map: the layers and IntGrid values that are solid.'), unit: 'A,B', max: 4096 },
  'pixels-per-meter': { ...SCALE, meaning: 'Of a map. By default a tile is one metre.', unit: 'N' },
  'no-art': flag('Of a map: takes only its solids and things.'),
  weather: { ...PRESET, meaning: 'Of a map. By default its own, or else rain.' },
  sun: { ...Sky.fields.sunAltitudeDeg, meaning: "Of a map: the sun's altitude. Night is -12.", unit: 'DEGREES' },
}
export type MapWishes = Options<typeof MAP_OPTIONS> & { plain?: boolean }

export interface OpenedMap {
  scenario: Scenario
  /** The map, and all that it names and that was read. */
  files: string[]
  /** With `--plain`: the picture's size. */
  plain?: { width: number; height: number; pixelsPerMeter: number }
}

export function refuseMapOptions(file: string, wishes: MapWishes): void {
  const given = [...Object.keys(MAP_OPTIONS), 'plain'].find((name) => name in wishes)
  if (given) fail('bad-call', `--${given}`, `is for a map of Tiled or LDtk, and ${file} is none.`)
}

export async function openMap(file: string, bytes: Uint8Array, wishes: MapWishes): Promise<OpenedMap> {
  const { view, level, world, solid, weather, sun } = wishes
  const files: string[] = []
  // A map's path is never an address here, whatever it looks like.
  const read: MapOptions['read'] = (path) => (files.push(path) === 1 ? bytes : readAnywhere(resolve(path)))
  if (wishes.plain) {
    const { scenario, bounds, pixelsPerMeter } = await loadPlainMap(file, { level, world, read })
    return { scenario, files, plain: { width: bounds.width, height: bounds.height, pixelsPerMeter } }
  }
  const scenario = await loadMap(file, {
    ...{ view, level, world, read, pixelsPerMeter: wishes['pixels-per-meter'], art: !wishes['no-art'] },
    solid: solid?.split(',').map((name) => name.trim()),
  })
  if (weather !== undefined) scenario.weather = weather
  if (sun !== undefined) scenario.sky = { ...scenario.sky, sunAltitudeDeg: sun }
  return { scenario, files }
}

/** A map's notes, as they are printed under a result. */
export function indented(notes: string[] = []): string[] {
  return notes.map((note) => `  ${note}`)
}
