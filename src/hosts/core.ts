// What all adapters share: a world and a renderer, kept in step with a host that speaks pixels.
import { requireFeature } from '../commands/lacking'
import { DRAWINGS } from '../drawings'
import { fail, quote } from '../errors'
import { warn } from '../gpu/images'
import { newRenderer } from '../renderer'
import type { HostTarget, Renderer } from '../renderer/types'
import { Hosting } from '../systems/draw/hosting'
import { stateOf } from '../world/surface'
import type { World } from '../world/types'
import type { Host, View } from './host'
import { HostLayer } from './layers'
import { type Settings } from './options'
import { checkPoint, createQueries } from './queries'
import { LevelView } from './level'
import { Space } from './space'
import { HostThing, type Kind } from './things'
import type { Attachment, Layer, LayerOptions, Thing, TileLayerOptions } from './types'

export class Core<Source, Followed> {
  readonly world: World
  readonly space: Space
  readonly things = new Set<HostThing<Source, Followed>>()
  readonly hosting = new Hosting((work) => this.withContext(work))
  /** The pixel of the level that is at the host's own origin. */
  readonly scroll = { x: 0, y: 0 }
  /** The part of the level that is in the frame. */
  readonly view: View = { x: 0, y: 0, width: 0, height: 0, isTurned: false }
  readonly isPainted: boolean
  /** The game's own background shows in place of the sky. */
  readonly showsBackground: boolean
  readonly level: LevelView<Source, Followed> | undefined
  renderer!: Renderer
  isDisposed = false
  // Both lists are replaced and never changed, since their members may leave in the middle of a frame.
  layers: readonly HostLayer<Source, Followed>[] = []
  private moving: readonly HostThing<Source, Followed>[] = []

  private hasTurned = false
  private hasHiddenLayer = false
  private layersMade = 0
  private target: HostTarget | undefined
  private readonly drawTarget = (): void => this.renderer.draw(this.target)
  /** A static layer's picture was on the GPU alone. */
  private readonly refreshLayers = (): void => {
    for (const each of [...this.layers, ...(this.level?.followers ?? [])]) each.refresh?.()
  }

  constructor(
    readonly host: Host<Source, Followed>,
    settings: Settings,
  ) {
    const { world, view, slope, drawing, artPixel, pixelsPerMeter } = settings
    const pixelGrid = artPixel && pixelsPerMeter / artPixel
    if (view !== 'street') requireFeature(stateOf(world).kit, 'tiles', 'view')
    this.world = world
    this.space = new Space(settings, host.down)
    this.isPainted = drawing.look === 'painted'
    this.showsBackground = !(drawing.sky ?? !this.isPainted)
    this.withContext(() => {
      this.renderer = newRenderer(DRAWINGS, world, { ...host.surface, ...drawing, pixelGrid }, this.hosting)
    })
    const projection = view === 'street' ? ({ projection: 'oblique', slope } as const) : { projection: view }
    world.setCamera({ ...projection, ...(this.isPainted && { aperture: 0 }) })
    this.level = view === 'street' ? undefined : new LevelView(this)
    host.surface.gl?.canvas.addEventListener('webglcontextrestored', this.refreshLayers)
    this.follow()
  }

  /** Moves the camera and the followers to where the host has them. Returns whether anything is in view. */
  follow(): boolean {
    const { moving } = this
    for (let i = 0; i < moving.length; i++) moving[i].update()
    const isInView = this.aimCamera()
    this.level?.follow()
    return isInView
  }

  aimCamera(): boolean {
    this.host.readView(this.view)
    this.view.x += this.scroll.x
    this.view.y += this.scroll.y
    if (this.view.isTurned && !this.hasTurned) {
      this.hasTurned = true
      warn("the host's camera is rotated. wetlight only scrolls and zooms, so lights and water will be out of place.")
    }
    return this.space.frame(this.world, this.view)
  }

  /** The first half of a frame, in which the host draws. Returns whether there is a frame to draw. */
  prepare(): boolean {
    this.refuseDisposed('draw')
    if (!this.follow() || this.host.surface.gl?.isContextLost()) return false
    const { layers } = this
    for (let i = 0; i < layers.length; i++) layers[i].update()
    this.level?.take()
    if (this.isPainted) this.sortAsHost()
    if (!this.hasHiddenLayer && !this.space.isTop) this.warnOfFarLayer()
    return true
  }

  /** The second half, in which we do. */
  draw(target?: HostTarget): void {
    this.target = target
    this.withContext(this.drawTarget)
  }

  nextLayerName(): string {
    return `layer ${++this.layersMade}`
  }

  /** Of layers within layers, the younger counts. */
  layerHolding(object: Followed | undefined): HostLayer<Source, Followed> | undefined {
    const { layers, host } = this
    for (let i = layers.length - 1; i >= 0 && object; i--) if (host.holds?.(layers[i].source, object)) return layers[i]
    return undefined
  }

  /** Casters that stand still find their place again when the layers round them change. */
  placeCasters(): void {
    for (const thing of this.things) if (thing.kind === 'caster') thing.place()
  }

