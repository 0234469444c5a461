// The tools that select and drag.
import type { EntityPatch } from 'wetlight'
import type { Point } from '../../../src/math/polygon'
import type { Vector } from '../../../src/world/types'
import { make } from '../../shell/dom'
import type { Board } from './board'
import { type Gesture, clickOrDrag, distance, pan } from './gestures'
import { snap } from './grid'
import { pick, within } from './picking'
import type { Tool } from './tool'

/** Water lies on the ground and slides over it, as does everything from above. All else moves upright, and Shift swaps the two. */
function shiftOf(board: Board, handle: number, from: Point, to: Point, isSwapped: boolean, z: number): Vector {
  const { lens } = board
  const slides = lens.showsGround && (lens.isFromAbove || Boolean(board.start.get(handle).water)) !== isSwapped
  const foot = lens.toPixel({ ...lens.atDepth(from, z), y: lens.onGround([0, lens.height])?.y ?? 0 })
  const [start, end] = slides
    ? [lens.onGround(foot), lens.onGround([foot[0] + to[0] - from[0], foot[1] + to[1] - from[1]])]
    : [lens.atDepth(from, z), lens.atDepth(to, z)]
  if (!start || !end) return { x: 0, y: 0, z: 0 }
  return { x: snap(lens, end.x - start.x), y: snap(lens, end.y - start.y), z: snap(lens, end.z - start.z) }
}

function drag(board: Board, handle: number, start: Point): Gesture | undefined {
  const { scene, workspace } = board
  const place = board.lens.state.stage.places.get(handle)
  if (!place || !workspace.canEdit()) return undefined
  const { z } = place
  const present = board.selection.filter((each) => scene.world.has(each))
  const before = present.map((each) => [each, scene.world.get(each).position] as const)
  let shift = { x: 0, y: 0, z: 0 }
  scene.isHeld = true
  return {
    move(pixel, { shiftKey }) {
      shift = shiftOf(board, handle, start, pixel, shiftKey, z)
      if (scene.transport.isSeeking) return
      for (const [each, position] of before) if (scene.world.has(each)) scene.world.set(each, { position })
      for (const [each, patch] of board.movedBy(shift, scene.world)) scene.world.set(each, patch as EntityPatch)
      scene.isStale = true
    },
    end: () => board.move(shift),
    cancel: () => workspace.dropPreview(),
  }
}

function selectionButtons(board: Board): HTMLElement[] {
  if (board.selection.length === 0) return []
  return [
    Object.assign(make('button', '', 'Duplicate'), { title: 'Ctrl and D', onclick: () => board.duplicate() }),
    Object.assign(make('button', '', 'Delete'), { title: 'Delete', onclick: () => board.delete() }),
  ]
}

export function selectTool(board: Board): Tool {
  function begin(pixel: Point, { shiftKey }: PointerEvent): Gesture {
    const { lens, selection } = board
    const picked = pick(lens, board.handles, pixel)
    const held = pick(lens, selection, pixel)
    function click(): void {
      if (picked === undefined) return board.select(shiftKey ? selection : [])
      if (!shiftKey) return board.select([picked])
      board.select(selection.includes(picked) ? selection.filter((each) => each !== picked) : [...selection, picked])
    }
    function beginDrag(): Gesture | undefined {
      if (held !== undefined && (held === picked || !isSmall(picked))) return drag(board, held, pixel)
      if (picked === undefined || !isSmall(picked)) return pan(board, pixel)
      board.select([picked])
      return drag(board, picked, pixel)
    }
    return clickOrDrag(pixel, click, beginDrag)
  }

  /** Scenery fills the picture, so a drag on that pans, unless it has been selected first. */
  function isSmall(handle: number | undefined): boolean {
    if (handle === undefined) return false
    const { sprite, tiles } = board.start.get(handle)
    return !tiles && (sprite?.width ?? 0) < board.scene.world.camera.height / 3
  }

  return {
    hint: 'Click to select, and drag to move. Shift adds to the selection.',
    options: () => selectionButtons(board),
    begin,
  }
}

export function lassoTool(board: Board, onDone: () => void): Tool {
  function begin(start: Point, { shiftKey }: PointerEvent): Gesture {
    const line = [start]
    function end(): void {
      const caught = line.length > 2 ? within(board.lens, board.handles, line) : []
      board.select([...new Set([...(shiftKey ? board.selection : []), ...caught])])
      if (caught.length > 0) onDone()
    }
    return { line, end, move: (pixel) => distance(pixel, line[line.length - 1]) > 2 && line.push(pixel) }
  }
  return { hint: 'Draw round the things to select.', options: () => selectionButtons(board), begin }
}
