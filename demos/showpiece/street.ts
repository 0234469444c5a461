// The harbour street, with trees that shed their leaves and more to light it by.
import type { Description } from 'wetlight'
import { art } from '../art/placing'
import { SEASONAL_TREE, bulbStringHeight } from '../art/sizes'
import { quay } from '../day-and-night/scenario'

export const TREES = [
  { name: 'right tree', x: 9.1, z: 0.9, scale: 1.14, flipX: false },
  { name: 'left tree', x: -8.4, z: -5.4, scale: 1.7, flipX: true },
]

/** For each layer of leaves. */
export const GREENS = ['#6c9c3c', '#8cb044', '#548838']

function tree({ name, flipX, ...position }: (typeof TREES)[number]): Description[] {
  const { width, height, layers } = SEASONAL_TREE
  const sprite = art('tree', { width, height, flipX, roundness: 1 })
  const foliage = { part: 'trunk', stiffness: 2, variety: 0, rootHeight: 0 } as const
  return [
    { name, position, sprite: { ...sprite, frame: 'boughs' }, foliage, wettable: { substance: 'wood' } },
    { parent: name, capsule: { height: 2.5, radius: 0.14 } },
    ...layers.map((frame, i) => ({
      name: `${name} ${frame}`,
      parent: name,
      sprite: { ...sprite, shadow: 'none' as const, frame, color: GREENS[i], order: i + 1 },
      foliage,
    })),
  ]
}

/** A string of bulbs between the two lamps on the sea wall. */
const festoon: Description[] = [
  {
    name: 'festoon',
    position: { x: 1.4, y: 2.5, z: 0.98, scale: 1.3 },
    sprite: art('bulbString', { emissiveNits: 0 }),
  },
  ...[0.3, 0.7].map((share) => ({
    parent: 'festoon',
    position: { x: 6 * (share - 0.5), y: bulbStringHeight(share) - 0.1, z: 0.1 },
    light: { lumens: 200, kelvin: 2500, sourceRadius: 0.6, range: 6, bulb: 0, glow: 0.5, onBelowLux: 45 },
  })),
]

/** The walker is too warm to carry snow. */
function forWinter(entity: Description): Description {
  return entity.name === 'walker' ? { ...entity, wettable: { ...entity.wettable, warmthC: 18 } } : entity
}

export const street: Description[] = [
  ...quay.map(forWinter),
  ...TREES.flatMap(tree),
  ...festoon,
  { position: { x: 6, z: 4.9 }, water: { width: 3.6, length: 1.9 } },
  { position: { x: -2.4, z: 5.8 }, water: { width: 3.4, length: 1.7 } },
  { name: 'sea fog', fog: { visibility: 3000, top: 0.2, softness: 5 } },
]
