import type { Handle } from '../../ecs/entities'
import type { Rgb } from '../../physics/color'
import { type BlendVariant, LayerBlends } from './compose/layer-blends'
import type { Scene } from './scene'

/** What a top map shows of the game, drawn by itself. It gives the map's walls their outlines and their mirror images. */
export class MapArt {
  /** The part of the level that the image covers, in metres, as if it lay on the ground. */
  x = 0
  z = 0
  width = 0
  length = 0
  /** The first goes up whenever its shadows must be worked out again, and the second with any new frame of it too. */
  revision = 0
  paintings = 0

  /** If it `isOneThing`, it stands on its own lower edge, and its map is only its footprint. */
  constructor(
    readonly image: string,
    readonly isOneThing: boolean,
  ) {}
}

/** What an adapter tells the renderer beside the world. It is read again in every draw. */
export class Hosting {
  /** `lendContext` takes the context from the host for some work between its frames. */
  constructor(readonly lendContext: (work: () => void) => void) {}

  /** The image that is the game's background. Without one, that is whatever the output holds before a draw. */
  backgroundImage = ''
  /** The output holds one colour before a draw, so a pixel of it does for a copy. */
  isBackgroundPlain = false
  /** The layers and maps that their host would not draw now. */
  readonly hidden = new Set<Handle>()
  /** For a layer, the handle by which it is sorted among sprites at its depth, in place of its own. */
  readonly sortedAs = new Map<Handle, Handle>()
  /** The sprites that draw a part of the game's picture again as an actor, each with the least light that it gets. */
  readonly actors = new Map<Handle, Rgb>()
  /** From above: the layers that show the whole game. They take their shape from its maps, and do not stand upright. */
  readonly pictures = new Set<Handle>()
  readonly mapArts = new Map<Handle, MapArt>()
  /** From above: what stands on the ground and is neither a map nor an actor, if any is in view. */
  loose: MapArt | undefined = undefined
  /** The renderer's answer: the last draw had no water or snow to keep off that. */
  wasDry = false
  /** For a caster, the layer that it stands for and so does not shade. */
  readonly casterOwners = new Map<Handle, Handle>()

  /** Only a host's layers have blend modes, so a renderer without a host neither loads nor compiles these. */
  createBlends(scene: Scene, variant: BlendVariant): LayerBlends {
    return new LayerBlends(scene, variant)
  }
}
