// The tool that adds things, and what it can add.
import type { Description } from 'wetlight'
import type { Lens } from '../../../src/inspect/lens'
import type { Point } from '../../../src/math/polygon'
import type { Vector } from '../../../src/world/types'
import { fileNameOf, stemOf } from '../image-names'
import { decode } from '../pictures'
import { addEntity } from '../text/entities'
import type { Board } from './board'
import { clickOrDrag, pan } from './gestures'
import { snap } from './grid'
import { type Tool, choiceButton } from './tool'

interface Item {
  description: Description
  /** In a street: how far above the ground it goes, if it is put on that. */
  lift?: number
  only?: 'street' | 'level'
}

/** In a street, what is put above the ground hangs this far before the house fronts. */
const HANGING_Z = 1

const IMAGE_METERS = 2

const KINDS = { '#': { color: '#77808e' }, '=': { shape: 'platform', substance: 'wood', color: '#a87848' } } as const

export const PUDDLE: Description = { name: 'puddle', water: { width: 3, length: 1.5, waterMm: 20 } }

const ITEMS: Record<string, Item> = {
  lamp: { lift: 3, description: { light: { lumens: 2500, kelvin: 2700 } } },
  spotlight: { lift: 4, description: { light: { shape: 'cone', lumens: 3000, kelvin: 4500, coneDeg: 50 } } },
  torch: { description: { flame: {}, light: { lumens: 300, color: '#ffa24a', range: 6 } } },
  campfire: { description: { emitter: { preset: 'campfire' }, light: { lumens: 900, kelvin: 1800 } } },
  smoke: { description: { emitter: { preset: 'chimney' } } },
  crate: { description: { sprite: { color: '#a87848' }, block: {}, wettable: { substance: 'wood' } } },
  awning: { lift: 2.6, description: { shelter: { width: 3, length: 1.6, shown: true, color: '#a04040' } } },
  fog: { description: { fog: { visibility: 25, top: 3 } } },
  puddle: { only: 'street', description: PUDDLE },
  spring: { only: 'level', description: { spring: { litersPerSecond: 200 } } },
  tiles: { only: 'level', description: { tiles: { kinds: KINDS, rows: ['......', '......', '######'] } } },
}

/** On the ground where that shows before the houses, and otherwise upright. */
export function positionAt(lens: Lens, pixel: Point, lift = 0): Partial<Vector> {
  const ground = lens.onOpenGround(pixel)
  const hanging = lens.atDepth(pixel, lens.showsGround ? HANGING_Z : 0)
  const isOnGround = ground && (lens.isFromAbove || lift === 0 || ground.z > HANGING_Z)
  const place = isOnGround ? { ...ground, y: ground.y + lift } : hanging
  const entries = Object.entries(place).map(([axis, meters]) => [axis, snap(lens, meters)])
  return Object.fromEntries(entries.filter(([, meters]) => meters !== 0))
}

export function paletteTool(board: Board, onDone: () => void): Tool {
  const { workspace } = board
  let chosen = 'lamp'

  function add(pixel: Point, name: string, { description, lift }: Item, images?: Record<string, string>): void {
    const position = positionAt(board.lens, pixel, lift)
    if (description.water) delete position.y
    let handle = 0
    const isAdded = workspace.edit((edit) => {
      if (images) edit.apply(edit.merging(edit.root, { images }))
      handle = addEntity(edit, { name, position, ...description })
    })
    if (!isAdded) return
    board.select([handle])
    onDone()
  }

  async function addImage(pixel: Point, path: string, file: Blob): Promise<void> {
    const { width = 1, height = 1 } = (await decode(file)) ?? {}
    const image = fileNameOf(path)
    const sprite = { image, width: Number(((IMAGE_METERS * width) / height).toFixed(3)), height: IMAGE_METERS }
    add(pixel, stemOf(path), { description: { sprite, wettable: {} } }, { [image]: path })
  }

  function place(pixel: Point): void {
    const file = workspace.editor.extras.images.get(chosen)
    if (file) void addImage(pixel, chosen, file)
    else add(pixel, chosen, ITEMS[chosen])
  }

  function options(): HTMLElement[] {
    const view = board.lens.showsGround ? 'street' : 'level'
    const fitting = Object.keys(ITEMS).filter((name) => (ITEMS[name].only ?? view) === view)
    const names = [...fitting, ...workspace.editor.extras.images.keys()]
    if (!names.includes(chosen)) chosen = names[0]
    return names.map((name) => choiceButton(fileNameOf(name), name === chosen, () => (chosen = name)))
  }

  return {
    hint: 'Choose a thing, and click where it goes. Drop an image on the page to have it here.',
    options,
    begin: (pixel) =>
      clickOrDrag(
        pixel,
        () => place(pixel),
        () => pan(board, pixel),
      ),
  }
}
