// Takes a demo's scene to the playground, as the text of a scenario.
import type { Scenario } from 'wetlight'
import type { RendererOptions } from 'wetlight/render'

export type Drawing = Pick<RendererOptions, 'look' | 'pixelGrid' | 'ambient'>

export interface Scene {
  scenario: Scenario
  drawing?: Drawing
}

const ART_NOTE = /"Drawn with the art of demos\/([\w-]+)\."/

const keyOf = (demo: string): string => `wetlight-scene-${demo}`

export function oneLine(value: unknown): string {
  const short = (_: string, field: unknown): unknown => (typeof field === 'number' ? Number(field.toFixed(5)) : field)
  return JSON.stringify(value, short, 1).replace(/\n */g, ' ')
}

/** A line for each entity and each entry of the timeline, so that it can be read and edited. */
export function scenarioText(scenario: Scenario): string {
  const rows = Object.entries(scenario).map(([key, value]) => {
    const text = Array.isArray(value) ? `[\n    ${value.map(oneLine).join(',\n    ')}\n  ]` : oneLine(value)
    return `  "${key}": ${text}`
  })
  return `{\n${rows.join(',\n')}\n}\n`
}

/** A demo's art is drawn by code and has no files to name, so a note says whose it is, wherever the text goes. */
export function demoText(demo: string, { version, notes = [], ...rest }: Scenario): string {
  return scenarioText({ version, notes: [`Drawn with the art of demos/${demo}.`, ...notes], ...rest })
}

export function demoNamedIn(text: string): string | undefined {
  return ART_NOTE.exec(text)?.[1]
}

export function handOver(demo: string, { scenario, drawing }: Scene): void {
  try {
    sessionStorage.setItem(keyOf(demo), JSON.stringify({ text: demoText(demo, scenario), drawing }))
  } catch {
    // Storage may be full or forbidden. The playground then opens the demo's scenario as it begins.
  }
}

export function handedOver(demo: string): { text: string; drawing?: Drawing } | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(demo)) ?? '')
  } catch {
    return undefined
  }
}
