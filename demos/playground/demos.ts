// The scenes of the gallery, which `?demo=` opens. Their art is drawn by code, so it has no files to name.
/// <reference types="vite/client" />
import type { Scenario } from 'wetlight'
import type { ImageOptions, Renderer } from 'wetlight/render'
import { demoText } from '../shell/hand-over'

export type Picture = [source: Parameters<Renderer['setImage']>[1], options?: ImageOptions]

const ARTS = import.meta.glob<(renderer: Pick<Renderer, 'setImage'>) => void>('../*/art.ts', { import: 'setImages' })
const SCENARIOS = import.meta.glob<Record<string, Partial<Scenario>>>('../*/scenario.ts')

const drawn = new Map<string, Promise<Map<string, Picture>>>()

export function knownDemo(name: string | null | undefined): string | undefined {
  return name && `../${name}/art.ts` in ARTS ? name : undefined
}

async function draw(demo: string): Promise<Map<string, Picture>> {
  const pictures = new Map<string, Picture>()
  const setImages = await ARTS[`../${demo}/art.ts`]()
  setImages({ setImage: (name, ...picture) => void pictures.set(name, picture) })
  return pictures
}

export function artOf(demo: string): Promise<Map<string, Picture>> {
  if (!drawn.has(demo)) drawn.set(demo, draw(demo))
  return drawn.get(demo) as Promise<Map<string, Picture>>
}

export async function openingText(demo: string): Promise<string> {
  const exported = await SCENARIOS[`../${demo}/scenario.ts`]()
  return demoText(demo, Object.values(exported).find(({ version }) => version) as Scenario)
}