  setMoving(thing: HostThing<Source, Followed>, isMoving: boolean): void {
    if (this.moving.includes(thing) === isMoving) return
    this.moving = isMoving ? [...this.moving, thing] : this.moving.filter((other) => other !== thing)
  }

  /** `detach` undoes what the adapter did to the host. */
  attachment(detach: () => void = () => {}): Attachment<Source, Followed> {
    const { world, space } = this
    const { stats, setImage, addPass, prepare } = this.renderer
    return {
      world,
      renderer: { stats, setImage, addPass, prepare },
      layer: (source, options = {}) => this.addLayer(source, options, false),
      ground: (source, options = {}) => this.addLayer(source, options, true),
      light: (options) => this.addThing('light', options),
      puddle: (options) => this.addThing('puddle', options),
      shelter: (options) => this.addThing('shelter', options),
      caster: (options) => this.addThing('caster', options),
      spawn: (options) => this.addThing('spawn', options),
      tiles: (grid, options?: TileLayerOptions<unknown>) => this.levelFor('tiles').tiles(grid, options),
      map: (map, corner) => this.levelFor('map').map(map, corner),
      pool: (options) => this.levelFor('pool').pool(options),
      solid: (object, options) => this.levelFor('solid').solid(object, options),
      actor: (object, options) => this.levelFor('actor').actor(object, options),
      backdrop: (object) => this.levelFor('backdrop').setApart('backdrop', object),
      exclude: (object) => this.levelFor('exclude').setApart('exclude', object),
      scroll: (x, y) => {
        checkPoint('scroll', x, y, 0)
        this.scroll.x = x
        this.scroll.y = y
      },
      ...createQueries(world, space),
      dispose: () => {
        if (this.isDisposed) return
        this.dispose()
        detach()
      },
    }
  }

  /** A platform's row is the usual cause: on a street, a higher row is not higher up but farther off. */
  private warnOfFarLayer(): void {
    const { layers } = this
    const farZ = stateOf(this.world).tables.ground.farZ[0]
    for (let i = 0; i < layers.length && !this.hasHiddenLayer; i++) {
      this.hasHiddenLayer = layers[i].standsBehind(farZ)
      if (!this.hasHiddenLayer) continue
      const mend = "For a far layer, give it a z. For the platforms of a platformer, attach with view: 'side'."
      warn(`the baseY of ${quote(layers[i].name)} puts it behind the far edge of the ground. ${mend}`)
    }
  }

  /** Layers at one depth take each other's places, so that they lie as the host would draw them. */
  private sortAsHost(): void {
    const { host, hosting } = this
    const { compareOrder } = host
    if (!compareOrder) return
    const layers = this.layers.filter((layer) => !layer.isGround)
    const sorted = [...layers].sort((a, b) => compareOrder(a.source, b.source))
    for (let i = 0; i < layers.length; i++) hosting.sortedAs.set(sorted[i].entity, layers[i].entity)
  }

  addLayer(source: Source, options: LayerOptions<Source>, isGround: boolean): Layer {
    this.refuseDisposed(isGround ? 'ground' : 'layer')
    if (isGround) this.refuseInLevel('ground', 'Give its tiles to wet.tiles.')
    const layer = new HostLayer(this, source, options, isGround)
    this.layers = [...this.layers, layer]
    this.placeCasters()
    return { entity: layer.entity, refresh: () => layer.refresh(), remove: () => layer.remove() }
  }

  /** One that `staysWhenHidden` is there even while the host hides what it follows. */
  addThing(kind: Kind, options: object, staysWhenHidden = false): Thing<object> {
    this.refuseDisposed(kind)
    if (kind === 'puddle') this.refuseInLevel(kind, 'Puddles gather on flat tiles by themselves.')
    const thing = new HostThing(this, kind, options, staysWhenHidden)
    if (kind === 'shelter') for (const layer of this.layers) layer.measure()
    return { entity: thing.entity, set: (patch) => thing.set(patch), remove: () => thing.remove() }
  }

  private levelFor(call: string): LevelView<Source, Followed> {
    this.refuseDisposed(call)
    return (
      this.level ?? fail('bad-call', call, "this is for a side view or a top view. Attach with view: 'side' or 'top'.")
    )
  }

  private refuseInLevel(call: string, mend: string): void {
    if (this.level) fail('bad-call', call, `a ${this.space.isTop ? 'top' : 'side'} view has no street. ${mend}`)
  }

  private dispose(): void {
    this.isDisposed = true
    this.host.surface.gl?.canvas.removeEventListener('webglcontextrestored', this.refreshLayers)
    for (const member of [...this.things, ...this.layers]) member.remove()
    this.level?.remove()
    this.withContext(this.renderer.dispose)
  }

  private withContext(work: () => void): void {
    if (this.host.lendContext) this.host.lendContext(work)
    else work()
  }

  private refuseDisposed(call: string): void {
    if (this.isDisposed) fail('bad-call', call, 'wetlight has been disposed. Attach it again.')
  }
}
