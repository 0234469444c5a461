// Takes a demo's scene to the playground, as the text of a scenario.
import type { Scenario } from 'wetlight'

/** Where the playground keeps its text. Each demo has a draft of its own, so that none overwrites the visitor's. */
export function draftKey(demo: string | null): string {
  return demo ? `wetlight-playground-${demo}` : 'wetlight-playground'
}

function oneLine(value: unknown): string {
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

export function handOver(demo: string, scenario: Scenario): void {
  try {
    sessionStorage.setItem(draftKey(demo), scenarioText(scenario))
  } catch {
    // Storage may be full or forbidden. The playground then opens the demo's scenario as it begins.
  }
}
