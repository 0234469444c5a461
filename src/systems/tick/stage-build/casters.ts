import { signedArea } from '../../../math/polygon'
import { length2 } from '../../../math/scalar'
import type { StageBlock, StageCapsule } from '../../../state/parts'
import type { State } from '../../../state/state'

const BOX: [number, number][] = [
  [-0.5, 0],
  [0.5, 0],
  [0.5, 1],
  [-0.5, 1],
]

export function stageCapsule({ tables: { capsule }, stage }: State, staged: StageCapsule, row: number): number {
  const { place } = staged
  const height = place.scale * capsule.height[row]
  staged.radius = place.scale * capsule.radius[row]
  const axis = Math.max(0, height - 2 * staged.radius)
  const foot = (height - axis) / 2
  staged.x = place.x - place.sin * foot
  staged.y = place.y + place.cos * foot
  staged.z = place.z
  staged.axisX = -place.sin * axis
  staged.axisY = place.cos * axis
  stage.farthestCapsule = Math.min(stage.farthestCapsule, place.z - staged.radius)
  stage.nearestCapsule = Math.max(stage.nearestCapsule, place.z + staged.radius)
  staged.reachY = height + staged.radius
  return Math.abs(place.sin) * height + staged.radius
}

export function stageBlock({ tables: { block } }: State, staged: StageBlock, row: number): number {
  const { place, edges } = staged
  const outline = staged.outline.of(block.outline[row])
  const corners = outline.length > 0 ? outline : BOX
  const scaleX = place.scale * (corners === BOX ? block.width[row] : 1)
  const scaleY = place.scale * (corners === BOX ? block.height[row] : 1)
  staged.x = place.x
  staged.y = place.y
  staged.z = place.z
  staged.halfLength = (place.scale * block.length[row]) / 2
  staged.radius = 0
  edges.length = 4 * corners.length
  for (let i = 0; i < corners.length; i++) {
    const x = corners[i][0] * scaleX
    const y = corners[i][1] * scaleY
    edges[4 * i] = x * place.cos - y * place.sin
    edges[4 * i + 1] = x * place.sin + y * place.cos
    staged.radius = Math.max(staged.radius, length2(x, y))
  }
  const outward = corners === BOX ? 1 : Math.sign(signedArea(corners))
  for (let i = 0; i < edges.length; i += 4) {
    const alongX = edges[(i + 4) % edges.length] - edges[i]
    const alongY = edges[(i + 5) % edges.length] - edges[i + 1]
    edges[i + 2] = (outward * alongY) / length2(alongX, alongY)
    edges[i + 3] = (-outward * alongX) / length2(alongX, alongY)
  }
  return staged.radius
}
