// The outline of each kind of component, in metres from its entity.
import { LIGHT_SHAPES } from '../components/light'
import { SHELTER_SHAPES } from '../components/shelter'
import { WATER_SHAPES } from '../components/water'
import type { Points } from '../math/polygon'
import { RADIANS_PER_DEGREE, TAU } from '../math/scalar'
import type { Tables } from '../state/state'

export type Line = (readonly [x: number, y: number, z?: number])[]

const ARC_STEPS = 24

/** Of the two lines that show where a cone points, in metres. */
const CONE_LENGTH = 1.5

const pointsIn = (text: string): Points => JSON.parse(text || '[]')
const closed = (line: Readonly<Line>): Line => [...line, line[0]]

function arc(radiusX: number, radiusY: number, turns = 1): [number, number][] {
  return Array.from({ length: ARC_STEPS + 1 }, (_, i) => {
    const angle = (TAU * turns * i) / ARC_STEPS
    return [radiusX * Math.cos(angle), radiusY * Math.sin(angle)]
  })
}

function box(width: number, bottom: number, top: number): Line {
  const half = width / 2
  return closed([
    [-half, bottom],
    [half, bottom],
    [half, top],
    [-half, top],
  ])
}

const laidFlat = (line: Readonly<Line>): Line => line.map(([x, z]) => [x, 0, z])

function shelter({ shelter }: Tables, row: number): Line[] {
  const [width, length, height] = [shelter.width[row], shelter.length[row], shelter.height[row]]
  const shape = SHELTER_SHAPES[shelter.shape[row]]
  const sloped = (line: Line): Line =>
    line.map(([x, y, z = 0]) => [x, y + shelter.slopeX[row] * x + shelter.slopeZ[row] * z, z])
  if (shape === 'indoor') return [box(width, 0, height), laidFlat(box(width, -length / 2, length / 2))]
  if (shape === 'dome') return [arc(width / 2, height, 0.5), laidFlat(arc(width / 2, length / 2))].map(sloped)
  const ridge = pointsIn(shelter.line[row])
  if (ridge.length === 0) return [sloped(laidFlat(box(width, -length / 2, length / 2)))]
  const edge = (z: number): Line => ridge.map(([x, y]) => [x, y, z])
  return [sloped(closed([...edge(-length / 2), ...edge(length / 2).reverse()]))]
}

function cone({ light }: Tables, row: number): Line {
  const isAimed = light.aimX[row] !== 0 || light.aimY[row] !== 0
  const aim = isAimed ? Math.atan2(light.aimY[row], light.aimX[row]) : -TAU / 4
  const half = (light.coneDeg[row] / 2) * RADIANS_PER_DEGREE
  const tip = (angle: number): [number, number] => [CONE_LENGTH * Math.cos(angle), CONE_LENGTH * Math.sin(angle)]
  return [tip(aim - half), [0, 0], tip(aim + half)]
}

function light(tables: Tables, row: number): Line[] {
  const { shape, width, height } = tables.light
  const kind = LIGHT_SHAPES[shape[row]]
  if (kind === 'area') return [box(width[row], -height[row] / 2, height[row] / 2)]
  if (kind === 'line') return [box(width[row], 0, 0)]
  return kind === 'cone' ? [cone(tables, row)] : []
}

function block({ block }: Tables, row: number): Line[] {
  const outline = pointsIn(block.outline[row])
  return [outline.length > 0 ? closed(outline) : box(block.width[row], 0, block.height[row])]
}

function capsule({ capsule }: Tables, row: number): Line[] {
  const radius = capsule.radius[row]
  const cap = arc(radius, radius, 0.5)
  const top: Line = cap.map(([x, y]) => [x, Math.max(radius, capsule.height[row] - radius) + y])
  const bottom: Line = cap.map(([x, y]) => [-x, radius - y])
  return [closed([...top, ...bottom])]
}

function water({ water }: Tables, row: number): Line[] {
  const [width, length, outline] = [water.width[row], water.length[row], pointsIn(water.outline[row])]
  const isRound = WATER_SHAPES[water.shape[row]] === 'ellipse'
  if (outline.length > 0) return [laidFlat(closed(outline))]
  return [laidFlat(isRound ? arc(width / 2, length / 2) : box(width, -length / 2, length / 2))]
}

function sprite({ sprite }: Tables, row: number): Line[] {
  return [box(sprite.width[row], 0, sprite.height[row])]
}

export const FIGURES = { sprite, water, block, capsule, shelter, light }
