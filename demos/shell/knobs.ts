import type { World } from 'wetlight'

/** One number that a visitor can turn. The page's address can set it too: `?rain=0&hour=12`. */
export interface Knob {
  name: string
  label: string
  min: number
  max: number
  step: number
  /** Makes it a list, whose value is a place in this. The address may give the name: `?place=quito`. */
  options?: readonly string[]
  /** Keeps it out of the link. */
  isPrivate?: boolean
  /** Keeps it out of the panel: the pointer turns it. */
  isHidden?: boolean
  /** Once it is turned, the timeline cannot take it back. */
  holds?: boolean
  format?(value: number): string
  get(): number
  set(value: number): void
}

/** A button. Its name in the page's address presses it once, after the knobs are set: `?rainbow`. */
export interface Action {
  name: string
  label: string
  /** It is a setting and not an event, so the link holds it. */
  lasts?: boolean
  run(): void
}

export function listKnob(knob: Pick<Knob, 'name' | 'label' | 'get' | 'set'>, options: readonly string[]): Knob {
  return { ...knob, options, min: 0, max: options.length - 1, step: 1 }
}

export function pickKnobs(knobs: Knob[], ...names: string[]): Knob[] {
  return knobs.filter(({ name }) => names.includes(name))
}

export const DAY_MS = 86_400_000
export const HOUR_MS = 3_600_000

function weatherKnob(
  world: World,
  field: 'rainMmPerHour' | 'windX' | 'humidity' | 'cloudCover' | 'temperatureC',
): Pick<Knob, 'get' | 'set' | 'holds'> {
  return { holds: true, get: () => world.weather[field], set: (value) => world.setWeather({ [field]: value }) }
}

export function weatherKnobs(world: World): Knob[] {
  const midnight = Math.floor(Date.parse(world.sky.utc) / DAY_MS) * DAY_MS
  return [
    { name: 'rain', label: 'rain, mm/h', min: 0, max: 60, step: 0.5, ...weatherKnob(world, 'rainMmPerHour') },
    { name: 'wind', label: 'wind, m/s', min: -12, max: 12, step: 0.1, ...weatherKnob(world, 'windX') },
    { name: 'celsius', label: 'air, °C', min: -15, max: 35, step: 0.1, ...weatherKnob(world, 'temperatureC') },
    { name: 'humidity', label: 'humidity', min: 0.2, max: 1, step: 0.01, ...weatherKnob(world, 'humidity') },
    { name: 'cloud', label: 'cloud', min: 0, max: 1, step: 0.01, ...weatherKnob(world, 'cloudCover') },
    {
      name: 'hour',
      label: 'hour',
      min: 0,
      max: 23.9,
      step: 0.1,
      get: () => (Date.parse(world.sky.utc) % DAY_MS) / HOUR_MS,
      set: (hour) => world.setSky({ utc: new Date(midnight + hour * HOUR_MS).toISOString() }),
    },
    {
      name: 'pace',
      label: 'pace',
      min: 0,
      max: 3600,
      step: 1,
      get: () => world.pace,
      set: (pace) => world.setPace(pace),
    },
  ]
}

/** The value that a text in an address stands for, within the knob's range. */
export function valueOf(knob: Knob, text: string): number | undefined {
  const listed = knob.options?.findIndex((option) => option.toLowerCase() === text.toLowerCase()) ?? -1
  const value = listed >= 0 ? listed : parseFloat(text)
  if (!Number.isFinite(value)) return undefined
  return Math.min(knob.max, Math.max(knob.min, knob.options ? Math.round(value) : value))
}

export function settingsIn(query: URLSearchParams, knobs: Knob[]): [Knob, number][] {
  return knobs.flatMap((knob): [Knob, number][] => {
    const value = valueOf(knob, query.get(knob.name) ?? '')
    return value === undefined ? [] : [[knob, value]]
  })
}

export function setKnobsFromAddress(knobs: Knob[], query: URLSearchParams): void {
  for (const [knob, value] of settingsIn(query, knobs)) knob.set(value)
}
