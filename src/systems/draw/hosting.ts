import type { Handle } from '../../ecs/entities'
import type { Rgb } from '../../physics/color'

/** What an adapter tells the renderer beside the world. It is read again in every draw. */
export class Hosting {
  /** `lendContext` takes the context from the host for some work between its frames. */
  constructor(readonly lendContext: (work: () => void) => void) {}

  /** The image that is the game's background. Without one, that is whatever the output holds before a draw. */
  backgroundImage = ''
  /** The layers that their host would not draw now. */
  readonly hidden = new Set<Handle>()
  /** For a layer, the handle by which it is sorted among sprites at its depth, in place of its own. */
  readonly sortedAs = new Map<Handle, Handle>()
  /** The sprites that draw a part of the game's picture again as an actor, each with the least light that it gets. */
  readonly actors = new Map<Handle, Rgb>()
  /** For a caster, the layer that it stands for and so does not shade. */
  readonly casterOwners = new Map<Handle, Handle>()
}
