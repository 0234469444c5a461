// An actor is a wettable sprite, which draws its own part of the game's picture again.

import { Sprite } from '../../components/sprite'
import { checkKeys, checkValue, checked } from '../../ecs/check'
import { rowOf } from '../../ecs/entities'
import { encode } from '../../ecs/values'
import { linearFromPacked } from '../../physics/color'
import { filmShare } from '../../physics/substances'
import { substanceOr } from '../../queries/ground'
import { refresh } from '../../systems/tick/schedule'
import { stateOf } from '../../world/surface'
import type { Core } from '../core'
import type { Capture } from '../host'
import type { Actor, ActorOptions } from '../types'
import { type Follower, boxOf, checkBounded, isDestroyed } from './follower'
import { ACTORS_IMAGE, GAME_IMAGE } from './images'

/** Of its body, as a share of its bounds' shorter side. */
const RADIUS = 0.3
const ROUNDNESS = 0.8
/** In game time, whatever the pace: it is soaked after some seconds of rain, and dry within a minute of reaching cover. */
const RATES = { wetRate: 350, dryRate: 3000 }
/** A slower one would need rates beyond their range. */
const SLOWEST_PACE = 3
/** From above it is drawn over whatever is this much nearer, in metres, since the game has sorted it already. */
const TOP_BIAS = 0.6
/** While hidden it waits this far along x, as all that follows does. */
const AWAY_METERS = 1e6

export class HostActor<Source, Followed> implements Actor, Follower {
  readonly entity: number
  private readonly capture: Capture | undefined
  private readonly placed = { x: NaN, y: NaN, width: 0, height: 0 }
  private radius = 0
  private pace = 0

  constructor(
    private readonly core: Core<Source, Followed>,
    private readonly object: Followed,
    options: ActorOptions<Source>,
  ) {
    const { host, world, hosting, level } = core
    const { color } = Sprite.fields
    const {
      name,
      source,
      ambient = '#000',
      shadow = 'outline',
    } = checked((faults) =>
      checkKeys(options, ['name', 'ambient', 'shadow', 'source'], 'actor', faults),
    ) as typeof options
    const least = encode(
      color,
      checked((faults) => checkValue(color, ambient, 'actor.ambient', faults)),
    ) as number
    checkBounded(core, object, 'actor')
    if (source !== undefined) host.checkSource(source, 'actor.source')
    this.entity = world.spawn({
      name,
      sprite: { roundness: ROUNDNESS, shadow },
      capsule: {},
      wettable: { preset: 'character', stopsRain: true },
    })
    hosting.actors.set(this.entity, linearFromPacked(least, [0, 0, 0]))
    if (source !== undefined) this.capture = host.capture(source, 'layer')
    else level?.parts?.actors.add(object)
    const sprite = this.capture
      ? { image: this.image }
      : level?.parts
        ? { image: ACTORS_IMAGE, emissiveImage: GAME_IMAGE }
        : { opacity: 0 }
    world.set(this.entity, { sprite })
    if (this.capture) core.renderer.setImage(this.image, this.capture.image, { live: true })
    this.update()
  }

  get wetness(): number {
    const state = stateOf(this.core.world)
    const { wettable } = state.tables
    refresh(state)
    const row = rowOf(wettable, this.entity)
    if (row < 0) return 0
    const substance = substanceOr(state, this.entity, wettable.substance[row])
    const soaked = wettable.soakedMm[row] / (substance.holdsMm * substance.porosity || Infinity)
    return Math.min(1, Math.max(soaked, filmShare(substance, wettable.waterMm[row])))
  }

  update(): void {
    const { core, object, placed, entity } = this
    if (isDestroyed(core, object) || !core.world.has(entity)) return this.remove()
    this.keepPace()
    const box = core.host.isShown(object) ? boxOf(core, object) : undefined
    if (box && Math.abs(box.width - placed.width) + Math.abs(box.height - placed.height) > 1e-6)
      this.resize(box.width, box.height)
    const x = box ? box.x + box.width / 2 : AWAY_METERS
    const y = box?.y ?? 0
    if (x === placed.x && y === placed.y) return
    placed.x = x
    placed.y = y
    if (core.space.isTop) core.world.move(entity, x, 0, -y)
    // From the side, its body stands just behind the picture, which it would otherwise shade all round.
    else core.world.move(entity, x, y, -this.radius)
  }

  finishFrame(): void {
    this.capture?.take(undefined)
  }

  remove(): void {
    const { world, hosting, level, renderer } = this.core
    if (!level?.followers.delete(this)) return
    level.parts?.actors.delete(this.object)
    hosting.actors.delete(this.entity)
    this.capture?.release?.()
    renderer.setImage(this.image, null)
    if (world.has(this.entity)) world.despawn(this.entity)
  }

  private get image(): string {
    return `actor ${this.entity}`
  }

  private keepPace(): void {
    const { world } = this.core
    const pace = Math.max(world.pace, SLOWEST_PACE)
    if (pace === this.pace) return
    this.pace = pace
    world.set(this.entity, { wettable: { wetRate: RATES.wetRate / pace, dryRate: RATES.dryRate / pace } })
  }

  private resize(width: number, height: number): void {
    const radius = (this.radius = Math.max(RADIUS * Math.min(width, height), 0.001))
    Object.assign(this.placed, { width, height, x: NaN })
    this.core.world.set(this.entity, {
      sprite: { width, height, depthBias: this.core.space.isTop ? TOP_BIAS : radius + 0.005 },
      capsule: { height, radius },
      // Its drips fall half this before it. From the side that clears the picture, and from above it would be below the feet.
      wettable: { thickness: this.core.space.isTop ? 0.2 * radius : 4 * radius },
    })
  }
}
