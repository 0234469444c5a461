import { PROJECTIONS } from '../../../components/camera'
import type { State } from '../../../state/state'
import type { Projection } from '../../../state/view'

export function setProjection(projection: Projection, camera: State['camera']): void {
  const kind = PROJECTIONS[camera.projection]
  projection.convergence = kind === 'perspective' ? 1 / camera.distance : 0
  projection.slope = kind === 'perspective' ? camera.eyeHeight / camera.distance : kind === 'oblique' ? camera.slope : 0
}

export function buildView({ view: { projection }, camera, stage }: State): void {
  setProjection(projection, camera)
  projection.baseY = stage.terrain.footingAt(camera.x, camera.height)
}
