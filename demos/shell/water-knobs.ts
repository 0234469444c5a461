import type { Entity, EntityValues, World } from 'wetlight'
import { type Knob, weatherKnobs } from './knobs'

type Range = Omit<Knob, 'get' | 'set'>
type Tunable = 'water' | 'sprite' | 'cloud' | 'fog' | 'light' | 'position'

/** Turns one number on each of some entities. It shows the first one's. */
export function fieldKnob<Name extends Tunable>(
  world: World,
  entities: Entity[],
  [component, field]: [Name, keyof NonNullable<EntityValues[Name]>],
  range: Range,
): Knob {
  return {
    ...range,
    get: () => Number(Reflect.get(world.get(entities[0])[component] ?? {}, field)),
    set: (value) => entities.forEach((entity) => world.set(entity, { [component]: { [field]: value } })),
  }
}

/** A demo's own knobs, then the weather's. */
export function withWeather(world: World, ...knobs: Knob[]): Knob[] {
  return [...knobs, ...weatherKnobs(world)]
}

/** Keeps a line of the footer up to date. */
export function showReadings(world: World, read: () => string): void {
  const output = document.getElementById('readings') as HTMLElement
  world.on('tick', ({ tick }) => {
    if (tick % (world.tickRate / 2) === 0) output.textContent = read()
  })
}
