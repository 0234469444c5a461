import { PROJECTIONS } from '../../../components/camera'
import type { State } from '../../../state/state'
import type { Projection } from '../../../state/view'

export function setProjection(projection: Projection, camera: State['camera']): void {
  const isOblique = PROJECTIONS[camera.projection] === 'oblique'
  projection.convergence = isOblique ? 0 : 1 / camera.distance
  projection.slope = isOblique ? camera.slope : camera.eyeHeight / camera.distance
}

export function buildView({ view: { projection }, camera, stage }: State): void {
  setProjection(projection, camera)
  projection.baseY = stage.terrain.footingAt(camera.x, camera.height)
}
