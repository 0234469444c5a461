// The files that a subcommand is given, and the moments in them that its options name.
import { existsSync, realpathSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { type Fault, fail, joinPath, quote } from '../errors'
import { about, readBytes } from '../node/files'
import { type OpenedFile, openFile } from '../replay/open'
import { MOST_SCENARIO_BYTES } from '../scenario/check'
import { placeFaults } from '../scenario/parse'
import { textOf } from '../scenario/text'

export interface Input extends OpenedFile {
  file: string
  bytes: Uint8Array
}

export function openInput(file: string): Input {
  const bytes = readBytes(file)
  return { file, bytes, ...about(file, () => openFile(bytes)) }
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

export function refuseOverwriting({ file }: Input, out: string | undefined): void {
  if (out === undefined || !existsSync(out) || !statSync(file).isFile()) return
  if (realpathSync(out) === realpathSync(file)) fail('bad-call', '', `${out} is the input. Name another file to write.`)
}

/** Where each of a world's images lies, by the name of its file in the scenario. */
export function imagePaths({ world, file }: Input, folder = dirname(file)): Map<string, string> {
  return new Map(Object.values(world.images).map((image) => [image, resolve(folder, image.replaceAll('\\', '/'))]))
}

export function missingImages(input: Input, folder?: string): Fault[] {
  const paths = imagePaths(input, folder)
  const faults = Object.entries(input.world.images).flatMap(([name, image]): Fault[] => {
    const path = paths.get(image) as string
    const message = `there is no file ${quote(image)}. It was looked for at ${path}.`
    const isThere = existsSync(path) && statSync(path).isFile()
    return isThere ? [] : [{ code: 'bad-file', file: input.file, path: joinPath('images', name), message }]
  })
  if (faults.length === 0 || input.kind !== 'scenario') return faults
  return placeFaults(textOf(input.bytes, 'scenario', MOST_SCENARIO_BYTES) as string, faults)
}
