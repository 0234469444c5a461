// What was taken and what was passed over. Like things are counted on one line.

const HEADINGS = ['Solid', 'Water', 'Overhead', 'Things', 'Passed over'] as const

export class Notes {
  private readonly lines = new Map<string, { rank: number; count: number; unit?: string }>()

  add(heading: (typeof HEADINGS)[number], text: string, unit?: string, count = 1): void {
    const key = `${heading}: ${text}`
    const line = this.lines.get(key) ?? { rank: HEADINGS.indexOf(heading), count: 0, unit }
    line.count += count
    this.lines.set(key, line)
  }

  list(): string[] {
    return [...this.lines]
      .sort(([, a], [, b]) => a.rank - b.rank)
      .map(([text, { count, unit }]) => (unit ? `${text} (${count} ${unit}${count === 1 ? '' : 's'}).` : `${text}.`))
  }
}
