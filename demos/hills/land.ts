// The lie of the land. It uses only arithmetic, which every JavaScript engine does alike.
import type { Description } from 'wetlight'

/** The crests and hollows, as [x, y]. */
const TURNS = [
  [-42, 0.4],
  [-30, 3],
  [-20, 0.6],
  [-11, 2.1],
  [-6.4, 2.1],
  [1.6, 0],
  [12, 1.9],
  [20, 0.5],
  [31, 3.2],
  [42, 1],
]
const STEP = 0.25

export function heightAt(x: number): number {
  const next = TURNS.findIndex(([turnX]) => turnX > x)
  if (next < 1) return TURNS[next < 0 ? TURNS.length - 1 : 0][1]
  const [[fromX, fromY], [toX, toY]] = [TURNS[next - 1], TURNS[next]]
  const share = (x - fromX) / (toX - fromX)
  return fromY + (toY - fromY) * share * share * (3 - 2 * share)
}

export const PROFILE = Array.from({ length: 84 / STEP + 1 }, (_, i): [number, number] => {
  const x = TURNS[0][0] + i * STEP
  return [x, heightAt(x)]
})

/** Stands a thing on the ground. With `leans`, it is square to the slope, as a fence or a tuft is. */
export function grounded(thing: Description, leans = false): Description {
  const x = thing.position?.x ?? 0
  const slope = heightAt(x + 0.5) - heightAt(x - 0.5)
  // The first terms of the arctangent, which is enough for these slopes.
  const rotationDeg = leans ? 57.3 * (slope - (slope * slope * slope) / 3) : 0
  return { ...thing, position: { ...thing.position, y: heightAt(x), rotationDeg } }
}
