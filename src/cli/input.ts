// The files that a subcommand is given, and the moments in them that its options name.
import { existsSync, realpathSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { type Fault, about, fail, joinPath, quote } from '../errors'
import { isMap } from '../maps/kind'
import { readBytes } from '../node/files'
import { type OpenedFile, openFile } from '../replay/open'
import { MOST_SCENARIO_BYTES } from '../scenario/check'
import { load } from '../scenario/load'
import { placeFaults } from '../scenario/parse'
import { textOf } from '../scenario/text'
import type { Kit } from '../state/kit'
import { type MapWishes, type OpenedMap, openMap, refuseMapOptions } from './maps'

export interface Input extends OpenedFile {
  file: string
  /** For a map, those of its scenario. */
  bytes: Uint8Array
  map?: OpenedMap
}

export async function openInput(
  kit: Kit,
  file: string,
  wishes: MapWishes = {},
  bytes = readBytes(file),
): Promise<Input> {
  if (!isMap(bytes)) {
    refuseMapOptions(file, wishes)
    return { file, bytes, ...about(file, () => openFile(kit, bytes)) }
  }
  const map = await openMap(file, bytes, wishes)
  const world = about(file, () => load(kit, map.scenario))
  return {
    file,
    bytes: new TextEncoder().encode(JSON.stringify(map.scenario)),
    kind: 'scenario',
    world,
    endTick: Infinity,
    map,
  }
}

/** The tick that `--at` or `--tick` names, if either is given. */
export function tickOf(
  { world, endTick, file }: Input,
  { at, tick }: { at?: number; tick?: number },
): number | undefined {
  if (at !== undefined && tick !== undefined) fail('bad-call', '', 'Give either --at or --tick.')
  const wanted = at === undefined ? tick : Math.round(at * world.tickRate)
  if (wanted === undefined || (wanted >= world.tick && wanted <= endTick)) return wanted
  const edge = wanted < world.tick ? `starts at tick ${world.tick}` : `ends at tick ${endTick}`
  return fail('bad-value', '', `${file} ${edge}, so it has no tick ${wanted}.`)
}

/** Called before the work. A file is written by renaming a draft, which would put it in the place of a pipe or a device. */
export function checkOutput(input: Input, out: string | undefined, imageFolder?: string): void {
  if (out === undefined || !existsSync(out)) return
  const refuse = (what: string): never => fail('bad-call', '', `${out} is ${what}. Name another file to write.`)
  const target = statSync(out)
  if (!target.isFile()) refuse(target.isDirectory() ? 'a folder' : 'a pipe or a device')
  const isTarget = (file: string): boolean => isFile(file) && realpathSync(file) === realpathSync(out)
  if (isTarget(input.file)) refuse('the input')
  if ([...imagePaths(input, imageFolder).values()].some(isTarget)) refuse("one of the input's images")
  if (input.map?.files.some(isTarget)) refuse("one of the map's files")
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile()
}

/** Where each of a world's images lies, by the name of its file in the scenario. A whole address lies on no disk. */
export function imagePaths({ world, file }: Input, folder = dirname(file)): Map<string, string> {
  const files = Object.values(world.images).filter((image) => !/^[a-z]{2,}:/i.test(image))
  return new Map(files.map((image) => [image, resolve(folder, image.replaceAll('\\', '/'))]))
}

export function missingImages(input: Input, folder?: string): Fault[] {
  const paths = imagePaths(input, folder)
  const faults = Object.entries(input.world.images).flatMap(([name, image]): Fault[] => {
    const path = paths.get(image)
    if (path === undefined || isFile(path)) return []
    const message = `there is no file ${quote(image)}. It was looked for at ${path}.`
    return [{ code: 'bad-file', file: input.file, path: joinPath('images', name), message }]
  })
  if (faults.length === 0 || input.kind !== 'scenario' || input.map) return faults
  return placeFaults(textOf(input.bytes, 'scenario', MOST_SCENARIO_BYTES) as string, faults)
}
