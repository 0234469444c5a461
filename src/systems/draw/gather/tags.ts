// How a sprite knows the casters that must not shade it.
import type { Handle } from '../../../ecs/entities'
import type { Place, Stage } from '../../../state/stage'

/** A handle made small enough for a half float. Never 0. */
export function tagOf(handle: Handle): number {
  return 1 + (handle % 2039)
}

/** The entity of whose outline a place is a part: itself, or the nearest that carries it. */
export function outlineOf({ outlines }: Stage, place: Place): Place | undefined {
  if (outlines.isEmpty) return undefined
  let at: Place | undefined = place
  while (at && !outlines.byHandle.has(at.handle)) at = at.parent
  return at
}
