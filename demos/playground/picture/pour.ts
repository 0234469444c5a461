// The tool that pours water: into a level at the present second, or on a street as a puddle.
import { cellAt, mapsOf } from '../../../src/inspect/tile-edges'
import type { Point } from '../../../src/math/polygon'
import { say } from '../report'
import { addEntity, addEntry } from '../text/entities'
import type { Board } from './board'
import { clickOrDrag, pan } from './gestures'
import { PUDDLE, positionAt } from './palette'
import { type Tool, choiceButton } from './tool'

const CUBIC_METERS = [0.5, 2, 8]

export function pourTool(board: Board): Tool {
  const { scene, workspace } = board
  let cubicMeters = CUBIC_METERS[1]

  function pourIntoLevel(pixel: Point): void {
    const { lens } = board
    const isOverMap = mapsOf(lens.state).some((map) => {
      const [column, row] = cellAt(lens, map, pixel)
      return column >= 0 && column < map.columns && row < map.rows
    })
    const { x, y } = lens.atDepth(pixel, 0)
    if (!isOverMap || scene.world.solidAt(x, y, 0)) return say('Pour it into open air, in or over a tile map.')
    const { tick } = scene.transport
    const at = Number((tick / scene.world.tickRate).toFixed(3))
    const pour = { x: Number(x.toFixed(2)), y: Number(y.toFixed(2)), cubicMeters }
    // An entry is carried out in the tick after its second, and a paused scene should show it too.
    if (workspace.edit((edit) => addEntry(edit, { at, pour }))) scene.transport.seek(tick + 1)
  }

  function pourOnStreet(pixel: Point): void {
    const { x, z } = positionAt(board.lens, pixel)
    if (!board.lens.onOpenGround(pixel)) return say('Pour it on the ground.')
    workspace.edit((edit) => addEntity(edit, { position: { x, z }, ...PUDDLE }))
  }

  const pour = (pixel: Point): void => (board.lens.showsGround ? pourOnStreet(pixel) : pourIntoLevel(pixel))
  const amountButton = (amount: number): HTMLElement =>
    choiceButton(`${amount} m³`, amount === cubicMeters, () => (cubicMeters = amount))
  return {
    hint: 'Click to pour water. In a level it is poured at this second, and on the ground it makes a puddle.',
    options: () => (board.lens.showsGround ? [] : CUBIC_METERS.map(amountButton)),
    begin: (pixel) =>
      clickOrDrag(
        pixel,
        () => pour(pixel),
        () => pan(board, pixel),
      ),
  }
}
