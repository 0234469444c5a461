import type { State } from '../../../state/state'
import { Rain } from '../compose/rain'
import { Outlines } from '../outlines'
import type { Scene } from '../scene'
import { Floors } from './floors'
import { Heavens } from './heavens'
import { Lights } from './lights'
import { Sprites } from './sprites'
import { MirrorViews } from './views'
import { Waters } from './waters'

/** The scene with all that the `gather` pass finds in sight. */
export interface Gathered<S extends State = State> extends Scene<S> {
  readonly views: MirrorViews
  readonly floors: Floors
  readonly waters: Waters
  readonly sprites: Sprites
  readonly outlines: Outlines
  readonly lights: Lights
  readonly heavens: Heavens
  readonly rain: Rain
}

/** Each part is given the parts that it reads. */
export function createGathered(scene: Scene): Gathered {
  const views = new MirrorViews(scene)
  const floors = new Floors({ ...scene, views })
  const waters = new Waters({ ...scene, views })
  const outlines = new Outlines(scene)
  return {
    ...scene,
    ...{ views, floors, waters, outlines },
    sprites: new Sprites({ ...scene, views, waters }),
    lights: new Lights({ ...scene, floors, waters, outlines }),
    heavens: new Heavens(scene),
    rain: new Rain({ ...scene, floors }),
  }
}
