// Where a scenario names images, and which of the files at hand a name means.
import { type JSONPath, visit } from 'jsonc-parser'
import type { Fault } from 'wetlight'
import { pathOf } from '../../src/scenario/parse'

export const fileNameOf = (path: string): string => path.replace(/.*[/\\]/, '')
export const stemOf = (path: string): string => fileNameOf(path).replace(/\.\w+$/, '')

export function isImageField(path: JSONPath): boolean {
  return path[0] !== 'images' && /^image$|Image$/.test(String(path.at(-1)))
}

/** The first use of each name. */
export function imageUses(text: string): Map<string, Pick<Fault, 'path' | 'line' | 'column'>> {
  const uses: ReturnType<typeof imageUses> = new Map()
  visit(text, {
    onLiteralValue(value, _, __, line, column, path) {
      if (typeof value !== 'string' || !value || uses.has(value.normalize()) || !isImageField(path())) return
      uses.set(value.normalize(), { path: pathOf(path()), line: line + 1, column: column + 1 })
    },
  })
  return uses
}

function sharedEnd(a: string, b: string): number {
  const [ours, theirs] = [a, b].map((path) => path.normalize().split(/[/\\]/).reverse())
  const first = ours.findIndex((part, i) => part !== theirs[i])
  return first < 0 ? ours.length : first
}

/** A dropped file may come without its folder, so the path that ends most like the wanted one is taken. */
export function bestPath(wanted: string, paths: Iterable<string>): string | undefined {
  const alike = [...paths].filter((path) => sharedEnd(wanted, path) > 0)
  return alike.sort((a, b) => sharedEnd(wanted, b) - sharedEnd(wanted, a) || a.length - b.length)[0]
}
