// Knobs for where and when. Hours are the sun's own at the place, so noon is noon everywhere.
import type { World } from 'wetlight'
import { DAY_MS, HOUR_MS, type Knob, listKnob } from './knobs'

export interface Place {
  name: string
  latitudeDeg: number
  longitudeDeg: number
}

const MS_PER_DEGREE = HOUR_MS / 15
const DATE = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' })

/** Whole, or midnight could come back as the last instant of the day before. */
function aheadMs({ sky }: World): number {
  return Math.round(sky.longitudeDeg * MS_PER_DEGREE)
}

function localMs(world: World): number {
  return Date.parse(world.sky.utc) + aheadMs(world)
}

function setLocalMs(world: World, ms: number): void {
  world.setSky({ utc: new Date(ms - aheadMs(world)).toISOString() })
}

function clockFace(hour: number): string {
  return new Date(Math.round(hour * 60) * 60_000).toISOString().slice(11, 16)
}

/** A day runs for 24 hours from `firstHour`. Give 12, and the hour goes through a whole night in one sweep. */
export function calendarKnobs(world: World, places: Place[], firstHour = 0): Knob[] {
  const newYear = Date.UTC(new Date(world.sky.utc).getUTCFullYear(), 0, 1)
  const day = (): number => Math.floor((localMs(world) - newYear - firstHour * HOUR_MS) / DAY_MS)
  const hour = (): number => (localMs(world) - newYear - day() * DAY_MS) / HOUR_MS
  const goTo = (toDay: number, toHour: number): void => setLocalMs(world, newYear + toDay * DAY_MS + toHour * HOUR_MS)

  const place = {
    name: 'place',
    label: 'place',
    get: () => places.findIndex(({ latitudeDeg }) => Math.abs(latitudeDeg - world.sky.latitudeDeg) < 0.01),
    set(index: number): void {
      const ms = localMs(world)
      const { latitudeDeg, longitudeDeg } = places[index]
      world.setSky({ latitudeDeg, longitudeDeg })
      setLocalMs(world, ms)
    },
  }
  return [
    listKnob(
      place,
      places.map(({ name }) => name),
    ),
    {
      name: 'day',
      label: 'date',
      min: 0,
      max: 364,
      step: 1,
      format: (value) => DATE.format(newYear + value * DAY_MS),
      get: day,
      set: (value) => goTo(value, hour()),
    },
    {
      name: 'hour',
      label: 'hour',
      min: firstHour,
      max: firstHour + 23.95,
      step: 0.05,
      format: clockFace,
      get: hour,
      set: (value) => goTo(day(), value),
    },
    {
      name: 'looking',
      label: 'looking, °',
      min: 0,
      max: 359,
      step: 1,
      get: () => (world.sky.facingDeg + 540) % 360,
      set: (bearing) => world.setSky({ facingDeg: (bearing + 180) % 360 }),
    },
  ]
}
