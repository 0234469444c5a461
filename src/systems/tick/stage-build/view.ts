import { PROJECTIONS } from '../../../components/camera'
import type { State } from '../../../state/state'
import type { Projection } from '../../../state/view'

export function setProjection(projection: Projection, camera: State['camera']): void {
  const kind = PROJECTIONS[camera.projection]
  projection.convergence = kind === 'perspective' ? 1 / camera.distance : 0
  projection.isTop = kind === 'top'
  projection.baseZ = projection.isTop ? camera.z : 0
  if (kind === 'perspective') projection.slope = camera.eyeHeight / camera.distance
  else projection.slope = kind === 'oblique' ? camera.slope : Number(projection.isTop)
}

export function buildView({ view: { projection }, camera, stage }: State): void {
  setProjection(projection, camera)
  projection.baseY = stage.terrain.footingAt(camera.x, camera.height)
}
