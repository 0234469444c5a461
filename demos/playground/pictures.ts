// The images that a scenario here can name: the example's, a demo's, and any that were dropped. It fetches no others.
import type { Fault } from 'wetlight'
import type { Renderer } from 'wetlight/render'
import { MOST_FAULTS, didYouMean, joinPath, quote } from '../../src/errors'
import { placeFaults } from '../../src/scenario/parse'
import { type Picture, artOf } from './demos'
import type { Extras } from './extras'
import { bestPath, fileNameOf, imageUses, stemOf } from './image-names'

const EXAMPLE_FILES = new Map(
  ['house', 'house-glow', 'lamp', 'tram', 'tram-glow', 'walker'].map((name) => [
    `${name}.svg`,
    new URL(`./art/${name}.svg`, import.meta.url).href,
  ]),
)

const decoded = new Map<string, Promise<HTMLImageElement | undefined>>()
const addresses = new WeakMap<Blob, string>()

/** Undefined if it is no image. As an element, an SVG runs no script and fetches nothing. */
export function decode(file: Blob | string): Promise<HTMLImageElement | undefined> {
  if (typeof file !== 'string' && !addresses.has(file)) addresses.set(file, URL.createObjectURL(file))
  const src = typeof file === 'string' ? file : (addresses.get(file) as string)
  if (!decoded.has(src)) {
    const image = Object.assign(new Image(), { src })
    decoded.set(
      src,
      image.decode().then(
        () => image,
        () => undefined,
      ),
    )
  }
  return decoded.get(src) as Promise<HTMLImageElement | undefined>
}

export interface Wanted {
  text: string
  /** The scenario's `images`. */
  files: Readonly<Record<string, string>>
  dropped: Extras['images']
  demo: string | undefined
}

export interface Found {
  pictures: Map<string, Picture>
  /** All that a sprite could name. */
  names: string[]
  /** The dropped files that are in use. */
  used: string[]
  faults: Fault[]
}

/** The file of each name. One that `images` lacks may be that of a dropped file, with or without its ending. */
function filesOf({ files, dropped }: Wanted, names: Iterable<string>): Map<string, string> {
  const paths = [...dropped.keys()]
  const direct = [...names].flatMap((name): [string, string][] => {
    const path = bestPath(name, paths) ?? paths.find((each) => stemOf(each).normalize() === name)
    return path ? [[name, path]] : []
  })
  return new Map([...direct, ...Object.entries(files)])
}

function unknownName(name: string, names: string[]): Pick<Fault, 'code' | 'message'> {
  const mend = didYouMean(name, names) || ' Drop its file on this page.'
  return { code: 'unknown-name', message: `no image is named ${quote(name)}.${mend}` }
}

export async function findPictures(wanted: Wanted): Promise<Found> {
  const { text, dropped, demo } = wanted
  const uses = imageUses(text)
  const pictures = new Map(demo ? await artOf(demo) : [])
  const files = filesOf(wanted, uses.keys())
  const names = [...new Set([...files.keys(), ...pictures.keys(), ...[...dropped.keys()].map(fileNameOf)])]
  const found: Found = { pictures, names, used: [], faults: [] }
  async function load([name, file]: [string, string]): Promise<void> {
    const path = bestPath(file, dropped.keys())
    const source = path ? dropped.get(path) : EXAMPLE_FILES.get(fileNameOf(file))
    const image = source && (await decode(source))
    const message = `${quote(file)} is missing. Drop it on this page.`
    if (path) found.used.push(fileNameOf(path))
    if (image) pictures.set(name, [image])
    else found.faults.push({ code: 'bad-file', path: joinPath('images', name), message })
  }
  await Promise.all([...files].map(load))
  for (const [name, place] of uses)
    if (!pictures.has(name) && !files.has(name)) found.faults.push({ ...place, ...unknownName(name, names) })
  return { ...found, faults: found.faults.length > 0 ? placeFaults(text, found.faults.slice(0, MOST_FAULTS)) : [] }
}

/** Uploads only what differs from what the renderer was given before. */
export function givePictures(renderer: Renderer, before: Found['pictures'], now: Found['pictures']): void {
  for (const name of before.keys()) if (!now.has(name)) renderer.setImage(name, null)
  for (const [name, picture] of now) if (before.get(name)?.[0] !== picture[0]) renderer.setImage(name, ...picture)
}
