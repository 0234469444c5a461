// Draws a world from above. The art stays one flat picture, and the maps give each of its pixels a height and a facing:
// its relief. So it becomes surfaces like any other, for the one light buffer, mirror and rain.

import { vec2 } from 'gl-matrix'
import type { Pass, Surface } from '../../../../gpu/pass'
import { Target } from '../../../../gpu/target'
import { length2 } from '../../../../math/scalar'
import { type TilePlan, pondIce } from '../../../../queries/tiles/plan'
import facesShader from '../../../../shaders/top-faces.glsl'
import shadeShader from '../../../../shaders/top-shade.glsl'
import streaksShader from '../../../../shaders/top-streaks.glsl'
import surfacesShader from '../../../../shaders/top-surfaces.glsl'
import weatherShader from '../../../../shaders/top-weather.glsl'
import type { TileState } from '../../../../state/features'
import type { Gathered } from '../../gather/gathered'
import { FACE } from '../../layouts/top'
import { PlanArea } from './area'
import { TopArt } from './art'
import { Faces } from './faces'
import { createLampRows } from './lamp-rows'
import { NearMaps } from './maps'
import { createMarks } from './marks'
import { PlanPictures } from './plan'
import { DrawnMaps } from './sheets'

export class TopView {
  private readonly area = new PlanArea()
  private readonly maps: NearMaps
  private readonly drawn: DrawnMaps
  private readonly faces: Faces
  private readonly plan: PlanPictures
  private readonly art: TopArt
  private readonly drawMarks: () => void
  private readonly drawLampRows: (revision: number) => void
  private readonly relief: Target
  private readonly weather: Target
  private readonly ponds: Float32Array
  private readonly lightShift: Float32Array
  private readonly passes: Record<'relief' | 'mirror' | 'surfaces' | 'indoors' | 'weather' | 'streaks' | 'shade', Pass>

  constructor(private readonly scene: Gathered<TileState>) {
    const { device, style } = scene
    const showsBackground = !style.hasSky && !style.isTransparent
    const depth = device.regl.renderbuffer({ width: 1, height: 1, format: 'depth' })
    this.maps = new NearMaps(scene)
    this.drawn = new DrawnMaps(scene)
    this.faces = new Faces(scene)
    this.plan = new PlanPictures(scene, this.area, this.maps)
    this.art = new TopArt(scene, this.maps, this.drawn)
    this.drawMarks = createMarks(scene)
    this.drawLampRows = createLampRows(scene)
    this.relief = new Target(device, ['u_relief', 'u_reliefWet'], depth)
    this.weather = new Target(device, ['u_artLight', 'u_overArt'])
    this.ponds = device.vector('u_ponds', 2)
    this.lightShift = device.vector('u_lightShift', 2)
    this.passes = {
      relief: device.pass(facesShader, { depth: 'write' }),
      mirror: device.pass(facesShader, { variant: 'MIRROR', depth: 'write' }),
      surfaces: device.pass(surfacesShader, { depth: 'write' }),
      indoors: device.pass(surfacesShader, { variant: 'INDOORS', blend: 'none', depth: 'overwrite' }),
      weather: device.pass(weatherShader),
      streaks: device.pass(streaksShader, { blend: 'add' }),
      shade: device.pass(shadeShader, {
        variant: style.isPainted ? `SRGB${showsBackground ? ' BACKGROUND' : ''}` : undefined,
      }),
    }
  }

  gather(): void {
    const { state, sight, views, style } = this.scene
    if (this.area.fit(sight)) this.plan.forget()
    this.drawn.update()
    this.maps.update(this.area, this.drawn)
    this.faces.update(state.stage.plan as TilePlan, this.area, this.maps)
    if (style.hosting) style.hosting.wasDry = this.faces.areAllDry
    vec2.set(this.ponds, pondIce(state), length2(state.air.windX, state.air.windZ))
    if (!this.faces.mirrors) return
    views.items[0].include(-sight.halfWidth, sight.bottom)
    views.items[0].include(sight.halfWidth, sight.top)
  }

  drawRelief(): void {
    const { state, sight } = this.scene
    const { relief, faces, maps, passes } = this
    this.plan.draw(state.stage.plan as TilePlan)
    this.art.draw()
    this.drawMarks()
    relief.resize(sight.width, sight.height)
    relief.clearDepth()
    maps.draw(passes.relief, relief, 'faces')
    passes.relief(relief, faces.patchQuads, faces.records.size / FACE.texels - faces.patchQuads)
    passes.relief(relief, faces.groundQuads)
    this.art.keepLooseDry(relief)
  }

  drawLight(): void {
    const { sight, lights } = this.scene
    const left = ((sight.x - sight.halfWidth) * sight.width) / (2 * sight.halfWidth)
    const bottom = ((sight.bottom + sight.baseY) * sight.height) / (2 * sight.halfHeight)
    this.lightShift[0] = left - lights.step * Math.round(left / lights.step)
    this.lightShift[1] = bottom - lights.step * Math.round(bottom / lights.step)
    this.drawLampRows(this.plan.drawings)
  }

  drawSurfaces(surfaces: Surface): void {
    this.passes.surfaces(surfaces)
  }

  drawMirrored(mirror: Surface): void {
    this.maps.draw(this.passes.mirror, mirror, 'faces')
  }

  /** The weather is worked out on the picture's pixels, and laid on the art's, which may be finer. */
  drawArt(target: Surface): void {
    const { sight, lights } = this.scene
    this.weather.resize(sight.width, sight.height)
    this.passes.weather(this.weather)
    if (this.faces.mirrors) this.passes.streaks(this.weather, lights.count)
    this.passes.shade(target)
  }

  /** Rain over a roof that is not drawn would seem to fall in the room. */
  hideRainIndoors(): void {
    const { state, rain, surfaces } = this.scene
    if (this.plan.hasUnseenRoofs && rain.mmPerHour + state.pools.drop.count > 0) this.passes.indoors(surfaces)
  }
}
