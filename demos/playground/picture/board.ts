// What is selected in the picture, and what can be done to that.
import { getLocation } from 'jsonc-parser'
import type { World } from 'wetlight'
import { partsOf } from '../../../src/inspect/knobs'
import type { Lens } from '../../../src/inspect/lens'
import type { Point } from '../../../src/math/polygon'
import { stateOf } from '../../../src/world/surface'
import type { Vector } from '../../../src/world/types'
import { say } from '../report'
import type { Scene } from '../scene'
import { type Data, Edit } from '../text/edit'
import { FIRST_HANDLE, deleteEntities, duplicateEntities, entityNode, patchEntities } from '../text/entities'
import type { Workspace } from '../workspace'
import { gridStep } from './grid'

const AXES = ['x', 'y', 'z'] as const

/** It tells with a `select` when the selection or the scene has changed. */
export class Board extends EventTarget {
  readonly scene: Scene
  selection: number[] = []
  /** What is drawn over the picture has changed, though the picture has not. */
  isStale = true
  /** Those of the text. What the timeline spawns is edited in the text alone. */
  handles: number[] = []

  constructor(readonly workspace: Workspace) {
    super()
    this.scene = workspace.scene
    workspace.addEventListener('update', () => this.follow())
    workspace.addEventListener('open', () => this.follow([]))
    workspace.addEventListener('caret', (event) => this.selectAt((event as CustomEvent<number>).detail))
    this.follow()
  }

  get lens(): Lens {
    return this.scene.camera.lens
  }

  /** The world whose values the knobs show. A replay has only the one that plays. */
  get start(): World {
    const { source, world } = this.scene
    return source instanceof Uint8Array ? world : source
  }

  /** One that has no name goes by what it is. */
  nameOf(handle: number): string {
    const parts = partsOf(stateOf(this.start), handle).filter((part) => part !== 'position')
    return this.start.get(handle).name || `${parts[0] ?? 'entity'} #${handle}`
  }

  /** It also shows the first of them in the text. */
  select(handles: number[]): void {
    const { editor } = this.workspace
    this.setSelection(handles)
    const node = handles.length > 0 && this.workspace.start && entityNode(new Edit(editor.text), handles[0])
    if (node) editor.reveal(node.offset)
  }

  /** The new position of each selected thing, as its parent counts it. A child goes with its parent. */
  movedBy(shift: Vector, world = this.start): Map<number, Data> {
    const { stage } = stateOf(this.scene.world)
    const patches = new Map<number, Data>()
    for (const handle of this.selection.filter((each) => stage.places.has(each) && !this.isCarried(each))) {
      const { cos = 1, sin = 0, scale = 1 } = stage.placeOf(handle).parent ?? {}
      const own = { x: shift.x * cos + shift.y * sin, y: shift.y * cos - shift.x * sin, z: shift.z }
      const { position } = world.get(handle)
      const moved = AXES.filter((axis) => own[axis] !== 0)
      const entries = moved.map((axis) => [axis, Number((position[axis] + own[axis] / scale).toFixed(4))])
      if (moved.length > 0) patches.set(handle, { position: Object.fromEntries(entries) })
    }
    return patches
  }

  move(shift: Vector): void {
    this.workspace.edit((edit) => patchEntities(edit, this.movedBy(shift)))
  }

  /** By a share of the grid's step, right and up the picture. */
  nudge([right, up]: Point, share: number): void {
    const { lens } = this
    const step = gridStep(lens) * share
    this.move({ x: right * step, y: lens.isFromAbove ? 0 : up * step, z: lens.isFromAbove ? -up * step : 0 })
  }

  duplicate(): void {
    if (this.selection.length === 0) return
    let copies: number[] = []
    const patches = this.movedBy({ x: gridStep(this.lens), y: 0, z: 0 })
    if (this.workspace.edit((edit) => (copies = duplicateEntities(edit, patches)))) this.select(copies)
  }

  delete(): void {
    if (this.selection.length === 0) return
    if (this.workspace.edit((edit) => deleteEntities(edit, this.selection)))
      say('Deleted, with any children and entries of the timeline. Undo brings them back.')
  }

  private isCarried(handle: number): boolean {
    const { parent } = stateOf(this.scene.world).stage.placeOf(handle)
    return parent !== undefined && (this.selection.includes(parent.handle) || this.isCarried(parent.handle))
  }

  private setSelection(handles: number[]): void {
    this.selection = handles
    this.isStale = true
    this.dispatchEvent(new Event('select'))
  }

  private selectAt(offset: number): void {
    const [key, place] = getLocation(this.workspace.editor.text, offset).path
    const handle = key === 'entities' && this.workspace.start ? this.handles[place as number] : undefined
    if (handle !== this.selection[0]) this.setSelection(handle ? [handle] : [])
  }

  /** Once entities have come or gone, a handle may mean another. */
  private follow(selection = this.selection): void {
    const isSameCast = this.start.query('position').length === this.handles.length + 1
    this.handles = this.start.query('position').filter((handle) => handle >= FIRST_HANDLE)
    this.setSelection(isSameCast ? selection.filter((handle) => this.start.has(handle)) : [])
  }
}
