// The images that a scenario here can name: the example's own, and any that were dropped. It fetches no others.
import { type World, loadImages } from 'wetlight'
import type { Renderer } from 'wetlight/render'

const EXAMPLE_FILES = ['house', 'house-glow', 'lamp', 'tram', 'tram-glow', 'walker']
const NO_IMAGE = 'data:,'

export class Pictures {
  /** By file name, since a dropped file comes without its folder. */
  private readonly addresses = new Map(
    EXAMPLE_FILES.map((name) => [`${name}.svg`, new URL(`./art/${name}.svg`, import.meta.url).href]),
  )
  private names: string[] = []

  add(file: File): void {
    URL.revokeObjectURL(this.addresses.get(file.name) ?? '')
    this.addresses.set(file.name, URL.createObjectURL(file))
  }

  give(world: World, renderer: Renderer): Promise<void> {
    for (const name of this.names) if (!Object.hasOwn(world.images, name)) renderer.setImage(name, null)
    this.names = Object.keys(world.images)
    return loadImages(world, renderer, (file) => this.addresses.get(file.replace(/.*[/\\]/, '')) ?? NO_IMAGE)
  }
}
