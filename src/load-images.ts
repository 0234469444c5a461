// Fetches the images that a scenario names. Nothing else in `wetlight` needs a browser.
import { type Fault, WetlightError, fail, joinPath, quote } from './errors'
import { stateOf } from './world/surface'
import type { World } from './world/types'

/** A renderer. The type of its images is left open, so that this entry's types need no DOM. */
interface ImageTaker {
  setImage(name: string, source: never): void
}

/** The scenario's address, or a function from an image's file to its address. */
type Base = string | URL | ((file: string) => string)

/** A worker that was made from a blob has no folder, so there an address counts from the site's root. */
function homeAddress(): string {
  return location.protocol === 'blob:' ? location.origin : location.href
}

/** A file may have a `#` or a `%` in its name, and Windows' slashes. A whole address stays as it is. */
function addressOf(file: string, base: Base): string {
  if (typeof base === 'function') return base(file)
  const escaped = /^[a-z]{2,}:/i.test(file) ? file : file.split(/[/\\]/).map(encodeURIComponent).join('/')
  return new URL(escaped, new URL(base, homeAddress())).href
}

/** An element also decodes SVG, which a bitmap does not. */
async function fetchInPage(file: string, base: Base): Promise<HTMLImageElement> {
  const image = new Image()
  image.crossOrigin = 'anonymous'
  image.src = addressOf(file, base)
  await image.decode()
  return image
}

async function fetchInWorker(file: string, base: Base): Promise<ImageBitmap> {
  const response = await fetch(new URL(addressOf(file, base), homeAddress()))
  return createImageBitmap(await response.blob())
}

function problemOf(file: string, isInPage: boolean): string {
  const isSvg = /\.svg$|^data:image\/svg/i.test(file)
  if (isInPage || !isSvg) return 'is missing, or is not an image.'
  return 'is an SVG, which a worker cannot decode. Give a PNG, or send the worker an ImageBitmap for setImage.'
}

/** Gives a renderer each of `world.images`. If some fail, the rest are still given, and the error lists those. */
export async function loadImages(world: World, renderer: ImageTaker, base: Base): Promise<void> {
  const files = Object.entries(stateOf(world).images)
  const isInPage = typeof Image === 'function'
  if (files.length > 0 && !isInPage && typeof createImageBitmap !== 'function')
    fail('bad-call', 'loadImages', 'nothing here can decode an image. Call it in a page or a worker.')
  const faults: Fault[] = []
  const load = async ([name, file]: [string, string]): Promise<void> => {
    const image = await (isInPage ? fetchInPage : fetchInWorker)(file, base).catch(() => undefined)
    if (image) return renderer.setImage(name, image as never)
    faults.push({
      code: 'bad-file',
      path: joinPath('images', name),
      message: `${quote(file)} ${problemOf(file, isInPage)}`,
    })
  }
  await Promise.all(files.map(load))
  if (faults.length > 0) throw new WetlightError(faults)
}
