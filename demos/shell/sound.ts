import type { World } from 'wetlight'
import { type Sound, type SourceOptions, createSound } from 'wetlight/audio'
import { type Knob, listKnob } from './knobs'

/** Off at first, so that no page makes a noise unasked. */
export function soundKnob(world: World, sources: SourceOptions[]): Knob {
  let sound: Sound | undefined
  const set = (isOn: number): void => {
    sound?.dispose()
    sound = isOn ? createSound(world) : undefined
    sound?.output.connect(sound.context.destination)
    for (const source of sources) sound?.addSource(source)
  }
  return {
    ...listKnob({ name: 'sound', label: 'sound', get: () => (sound ? 1 : 0), set }, ['off', 'on']),
    isPrivate: true,
  }
}
