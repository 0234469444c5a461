// The tools of the picture, their keys, and what is drawn over it.
import type { Lens } from '../../../src/inspect/lens'
import { MARKER_RADIUS, ringAround } from '../../../src/inspect/outlines'
import { Overlay, UNSEEN } from '../../../src/inspect/overlay'
import type { Point } from '../../../src/math/polygon'
import { find } from '../../shell/dom'
import { takesText } from '../../shell/shortcuts'
import { say } from '../report'
import type { Board } from './board'
import { Brush } from './brush'
import { Gestures, pan } from './gestures'
import { drawGrid } from './grid'
import { paletteTool } from './palette'
import { boxesOf, isLight } from './picking'
import { pourTool } from './pour'
import { lassoTool, selectTool } from './select'
import type { Tool } from './tool'

const NUDGES: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
}

const isOn = (id: string): boolean => find(`#${id}`).ariaPressed === 'true'

function placeText(lens: Lens, pixel: Point): string {
  const ground = lens.onOpenGround(pixel)
  const { x, y } = lens.atDepth(pixel, 0)
  if (ground) return `x ${ground.x.toFixed(2)}  z ${ground.z.toFixed(2)}`
  return `x ${x.toFixed(2)}  y ${y.toFixed(2)}`
}

export class Toolbar {
  private readonly overlay = new Overlay()
  private readonly tools: Record<string, Tool>
  private readonly gestures: Gestures
  private tool: Tool

  constructor(private readonly board: Board) {
    const toSelect = (): void => this.choose('select')
    this.tools = {
      select: (this.tool = selectTool(board)),
      lasso: lassoTool(board, toSelect),
      pan: { hint: 'Drag to pan. The wheel or a pinch zooms.', begin: (pixel) => pan(board, pixel) },
      add: paletteTool(board, toSelect),
      paint: new Brush(board),
      pour: pourTool(board),
    }
    this.gestures = new Gestures(board, (pixel, event) => this.tool.begin(pixel, event))
    board.scene.canvas.after(this.overlay.canvas)
    for (const name of Object.keys(this.tools)) find(`#${name}`).onclick = (): void => this.choose(name)
    for (const id of ['grid', 'outlines']) find(`#${id}`).onclick = (): void => this.toggle(id)
    board.addEventListener('select', () => this.showOptions())
    addEventListener('keydown', (event) => takesText(event.target) || this.press(event))
    new ResizeObserver(() => (board.scene.isStale = true)).observe(board.scene.canvas)
  }

  draw(): void {
    const { overlay, board } = this
    const { hover, current } = this.gestures
    if (board.scene.transport.isSeeking) return
    const { lens } = board
    board.isStale = false
    overlay.begin(lens)
    if (isOn('grid')) drawGrid(overlay, lens)
    if (isOn('outlines')) this.outline(lens)
    for (const handle of board.selection) overlay.highlight(lens, handle)
    if (current?.line) overlay.stroke([[...current.line, current.line[0]]], '#fff', 1.25, [5, 4])
    if (hover) overlay.stroke(this.tool.target?.(hover) ?? [], '#fff')
    find('#place').textContent = hover ? placeText(lens, hover) : ''
  }

  private outline(lens: Lens): void {
    const points = boxesOf(lens, this.board.handles).filter(({ isPoint, handle }) => isPoint && !isLight(lens, handle))
    this.overlay.outline(lens, Object.values(UNSEEN).flat())
    this.overlay.stroke(
      points.map(({ middle }) => ringAround(middle, MARKER_RADIUS / 2)),
      '#d5dbe8',
    )
  }

  private choose(name: string): void {
    this.tool = this.tools[name]
    for (const each of Object.keys(this.tools)) find(`#${each}`).ariaPressed = String(each === name)
    find('#stage').dataset.tool = name
    say(this.tool.hint)
    this.showOptions()
  }

  private toggle(id: string): void {
    find(`#${id}`).ariaPressed = String(!isOn(id))
    this.board.isStale = true
  }

  private showOptions(): void {
    find('#options').replaceChildren(...(this.tool.options?.() ?? []))
  }

  private press(event: KeyboardEvent): void {
    const { board, gestures } = this
    const { key, ctrlKey, metaKey, shiftKey } = event
    const nudge = event.target === board.scene.canvas ? NUDGES[key] : undefined
    if (key === 'Escape' && gestures.current) gestures.finish('cancel')
    else if (key === 'Escape') return board.select([])
    else if (key === 'Delete' || key === 'Backspace') board.delete()
    else if (key.toLowerCase() === 'd' && (ctrlKey || metaKey)) board.duplicate()
    else if (nudge) board.nudge(nudge, shiftKey ? 1 : 0.1)
    else return
    event.preventDefault()
  }
}
