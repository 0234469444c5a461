import type { Container, Matrix, RenderOptions, Texture, WebGLRenderer } from 'pixi.js'
import type { HostTexture } from '../../gpu/images'
import type { Capture } from '../host'
import { staticResolution, wholeArea } from '../static-area'
import type { Area } from '../types'

export interface Stage {
  renderer: WebGLRenderer
  /** The container whose coordinates are the level's. */
  camera: Container
  empty: Container
  captures: Set<ContainerCapture>
  isEnabled: boolean
}

function isShown(container: Container | null): boolean {
  return !container || (container.visible && container.renderable && isShown(container.parent))
}

/** Has PixiJS draw a container into a texture, not onto the screen. It stays in the tree, where events reach it. */
export class ContainerCapture implements Capture {
  readonly image: HostTexture = { texture: {}, width: 0, height: 0 }
  private readonly texture: Texture
  private readonly transform: Matrix
  private readonly spare: Matrix
  private readonly drawing: RenderOptions

  constructor(
    private readonly stage: Stage,
    private readonly container: Container,
    private readonly mapOf: Container | undefined,
  ) {
    // Classes are reached through the app's own objects, so this works with any copy of PixiJS and loads on a server.
    const { renderer } = stage
    const frame = Object.assign(renderer.screen.clone(), { width: 1, height: 1 })
    this.texture = renderer.generateTexture({ target: container, frame, antialias: renderer.view.antialias })
    this.transform = container.localTransform.clone()
    this.spare = container.localTransform.clone()
    const { source } = this.texture
    this.drawing = { container, target: source, transform: this.transform, clear: true, clearColor: [0, 0, 0, 0] }
    stage.captures.add(this)
    this.hide()
  }

  /** A map is never for the screen, even while wetlight is off. */
  hide(): void {
    this.showOnStage(!this.stage.isEnabled && !this.mapOf)
  }

  take(area: Area | undefined): void {
    const { renderer } = this.stage
    const { source } = this.texture
    const { width, height } = area ?? renderer.screen
    const resolution = area ? staticResolution(renderer.gl, area, renderer.resolution) : renderer.resolution
    source.resize(width, height, resolution)
    if (area)
      this.toLevel()
        .translate(-area.x, -area.y)
        .scale(source.width / width, source.height / height)
    else this.toScreen()
    // renderer.clear would not bind the target, so a hidden container is cleared by drawing an empty one.
    this.drawing.container = isShown(this.container) && isShown(this.mapOf ?? null) ? this.container : this.stage.empty
    renderer.render(this.drawing)
    this.image.texture = renderer.texture.getGlSource(source).texture
    this.image.width = source.pixelWidth
    this.image.height = source.pixelHeight
  }

  bounds(): Area {
    const bounds = this.container.getLocalBounds().clone()
    bounds.applyMatrix(this.toLevel())
    return wholeArea(bounds.minX, bounds.minY, bounds.maxX, bounds.maxY)
  }

  isGone(): boolean {
    return this.container.destroyed
  }

  release(): void {
    this.stage.captures.delete(this)
    this.texture.destroy(true)
    this.showOnStage(true)
  }

  /** A map that is not on the stage lies over the container that it belongs to. */
  private toScreen(): Matrix {
    const { container, mapOf } = this
    return (container.parent ? container : (mapOf ?? container)).getGlobalTransform(this.transform, false)
  }

  private toLevel(): Matrix {
    return this.toScreen().prepend(this.stage.camera.getGlobalTransform(this.spare, false).invert())
  }

  /** As PixiJS does for masks. */
  private showOnStage(isOnStage: boolean): void {
    const { container } = this
    container.includeInBuild = isOnStage
    if (container.parentRenderGroup) container.parentRenderGroup.structureDidChange = true
  }
}
