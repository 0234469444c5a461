// Plays the mix through Web Audio, in step with the world's ticks.
import { checkKeys, checked } from '../ecs/check'
import { fail, quote } from '../errors'
import { stateOf } from '../world/surface'
import type { World } from '../world/types'
import { Bus } from './bus'
import { Hearing } from './mixer'
import { Clips, checkSamples } from './samples'
import type { Sound, SoundOptions } from './types'
import { Voices } from './voices'

/** With no tick for this long, the world has stopped. It is long enough to play on through a slow frame. */
const STOPPED_SECONDS = 0.4

/** The mix is worked out no more often than this, however fast the world is stepped. */
const UPDATE_SECONDS = 0.025

const GESTURES = ['pointerup', 'touchend', 'keydown']

function contextOf(given: unknown): BaseAudioContext {
  if (given === undefined) {
    if (typeof AudioContext === 'function') return new AudioContext()
    fail('bad-call', 'createSound', 'there is no Web Audio here. createMixer gives the mix as data, anywhere.')
  }
  if (typeof (given as BaseAudioContext | null)?.createGain !== 'function')
    fail('bad-value', 'context', `${quote(given)} is not an AudioContext.`)
  return given as BaseAudioContext
}

/**
 * Browsers hold a context until the user acts, and iOS takes it again for a call or an alarm, after which it may be left
 * suspended. Any other suspension is the game's business.
 */
function resumeOnGesture(context: AudioContext): () => void {
  const listening = new AbortController()
  const { signal } = listening
  let wasRunning = context.state === 'running'
  let isHeld = !wasRunning
  function noteState(): void {
    if (context.state === 'running') isHeld = false
    else if (context.state === 'interrupted' && wasRunning) isHeld = true
    wasRunning = context.state === 'running'
  }
  function resume(): void {
    // A refusal leaves it as it is, and the next gesture tries again.
    if (isHeld || context.state === 'interrupted') context.resume().catch(() => {})
  }
  context.addEventListener('statechange', noteState, { signal })
  for (const type of GESTURES) globalThis.addEventListener?.(type, resume, { capture: true, signal })
  return () => listening.abort()
}

/** The sound of a world. It follows the world's ticks by itself; connect its `output` to hear it. */
export function createSound(world: World, options: SoundOptions = {}): Sound {
  const { clock } = stateOf(world)
  const given = checked((faults) => checkKeys(options, ['context', 'samples'], '', faults))
  const samples = checkSamples(given.samples)
  const context = contextOf(given.context)
  const isOffline = 'startRendering' in context
  const stopWaiting = isOffline ? undefined : resumeOnGesture(context as AudioContext)
  const clips = new Clips(context, samples)
  const bus = new Bus(context)
  const voices = new Voices(bus.input, clips)
  let updatedAt = -Infinity

  const hearing: Hearing = new Hearing(world, (hasThunder) => {
    const now = context.currentTime
    if (!isOffline && context.state !== 'running') return
    if (!hasThunder && now - updatedAt < UPDATE_SECONDS) return
    updatedAt = now
    // Voices ran on unheard through a pause. Started again, thunder goes on from where the world is.
    if (!bus.isOpenAt(now)) voices.stop()
    voices.play(hearing.read(), now)
    bus.keepOpen(now, Math.max(STOPPED_SECONDS, 2 / clock.tickRate))
  })

  return {
    context,
    output: bus.output,
    read: () => hearing.read(),
    addSource: (source) => hearing.addSource(source, (name) => clips.require(name)),
    dispose(): void {
      hearing.dispose()
      stopWaiting?.()
      voices.stop()
      bus.output.disconnect()
      // Closing is refused only if it is closed already.
      if (!given.context) (context as AudioContext).close().catch(() => {})
    },
  }
}
