// The world that is playing, its time and its picture.
import { type Player, type World, createPlayer, createWorld, toScenario } from 'wetlight'
import { type Renderer, createRenderer } from 'wetlight/render'
import type { History } from '../../src/inspect/history'
import { Transport } from '../../src/inspect/transport'
import { find } from '../shell/dom'
import { fitCanvas } from '../shell/frames'
import type { Drawing } from '../shell/hand-over'
import { Camera } from './picture/camera'
import { type Found, givePictures } from './pictures'

/** A replay's file, or a world at its start. */
export type Source = Uint8Array<ArrayBuffer> | World

const SHORTEST_SECONDS = 20
const LONGEST_SECONDS = 600

/** What the last entry sets going needs time to show. */
const AFTERMATH_SECONDS = 5

function secondsOf(world: World): number {
  let last = 0
  for (const { at, every = 0, times = 1, ...command } of toScenario(world).timeline ?? [])
    last = Math.max(last, at + every * (times - 1) + (('over' in command && command.over) || 0))
  return Math.min(LONGEST_SECONDS, Math.max(SHORTEST_SECONDS, Math.ceil(last) + AFTERMATH_SECONDS))
}

export class Scene implements History {
  /** Whatever is loaded is put into this one world, so the renderer can stay. */
  readonly world = createWorld()
  readonly canvas = find<HTMLCanvasElement>('#picture')
  readonly camera = new Camera(this.world, this.canvas)
  source: Source = createWorld()
  /** The length of the bar, in place of what the timeline needs. */
  seconds: number | undefined
  /** While the pointer holds something, time stands still. */
  isHeld = false
  isStale = true
  /** Nothing is drawn until they are found, or a new scene would flash up without its art. */
  awaitsPictures = true
  lastTick = 0
  private player: Player = createPlayer(this.source, { into: this.world })
  private ownSeconds = SHORTEST_SECONDS
  readonly transport = new Transport(this, this.world, { endTick: () => this.endTick })
  private renderer: Renderer | undefined
  private drawing: string | undefined
  private pictures: Found['pictures'] = new Map()

  constructor() {
    this.canvas.addEventListener('webglcontextrestored', () => (this.isStale = true))
  }

  get tick(): number {
    return this.world.tick
  }

  get firstTick(): number {
    return this.player.startTick
  }

  get endTick(): number {
    if (this.player.endTick < Infinity) return this.player.endTick
    return this.firstTick + Math.round((this.seconds ?? this.ownSeconds) * this.world.tickRate)
  }

  seek(tick: number): void {
    this.player.seek(Math.min(tick, this.player.endTick))
    this.resume()
  }

  /** A scenario's future never changes, so there is none to forget. */
  resume(): void {
    this.lastTick = Math.max(this.lastTick, this.tick)
  }

  load(source: Source, tick = this.transport.tick): void {
    this.player = createPlayer(source, { into: this.world })
    this.source = source
    this.lastTick = this.tick
    this.ownSeconds = secondsOf(this.world)
    this.transport.seek(tick)
  }

  /** A look is chosen when a renderer is made, so a new one takes a new renderer. */
  setDrawing(drawing: Drawing): void {
    if (JSON.stringify(drawing) === this.drawing) return
    this.drawing = JSON.stringify(drawing)
    this.renderer?.dispose()
    this.renderer = undefined
    this.renderer = createRenderer(this.world, { ...drawing, canvas: this.canvas, sky: true })
    givePictures(this.renderer, new Map(), this.pictures)
    this.isStale = true
  }

  setPictures(pictures: Found['pictures']): void {
    if (this.renderer) givePictures(this.renderer, this.pictures, pictures)
    this.pictures = pictures
    this.awaitsPictures = false
    this.isStale = true
  }

  replay(): BlobPart {
    if (this.source instanceof Uint8Array) return this.source
    const { world: copy } = createPlayer(this.source)
    const recording = copy.record()
    copy.step(this.endTick - copy.tick)
    return JSON.stringify(recording.stop())
  }

  /** Plays on and draws. Returns whether the picture has changed. */
  frame(seconds: number): boolean {
    const { transport, renderer } = this
    this.isStale ||= transport.isSeeking
    if ((transport.isSeeking || !this.isHeld) && transport.update()) {
      this.world.advance(seconds)
      this.isStale = true
    }
    // The frames on the way to a far tick would only flicker.
    if (transport.isSeeking || this.awaitsPictures) return false
    if (renderer) this.isStale = fitCanvas(this.canvas, renderer) || renderer.stats.compiling > 0 || this.isStale
    if (!this.isStale) return false
    this.isStale = false
    this.camera.aim()
    renderer?.draw()
    return true
  }
}
