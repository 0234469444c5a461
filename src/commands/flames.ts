import type { Handle } from '../ecs/entities'
import { fail, joinPath, quote } from '../errors'
import { length3 } from '../math/scalar'
import { type Roster, mergedNumber } from './roster'
import type { EntityPatch } from './types'

/** Three digits, as in 0.707, are near enough. */
const SLACK = 0.005

export function checkFrame(roster: Roster, handle: Handle, { flame: patch }: EntityPatch, at: string): void {
  if (!patch) return
  const path = joinPath(at, 'flame')
  const [normal, tangent] = ['normal', 'tangent'].map((axis) => {
    const vector = ['X', 'Y', 'Z'].map((part) => mergedNumber(roster, handle, 'flame', patch, axis + part))
    const length = length3(vector[0], vector[1], vector[2])
    if (Math.abs(length - 1) <= SLACK) return vector
    const message = `the ${axis} ${quote(vector)} has a length of ${length.toFixed(3)}. Give all three parts, of length 1.`
    return fail('conflict', joinPath(path, `${axis}X`), message)
  })
  if (Math.abs(normal[0] * tangent[0] + normal[1] * tangent[1] + normal[2] * tangent[2]) <= SLACK) return
  const message = `the tangent ${quote(tangent)} is not at a right angle to the normal ${quote(normal)}. Give both.`
  fail('conflict', joinPath(path, 'tangentX'), message)
}
