// Fetches the images that a scenario names. Nothing else in `wetlight` needs a browser.
import { type Fault, WetlightError, joinPath, quote } from './errors'
import { stateOf } from './world'
import type { World } from './world/types'

/** A renderer. The type of its images is left open, so that this entry's types need no DOM. */
interface ImageTaker {
  setImage(name: string, source: never): void
}

/** The scenario's address, or a function from an image's file to its address. */
type Base = string | URL | ((file: string) => string)

/** A file may have a `#` or a `%` in its name, and Windows' slashes. A whole address stays as it is. */
function addressOf(file: string, base: string | URL): string {
  const escaped = /^[a-z]{2,}:/i.test(file) ? file : file.split(/[/\\]/).map(encodeURIComponent).join('/')
  return new URL(escaped, new URL(base, location.href)).href
}

async function fetchImage(file: string, base: Base): Promise<HTMLImageElement> {
  const image = new Image()
  image.crossOrigin = 'anonymous'
  image.src = typeof base === 'function' ? base(file) : addressOf(file, base)
  await image.decode()
  return image
}

/** Gives a renderer each of `world.images`. If some fail, the rest are still given, and the error lists those. */
export async function loadImages(world: World, renderer: ImageTaker, base: Base): Promise<void> {
  const faults: Fault[] = []
  const load = async ([name, file]: [string, string]): Promise<void> => {
    const image = await fetchImage(file, base).catch(() => undefined)
    if (image) return renderer.setImage(name, image as never)
    faults.push({
      code: 'bad-file',
      path: joinPath('images', name),
      message: `${quote(file)} is missing, or is not an image.`,
    })
  }
  await Promise.all(Object.entries(stateOf(world).images).map(load))
  if (faults.length > 0) throw new WetlightError(faults)
}
