// What a side view or a top view adds to an attachment: the game's whole picture, its tiles, its solids and its actors.

import { isData } from '../../ecs/check'
import { fail, quote } from '../../errors'
import { checkImage } from '../../gpu/images'
import type { Scenario } from '../../scenario/types'
import type { Core } from '../core'
import type { GameParts } from '../host'
import { pick } from '../options'
import type { Actor, ActorOptions, GridOptions, Member, Point, SolidOptions, Thing, TileLayerOptions } from '../types'
import { HostActor } from './actor'
import { type Follower, usualMap } from './follower'
import { ACTORS_IMAGE, GAME_IMAGE } from './images'
import { LoosePicture } from './loose-picture'
import { spawnMap } from './map'
import { MapPicture } from './map-picture'
import { gridOfPool } from './pool'
import { Solids } from './solids'
import { TileLayer } from './tile-layer'

const PLACEMENT_KEYS = ['x', 'y', 'follow', 'name']

function asSpawn(grid: object): object {
  const tiles = Object.fromEntries(Object.entries(grid).filter(([key]) => !PLACEMENT_KEYS.includes(key)))
  return { ...pick({ ...grid }, PLACEMENT_KEYS), tiles }
}

export class LevelView<Source, Followed> {
  readonly followers = new Set<Follower>()
  readonly parts: GameParts<Followed> | undefined
  private readonly entities: number[]

  constructor(private readonly core: Core<Source, Followed>) {
    const { world, host, renderer, hosting } = core
    const { isTop } = core.space
    // The camera is local, so it takes a map to make the world a level. This one has no cells.
    this.entities = [world.spawn({ tiles: isTop ? { plane: 'top' } : {} })]
    this.parts = host.splitGame?.(core.showsBackground, isTop ? 'ground' : 'layer')
    if (!this.parts) return
    this.entities.push(world.spawn({ sprite: { image: GAME_IMAGE, layer: 'frame' } }))
    if (isTop) hosting.pictures.add(this.entities[1])
    if (isTop && host.isTileLayer) this.add(new LoosePicture(core, this.parts))
    renderer.setImage(GAME_IMAGE, this.parts.picture.image, { live: true })
    renderer.setImage(ACTORS_IMAGE, this.parts.actorPicture.image, { live: true })
  }

  follow(): void {
    for (const follower of this.followers) follower.update()
  }

  /** Has the host draw its pictures. */
  take(): void {
    const { parts } = this
    parts?.picture.take(undefined)
    if (parts && parts.actors.size > 0) parts.actorPicture.take(undefined)
    for (const follower of this.followers) follower.finishFrame?.()
  }

  tiles(source: unknown, options?: TileLayerOptions<unknown>): Thing<object> {
    const { core } = this
    const grid = core.host.gridOf?.(source)
    if (!grid && (!isData(source) || !('rows' in source || 'cells' in source)))
      fail(
        'bad-value',
        'tiles',
        `${quote(source)} is not a Phaser tile layer, or a grid such as { size, kinds, rows }.`,
      )
    if (!grid && options)
      fail('conflict', 'tiles', "options are for a host's tile layer. A grid has them among its own keys.")
    const { outline, ...given } = (grid ? {} : source) as GridOptions<Followed>
    if (outline !== undefined && !core.space.isTop) fail('bad-call', 'tiles.outline', 'this is for a top view.')
    if (outline !== undefined) checkImage(outline, 'tiles.outline')
    const layer = grid && this.add(new TileLayer(core, source as Followed, grid, options ?? {}))
    const { entity, set, remove } =
      layer?.thing ?? core.addThing('spawn', asSpawn({ ...usualMap(core.space), ...given }), true)
    const shownAs = (layer ? source : given.follow) as Followed
    if (core.space.isTop && (shownAs || outline))
      this.add(new MapPicture(core, entity, shownAs, layer ? 'layer' : 'grid', outline))
    return { entity, set: (patch) => set(asSpawn(patch)), remove: layer ? () => layer.remove() : remove }
  }

  map(map: Scenario, corner: Partial<Point> = {}): Member & { entity: number } {
    const { world } = this.core
    const entity = spawnMap(this.core, map, corner)
    this.entities.push(entity)
    return { entity, remove: () => void (world.has(entity) && world.despawn(entity)) }
  }

  pool(options: unknown): Member & { entity: number } {
    if (this.core.space.isTop)
      fail('bad-call', 'pool', 'this is for a side view. From above, give wet.tiles a kind with water.')
    const { entity, remove } = this.tiles(gridOfPool(options, this.core.space))
    return { entity, remove }
  }

  solid(object: Followed, options: SolidOptions = {}): Member {
    const solids = this.add(new Solids(this.core, object, options))
    return { remove: () => solids.remove() }
  }

  actor(object: Followed, options: ActorOptions<Source> = {}): Actor {
    const actor = this.add(new HostActor(this.core, object, options))
    return {
      entity: actor.entity,
      get wetness() {
        return actor.wetness
      },
      remove: () => actor.remove(),
    }
  }

  setApart(call: 'backdrop' | 'exclude', object: Followed): Member {
    const mend = call === 'backdrop' ? 'Give it to wet.layer with a z.' : 'Draw it after wet.draw().'
    const parts = this.parts ?? fail('bad-call', call, `this host has no objects to set apart. ${mend}`)
    const [set, other] = call === 'backdrop' ? [parts.backdrops, parts.excluded] : [parts.excluded, parts.backdrops]
    this.core.host.checkSource(object as unknown as Source, call)
    other.delete(object)
    set.add(object)
    return { remove: () => void set.delete(object) }
  }

  remove(): void {
    const { world } = this.core
    for (const follower of this.followers) follower.remove()
    for (const entity of this.entities) if (world.has(entity)) world.despawn(entity)
    this.parts?.picture.release?.()
    this.parts?.actorPicture.release?.()
  }

  add<Kind extends Follower>(follower: Kind): Kind {
    this.followers.add(follower)
    return follower
  }
}
