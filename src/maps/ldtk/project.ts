// A project of LDtk: one of its worlds, with the levels in their places.
import { fail, quote, suggest } from '../../errors'
import { intersectionOf, unionOf } from '../geometry'
import type { EditorMap, Level, Rect } from '../model'
import type { Notes } from '../notes'
import type { Entry } from '../read/entry'
import type { Files } from '../read/files'
import { backgroundOf } from './background'
import { LayerReader, fieldsOf } from './layers'

/** By its name, or by its place from 0. */
export interface Choice {
  world?: string | number
  level?: string | number
}

function choose(entries: Entry[], wanted: string | number, what: string): Entry {
  const names = entries.map((entry) => entry.text('identifier'))
  const byName = entries.find((entry, i) => names[i] === wanted || entry.data.iid === wanted)
  const found = byName ?? (/^\d+$/.test(String(wanted)) ? entries[Number(wanted)] : undefined)
  return found ?? fail('unknown-name', what, `there is no ${what} ${quote(wanted)}.${suggest(String(wanted), names)}`)
}

function chooseWorld(project: Entry, wanted: Choice['world'], notes: Notes): Entry {
  const listed = project.list('worlds')
  // A project with one world is that world, and the editor calls it this.
  if (listed.length === 0)
    return wanted === undefined || ['World', '0'].includes(String(wanted))
      ? project
      : fail(
          'unknown-name',
          'world',
          `there is no world ${quote(wanted)}. This project has only one, so leave \`world\` out.`,
        )
  const world = choose(listed, wanted ?? 0, 'world')
  for (const other of listed)
    if (other !== world && wanted === undefined)
      notes.add('Passed over', `world ${quote(other.text('identifier'))}, which \`world\` would open`)
  return world
}

/** In a linear layout the levels have no places of their own, and each follows the last. */
function placesOf(levels: Entry[], layout: string): Rect[] {
  let next = 0
  return levels.map((level) => {
    const size = { width: level.whole('pxWid', 1), height: level.whole('pxHei', 1) }
    if (layout === 'LinearHorizontal') return { x: (next += size.width) - size.width, y: 0, ...size }
    if (layout === 'LinearVertical') return { x: 0, y: (next += size.height) - size.height, ...size }
    return { x: level.number('worldX', 0), y: level.number('worldY', 0), ...size }
  })
}

async function withLayers(level: Entry, files: Files): Promise<Entry> {
  if (level.has('layerInstances') || !level.has('externalRelPath')) return level
  const file = await files.open(level, 'externalRelPath', 'level')
  if (!file.has('pxWid')) file.fail('bad-file', 'this is not a level of LDtk. Save the project again from LDtk.')
  return withLayers(file, files)
}

async function readLevel(given: Entry, bounds: Rect, reader: LayerReader, files: Files): Promise<Level> {
  const label = `level ${quote(given.text('identifier'))}`
  const level = (await withLayers(given, files)).labelled(label)
  const listed = level.list('layerInstances').reverse()
  const layers = [
    backgroundOf(given.labelled(label), bounds, files),
    ...listed.flatMap((layer) => reader.read(layer, bounds)),
  ]
  return { label, className: '', properties: fieldsOf(level), bounds, layers }
}

/** Returns them from the lowest to the highest. */
function stack(levels: Level[], depths: number[], notes: Notes): Level[] {
  const order = levels.map((_, i) => i).sort((a, b) => depths[a] - depths[b])
  for (const high of order) {
    for (const low of order) {
      if (depths[low] >= depths[high]) break
      if (intersectionOf(levels[low].bounds, levels[high].bounds))
        notes.add(
          'Passed over',
          `what ${levels[high].label} hides of ${levels[low].label}, which \`level\` would open alone`,
        )
    }
  }
  return order.map((i) => levels[i])
}

export async function readLdtk(project: Entry, files: Files, choice: Choice, notes: Notes): Promise<EditorMap> {
  const world = chooseWorld(project, choice.world, notes)
  const all = world.list('levels')
  if (all.length === 0) project.fail('bad-file', 'this world has no level. Add one in LDtk.')
  const entries = choice.level === undefined ? all : [choose(all, choice.level, 'level')]
  const places = placesOf(entries, choice.level === undefined ? world.text('worldLayout') : 'LinearHorizontal')
  const reader = new LayerReader(project.child('defs'), files, notes)
  const levels: Level[] = []
  for (const [i, entry] of entries.entries()) levels.push(await readLevel(entry, places[i], reader, files))
  const layers = levels[0].layers.filter(({ role }) => role === 'values' || role === 'tiles')
  const grid = layers.find(({ role }) => role === 'values') ?? layers[0]
  const tileSize = grid?.cellSize ?? project.whole('defaultGridSize', 1, 16)
  const depths = entries.map((entry) => entry.number('worldDepth', 0))
  return {
    tileSize,
    cellSize: tileSize,
    levels: stack(levels, depths, notes),
    first: levels[0],
    bounds: unionOf(places) as Rect,
  }
}
