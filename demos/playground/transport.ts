// Play, pause, step and scrub.
import { type Player, type World, toScenario } from 'wetlight'
import { find } from '../shell/dom'

const SHORTEST_SECONDS = 20
const LONGEST_SECONDS = 600

/** A far seek is spread over frames, so that the page stays alive. */
const SEEK_MS_PER_FRAME = 30

/** Where the timeline has said all that it has to say. */
function lastTickOf(world: World): number {
  let seconds = SHORTEST_SECONDS
  for (const { at, every = 0, times = 1, ...command } of toScenario(world).timeline ?? []) {
    seconds = Math.max(seconds, at + every * (times - 1) + (('over' in command && command.over) || 0))
  }
  return world.tick + Math.round(Math.min(seconds, LONGEST_SECONDS) * world.tickRate)
}

export class Transport {
  endTick = 0
  private player: Player | undefined
  private isPlaying = true
  /** The tick that a seek under way is heading for. */
  private wanted: number | undefined
  private readonly scrub = find<HTMLInputElement>('#scrub')

  constructor(private readonly world: World) {
    find('#play').onclick = (): void => this.setPlaying(!this.isPlaying)
    find('#back').onclick = (): void => this.pauseAt(this.tick - 1)
    find('#step').onclick = (): void => this.pauseAt(this.tick + 1)
    this.scrub.oninput = (): void => this.pauseAt(this.scrub.valueAsNumber)
    this.setPlaying(!matchMedia('(prefers-reduced-motion)').matches)
  }

  get tick(): number {
    return this.wanted ?? this.world.tick
  }

  load(player: Player, tick: number): void {
    this.player = player
    this.endTick = player.endTick < Infinity ? player.endTick : lastTickOf(player.world)
    Object.assign(this.scrub, { min: player.startTick, max: this.endTick })
    this.seek(tick)
  }

  /** Returns whether the world may have changed. */
  update(seconds: number): boolean {
    const { world, wanted, isPlaying } = this
    if (wanted !== undefined) this.approach(wanted)
    else if (!isPlaying) return false
    else if (world.tick >= this.endTick) this.seek(0)
    else world.advance(seconds)
    this.scrub.valueAsNumber = this.tick
    find('#time').textContent =
      `${(world.tick / world.tickRate).toFixed(2).padStart(6)} s · tick ${String(world.tick).padEnd(4)}`
    find('#hash').textContent = world.hash()
    return true
  }

  private approach(wanted: number): void {
    const { world, player } = this
    const deadline = performance.now() + SEEK_MS_PER_FRAME
    do player?.seek(Math.min(wanted, world.tick + world.tickRate))
    while (player && world.tick < wanted && performance.now() < deadline)
    if (world.tick === wanted) this.wanted = undefined
  }

  private seek(tick: number): void {
    this.wanted = Math.max(this.player?.startTick ?? 0, Math.min(this.endTick, tick))
  }

  private pauseAt(tick: number): void {
    this.setPlaying(false)
    this.seek(tick)
  }

  private setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying
    find('#play').setAttribute('aria-label', isPlaying ? 'Pause' : 'Play')
  }
}
