import { loadScenario } from 'wetlight'
import { TILE } from '../art/platformer-cells'
import { type Knob, listKnob, pickKnobs, weatherKnobs } from '../shell/knobs'
import { addWalker } from '../shell/level-walker'
import { runDemo } from '../shell/run'
import { setImages } from './art'
import { SHAFT, level } from './level'
import { LAVA_NITS, TORCH_LUMENS, cave, lavaKinds, rockKinds } from './scenario'

export const world = loadScenario(cave)
addWalker(world, { left: -8.5, right: 6 })
world.on('tick', () => world.set('torch', { position: { x: world.get('walker').sprite?.flipX ? -0.4 : 0.4 } }))

type Tiles = NonNullable<ReturnType<typeof world.get>['tiles']>

const tilesOf = (name: string): Tiles => world.get(name).tiles as Tiles
const firstKindOf = (name: string): { stopsLight?: boolean; emissiveNits?: number } =>
  Object.values(tilesOf(name).kinds)[0]

function toggle(name: string, label: string, isOn: () => unknown, turn: (isOn: boolean) => void): Knob {
  return listKnob({ name, label, get: () => Number(!!isOn()), set: (value) => turn(value > 0) }, ['off', 'on'])
}

function dugRows(): number {
  const { x = 0, y = 0 } = level.place(SHAFT.column + 0.5, SHAFT.row + 0.9, 0) ?? {}
  return Array.from({ length: SHAFT.depth }, (_, down) => world.solidAt(x, y - down, 0)).filter((is) => !is).length
}

function dig(rows: number): void {
  const { column, row, columns, depth } = SHAFT
  const cells = Array.from({ length: columns * depth }, (_, i) => {
    const down = Math.floor(i / columns)
    return down < rows ? 0 : level.cells.ground[(row + down) * level.grid.columns + column + (i % columns)]
  })
  world.setTiles('level', { column, row, columns, cells })
}

const switches = [
  toggle(
    'shadows',
    'shadows',
    () => firstKindOf('level').stopsLight,
    (on) => world.set('level', { tiles: { kinds: rockKinds(on) } }),
  ),
  toggle(
    'dark',
    'dark caves',
    () => tilesOf('level').skyLight === 0,
    (on) => {
      for (const name of ['level', 'skylight', 'lava']) world.set(name, { tiles: { skyLight: on ? 0 : 1 } })
    },
  ),
  toggle(
    'bounce',
    'bounce',
    () => tilesOf('level').bounce,
    (on) => world.set('level', { tiles: { bounce: Number(on) } }),
  ),
  toggle(
    'lava',
    'lava',
    () => firstKindOf('lava').emissiveNits,
    (on) => world.set('lava', { tiles: { kinds: lavaKinds(on ? LAVA_NITS : 0) } }),
  ),
  toggle(
    'torch',
    'torch',
    () => world.get('torchlight').light?.lumens,
    (on) => world.set('torchlight', { light: { lumens: on ? TORCH_LUMENS : 0 } }),
  ),
]

const sun = { name: 'sun', label: 'sun, °', min: -18, max: 90, step: 0.5 }

runDemo({
  world,
  setImages,
  drawing: { look: 'painted', pixelGrid: TILE, ambient: '#2c3048' },
  knobs: [
    { name: 'dig', label: 'dig, tiles', min: 0, max: SHAFT.depth, step: 1, get: dugRows, set: dig },
    { ...sun, get: () => world.sky.sunAltitudeDeg, set: (sunAltitudeDeg) => world.setSky({ sunAltitudeDeg }) },
    ...pickKnobs(weatherKnobs(world), 'rain', 'cloud'),
    ...switches,
  ],
  sound: true,
})
