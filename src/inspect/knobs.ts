// A knob for each field that can be given, made from the field tables.
import { type BindingParams, type FolderApi, Pane } from 'tweakpane'
import { componentOf, readField } from '../commands/fields'
import type { Command } from '../commands/types'
import { OPENING_VERBS } from '../commands/verbs'
import { type Handle, rowOf } from '../ecs/entities'
import type { Field, Kind } from '../ecs/fields'
import { givenValue } from '../ecs/values'
import { clamp } from '../math/scalar'
import { type State, tableOf } from '../state/state'
import { styled } from './dom'

/** The target that stands for the weather, the sky and the camera. */
export const WORLD: Handle = 0

export interface Turn {
  target: Handle
  part: string
  name: string
  value: unknown
  /** False while a slider is still held. */
  isLast: boolean
}

/** Over a wider range a slider is too coarse, and the number is dragged instead. */
const WIDEST_SLIDER = 720

const WITHOUT_KNOB: Kind[] = ['points', 'list', 'data']

const CSS = `
.wetlight-knobs {
  --tp-base-background-color: transparent; --tp-base-shadow-color: transparent; --tp-base-border-radius: 0;
  --tp-base-font-family: system-ui, 'Liberation Sans', sans-serif;
  --tp-blade-border-radius: 5px; --tp-blade-value-width: 52%; --tp-container-horizontal-padding: 6px;
  --tp-container-unit-size: calc(var(--target) - 12px);
  --tp-container-background-color: #1a2030; --tp-container-background-color-hover: #262e40;
  --tp-container-background-color-focus: #262e40; --tp-container-background-color-active: #262e40;
  --tp-container-foreground-color: #fff; --tp-label-foreground-color: #a9b3c7; --tp-groove-foreground-color: #262e40;
  --tp-input-background-color: #1f2738; --tp-input-background-color-hover: #262e40;
  --tp-input-background-color-focus: #2e384e; --tp-input-background-color-active: #2e384e;
  --tp-input-foreground-color: #ffc274; --tp-button-foreground-color: #d5dbe8;
  --tp-button-background-color: #39445e; --tp-button-background-color-hover: #4a5878;
  --tp-button-background-color-focus: #4a5878; --tp-button-background-color-active: #4a5878;
}
.wetlight-knobs :is(button, select, input) { min-width: 0; min-height: 0; }
.wetlight-knobs .tp-rotv { font-size: 12px; }
.wetlight-knobs .tp-sldv_k::after { background: #ffc274; }
.wetlight-knobs .tp-sldv_t { touch-action: pan-y; }`

export function commandOf({ target, part, name, value }: Turn): Command {
  const patch = { [part]: { [name]: value } }
  return (target === WORLD ? patch : { set: target, to: patch }) as Command
}

export function partsOf(state: State, target: Handle): readonly string[] {
  if (target === WORLD) return OPENING_VERBS
  return state.kit.componentNames.filter((part) => rowOf(tableOf(state, part), target) >= 0)
}

function paramsOf({ kind, min, max, choices }: Field): BindingParams {
  if (kind === 'choice') return { options: choices.map((text) => ({ text, value: text })) }
  if (kind === 'text' || kind === 'date') return { view: 'text' }
  if (kind !== 'number' && kind !== 'whole') return {}
  const format = (value: number): string => String(Number(value.toFixed(Math.abs(value) < 10 ? 3 : 1)))
  return { format, ...(kind === 'whole' && { step: 1 }), ...(max - min <= WIDEST_SLIDER && { min, max }) }
}

function tidied({ min, max }: Field, value: unknown): unknown {
  return typeof value === 'number' ? clamp(Number(value.toFixed(4)), min, max) : value
}

export class Knobs {
  readonly pane: Pane
  private folders: FolderApi[] = []
  private shown = ''
  /** Tweakpane tells of a value that it has only read as if it had been turned. */
  private isReading = false

  constructor(
    container: HTMLElement,
    private readonly stateNow: () => State,
    private readonly onTurn: (turn: Turn) => void,
  ) {
    container.classList.add('wetlight-knobs')
    container.append(styled(CSS))
    this.pane = new Pane({ container })
  }

  /** Shows the knobs of an entity or of the world, or brings them up to date. */
  show(target: Handle, parts = partsOf(this.stateNow(), target)): void {
    const wanted = [target, ...parts].join()
    if (wanted !== this.shown) {
      for (const folder of this.folders) folder.dispose()
      this.folders = parts.map((part) => this.addFolder(target, part))
      this.shown = wanted
    }
    this.isReading = true
    this.pane.refresh()
    this.isReading = false
  }

  private addFolder(target: Handle, part: string): FolderApi {
    const { fields } = componentOf(this.stateNow(), target, part)
    const folder = this.pane.addFolder({ title: part, expanded: part !== 'camera' })
    for (const [name, field] of Object.entries(fields))
      if (field.access === 'given' && !WITHOUT_KNOB.includes(field.kind))
        this.addKnob(folder, { target, part, name }, field)
    return folder
  }

  private addKnob(folder: FolderApi, place: Omit<Turn, 'value' | 'isLast'>, field: Field): void {
    const { target, part, name } = place
    const get = (): unknown => givenValue(field, readField(this.stateNow(), target, part, name))
    let given = get()
    const holder = Object.defineProperty({ value: given }, 'value', { get, set: (value) => (given = value) })
    const knob = folder.addBinding(holder, 'value', { label: name, ...paramsOf(field) })
    knob.element.title = [field.meaning, field.unit && `(${field.unit})`].filter(Boolean).join(' ')
    knob.element.querySelector('input, select')?.setAttribute('aria-label', `${part}.${name}`)
    knob.on('change', ({ last }) => {
      if (!this.isReading) this.onTurn({ ...place, value: tidied(field, given), isLast: last })
    })
  }
}
