// The scenes of the gallery, which `?demo=` opens. Their art is drawn by code, so it has no files to name.
/// <reference types="vite/client" />
import type { Scenario } from 'wetlight'
import type { Renderer } from 'wetlight/render'
import { scenarioText } from '../shell/hand-over'

const ARTS = import.meta.glob<(renderer: Renderer) => void>('../*/art.ts', { import: 'setImages' })
const SCENARIOS = import.meta.glob<Record<string, Partial<Scenario>>>('../*/scenario.ts')

export function isDemo(name: string | null): name is string {
  return `../${name}/art.ts` in ARTS
}

export async function setDemoImages(name: string, renderer: Renderer): Promise<void> {
  const setImages = await ARTS[`../${name}/art.ts`]()
  setImages(renderer)
}

/** As the demo begins. */
export async function demoText(name: string): Promise<string> {
  const exported = await SCENARIOS[`../${name}/scenario.ts`]()
  return scenarioText(Object.values(exported).find(({ version }) => version) as Scenario)
}
