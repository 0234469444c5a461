// What the picture's tools do to a scenario's text.
import type { Node } from 'jsonc-parser'
import type { Description } from 'wetlight'
import { WEATHER_PRESETS, type WeatherPreset } from '../../../src/components/weather'
import { oneLine } from '../../shell/hand-over'
import { type Data, Edit, childOf } from './edit'

/** The ground has handle 1, and the entities of the text follow in their order. */
export const FIRST_HANDLE = 2

/** Where a timeline's entry can name an entity. */
const ENTRY_PATHS = [
  ...['set', 'move', 'despawn', 'claim', 'release', 'possess', 'setTiles'].map((verb) => [verb]),
  ['spawn', 'parent'],
  ['to', 'parent'],
]

const SUN_ANGLES = ['sunAltitudeDeg', 'sunAzimuthDeg']

const itemsOf = ({ root }: Edit, key: string): Node[] => childOf(root, key)?.children ?? []
const nameOf = (entity: Node): string | undefined => childOf(entity, 'name')?.value?.normalize() || undefined
const keyOf = ({ value }: Node): unknown => (typeof value === 'string' ? value.normalize() : value)
const referencesOf = (entry: Node): Node[] => ENTRY_PATHS.flatMap((path) => childOf(entry, ...path) ?? [])

export function entityNode(edit: Edit, handle: number): Node | undefined {
  return itemsOf(edit, 'entities')[handle - FIRST_HANDLE]
}

function append(edit: Edit, key: string, items: string[]): void {
  if (!childOf(edit.root, key)) edit.apply(edit.merging(edit.root, { [key]: [] }))
  edit.apply(edit.appending(childOf(edit.root, key) as Node, items))
}

/** An entity with no name goes by its handle, which changes when one before it comes or goes. */
function renumber(edit: Edit, newHandleOf: (handle: number) => number): void {
  const parents = itemsOf(edit, 'entities').flatMap((entity) => childOf(entity, 'parent') ?? [])
  const references = [...parents, ...itemsOf(edit, 'timeline').flatMap(referencesOf)]
  const handles = references.filter(({ type }) => type === 'number')
  edit.apply(handles.map((node) => edit.replacing(node, newHandleOf(node.value))))
}

/** Entities and all that they carry, and every name and handle by which those go. */
function familyOf(edit: Edit, handles: number[]): { members: Map<number, Node>; keys: Set<unknown> } {
  const members = new Map<number, Node>()
  const keys = new Set<unknown>()
  for (const [i, entity] of itemsOf(edit, 'entities').entries()) {
    const parent = childOf(entity, 'parent')
    if (!handles.includes(i + FIRST_HANDLE) && !(parent && keys.has(keyOf(parent)))) continue
    members.set(i + FIRST_HANDLE, entity)
    keys.add(i + FIRST_HANDLE).add(nameOf(entity))
  }
  return { members, keys }
}

/** Returns what gives names that nothing in the text has: "lamp", then "lamp 2". */
function namer(edit: Edit): (wanted: string) => string {
  const spawned = itemsOf(edit, 'timeline').flatMap((entry) => childOf(entry, 'spawn') ?? [])
  const taken = new Set(['ground', ...[...itemsOf(edit, 'entities'), ...spawned].map(nameOf)])
  return (wanted) => {
    let name = wanted
    for (let count = 2; taken.has(name); count++) name = `${wanted.replace(/ \d+$/, '')} ${count}`
    taken.add(name)
    return name
  }
}

const nextHandle = (edit: Edit): number => itemsOf(edit, 'entities').length + FIRST_HANDLE

function appendEntities(edit: Edit, texts: string[]): void {
  const first = nextHandle(edit)
  renumber(edit, (handle) => (handle < first ? handle : handle + texts.length))
  append(edit, 'entities', texts)
}

/** Returns its handle. */
export function addEntity(edit: Edit, { name = '', ...description }: Description): number {
  appendEntities(edit, [oneLine({ name: namer(edit)(name), ...description })])
  return nextHandle(edit) - 1
}

export function addEntry(edit: Edit, entry: Data): void {
  append(edit, 'timeline', [oneLine(entry)])
}

export function patchEntities(edit: Edit, patches: Map<number, Data>): void {
  edit.apply([...patches].map(([handle, patch]) => edit.merging(entityNode(edit, handle) as Node, patch)))
}

/** Copies each with its children, and gives it its patch. Returns the handles of the copies. */
export function duplicateEntities(edit: Edit, patches: Map<number, Data>): number[] {
  const { members } = familyOf(edit, [...patches.keys()])
  const freeName = namer(edit)
  const copies = new Map<unknown, string | number>()
  const texts = [...members].map(([handle, entity], i) => {
    const [oldName, oldParent] = [nameOf(entity), childOf(entity, 'parent')]
    const name = oldName && freeName(oldName)
    const parent = oldParent && copies.get(keyOf(oldParent))
    for (const key of [handle, oldName]) copies.set(key, name ?? nextHandle(edit) + i)
    const copy = new Edit(edit.textOf(entity))
    const patch = { ...(name && { name }), ...(parent ? { parent } : patches.get(handle)) }
    return copy.apply(copy.merging(copy.root, patch)).text
  })
  const handles = [...members.keys()].flatMap((handle, i) => (patches.has(handle) ? nextHandle(edit) + i : []))
  appendEntities(edit, texts)
  return handles
}

/** Their children go too, and the timeline's entries about any of them. */
export function deleteEntities(edit: Edit, handles: number[]): void {
  const { members, keys } = familyOf(edit, handles)
  const isAboutThem = (entry: Node): boolean => referencesOf(entry).some((node) => keys.has(keyOf(node)))
  const lists = { entities: [...members.values()], timeline: itemsOf(edit, 'timeline').filter(isAboutThem) }
  const removals = Object.entries(lists).filter(([, items]) => items.length > 0)
  edit.apply(removals.map(([key, items]) => edit.removing(childOf(edit.root, key) as Node, items)))
  const gone = [...members.keys()]
  renumber(edit, (handle) => handle - gone.filter((each) => each < handle).length)
}

/** A preset's name gives way to its figures, and a date and the sun's angles to each other. */
export function setOpening(edit: Edit, part: string, patch: Data): void {
  const node = childOf(edit.root, part)
  const preset = node?.type === 'string' ? WEATHER_PRESETS[node.value.toLowerCase() as WeatherPreset] : {}
  const rivals = 'utc' in patch ? SUN_ANGLES : SUN_ANGLES.some((name) => name in patch) ? ['utc'] : []
  const properties = rivals.flatMap((name) => childOf(node, name)?.parent ?? [])
  if (node && properties.length > 0) edit.apply(edit.removing(node, properties))
  edit.apply(edit.merging(edit.root, { [part]: { ...preset, ...patch } }))
}

export function setWeatherPreset(edit: Edit, name: WeatherPreset): void {
  const isSpeltOut = childOf(edit.root, 'weather')?.type === 'object'
  edit.apply(edit.merging(edit.root, { weather: isSpeltOut ? WEATHER_PRESETS[name] : name }))
}
