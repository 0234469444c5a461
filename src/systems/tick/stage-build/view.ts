import { PROJECTIONS } from '../../../components/camera'
import { clamp } from '../../../math/scalar'
import type { State } from '../../../state/state'
import { type Projection, SHELTER_LANES } from '../../../state/view'

export function setProjection(projection: Projection, camera: State['camera']): void {
  const isOblique = PROJECTIONS[camera.projection] === 'oblique'
  projection.convergence = isOblique ? 0 : 1 / camera.distance
  projection.slope = isOblique ? camera.slope : camera.eyeHeight / camera.distance
}

export function buildView(state: State): void {
  setProjection(state.view.projection, state.camera)
}

/** The lane of the rain box that an offset from the camera lies in. */
export function laneAt(offsetX: number, halfWidth: number): number {
  return clamp(Math.floor(((offsetX + halfWidth) / (2 * halfWidth)) * SHELTER_LANES), 0, SHELTER_LANES - 1)
}

/** Lists the shelters in the rain box, so that a drop only asks those in its own lane. */
export function findShelters({ view, stage, camera, rainBox }: State): void {
  const { shelters, shelterLanes } = view
  stage.shelters.find(camera.x - rainBox.halfWidth, camera.x + rainBox.halfWidth, shelters)
  for (let lane = 0; lane < SHELTER_LANES; lane++) shelterLanes[lane].clear()
  view.sheltersTop = 0
  view.sheltersBottom = rainBox.top
  for (let i = 0; i < shelters.count; i++) {
    const shelter = shelters.items[i]
    const last = laneAt(shelter.maxX - camera.x, rainBox.halfWidth)
    for (let lane = laneAt(shelter.minX - camera.x, rainBox.halfWidth); lane <= last; lane++) {
      shelterLanes[lane].push(shelter)
    }
    view.sheltersTop = Math.max(view.sheltersTop, shelter.top)
    view.sheltersBottom = Math.min(view.sheltersBottom, shelter.bottom)
  }
}
