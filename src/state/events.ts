export interface LightningEvent {
  readonly tick: number
  /** In metres, from the possessed body, or else from the middle of the frame. */
  readonly distance: number
  readonly x: number
  readonly z: number
  readonly reachesGround: boolean
}

export interface ThunderEvent {
  readonly tick: number
  readonly strikeTick: number
  readonly distance: number
  readonly x: number
  readonly z: number
}

/** A capsule has gone into a side map's water, or come out. */
export interface SplashEvent {
  readonly tick: number
  readonly entity: number
  /** On the surface. */
  readonly x: number
  readonly y: number
  /** Of the capsule, in m/s. */
  readonly speed: number
}

export interface WorldEvents {
  /** Every system has run. `tick` is what `world.tick` is about to become. */
  tick: { readonly tick: number }
  lightning: LightningEvent
  thunder: ThunderEvent
  splash: SplashEvent
}

export const EVENT_TYPES = ['tick', 'lightning', 'thunder', 'splash'] as const satisfies (keyof WorldEvents)[]

/** What has happened in this tick, for its listeners. */
export type Happening = { [Type in keyof WorldEvents]: { type: Type; event: WorldEvents[Type] } }[keyof WorldEvents]
