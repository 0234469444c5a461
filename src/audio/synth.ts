// Makes waves from seeded noise, so that no files are needed.
import { type Random, createRandom } from '../math/random'
import { TAU, mix, smoothstep } from '../math/scalar'
import type { Hiss, Patter, Recipe } from './recipes'

type Wave = Float32Array<ArrayBuffer>

/** How far a one-pole filter moves toward its input in a sample. */
function poleShare(hz: number, sampleRate: number): number {
  return 1 - Math.exp((-TAU * hz) / sampleRate)
}

/** A smooth random curve from -1 to 1 through so many points. Over shares from 0 to 1, it ends as it began. */
function wander(points: number, random: Random): (share: number) => number {
  const heights = Array.from({ length: points }, () => 2 * random() - 1)
  return (share) => {
    const index = Math.floor(share * points)
    return mix(heights[index], heights[(index + 1) % points], smoothstep(0, 1, share * points - index))
  }
}

/** The filters first run over the end of the loop, so that it joins its beginning with no click. */
const WARM_UP_SECONDS = 0.1

function hiss({ hz, swell }: Hiss, length: number, sampleRate: number, random: Random): Wave {
  const wave = new Float32Array(length)
  for (let i = 0; i < length; i++) wave[i] = 2 * random() - 1
  const level = wander(11, random)
  const [low, high] = hz.map((edge) => poleShare(edge, sampleRate))
  let [once, twice, bass, deepBass] = [0, 0, 0, 0]
  for (let i = -Math.round(WARM_UP_SECONDS * sampleRate); i < length; i++) {
    once += high * (wave[i < 0 ? i + length : i] - once)
    twice += high * (once - twice)
    bass += low * (twice - bass)
    deepBass += low * (twice - bass - deepBass)
    if (i >= 0) wave[i] = (twice - bass - deepBass) * (1 + swell * level(i / length))
  }
  return wave
}

/** After so many decay times a tone is 52 dB down. */
const DECAYS = 6

function patter(
  { hz, perSecond, decayMs, rise = 0 }: Patter,
  length: number,
  sampleRate: number,
  random: Random,
): Wave {
  const wave = new Float32Array(length)
  const decaySamples = (decayMs * sampleRate) / 1000
  const fade = Math.exp(-1 / decaySamples)
  for (let left = Math.round((perSecond * length) / sampleRate); left > 0; left--) {
    const start = Math.floor(random() * length)
    const step = (TAU * Math.min(hz[0] * (hz[1] / hz[0]) ** random(), 0.45 * sampleRate)) / sampleRate
    // Most drops are small or far off.
    let size = mix(0.12, 1, random() ** 3)
    for (let i = 0; i < DECAYS * decaySamples; i++, size *= fade)
      wave[(start + i) % length] += size * Math.sin(step * i * (1 + (rise * i) / (2 * decaySamples)))
  }
  return wave
}

function addAtLevel(sum: Wave, wave: Wave, level: number): void {
  let power = 0
  for (let i = 0; i < wave.length; i++) power += wave[i] * wave[i]
  const gain = level / Math.sqrt(power / wave.length)
  for (let i = 0; i < wave.length; i++) sum[i] += gain * wave[i]
}

export function synthesiseLoop(name: string, { seconds, parts }: Recipe, sampleRate: number): Wave {
  const random = createRandom(name, 'sound')
  const sum = new Float32Array(Math.round(seconds * sampleRate))
  for (const part of parts) {
    const wave =
      'swell' in part ? hiss(part, sum.length, sampleRate, random) : patter(part, sum.length, sampleRate, random)
    addAtLevel(sum, wave, part.level)
  }
  return sum
}

const ATTACK_SECONDS = 0.004

type Band = Hiss & { decaySeconds: number; rolls: number }

/** A crack, a clap and a long rumble. Each rolls, as the sound of farther and farther parts of the bolt arrives. */
const THUNDER_BANDS: Band[] = [
  { level: 0.18, hz: [600, 5000], swell: 0, decaySeconds: 0.25, rolls: 260 },
  { level: 0.2, hz: [110, 600], swell: 0, decaySeconds: 1.3, rolls: 70 },
  { level: 0.24, hz: [30, 130], swell: 0, decaySeconds: 3, rolls: 24 },
]

const BLAST_BANDS: Band[] = [
  { level: 0.16, hz: [700, 7000], swell: 0, decaySeconds: 0.07, rolls: 9 },
  { level: 0.2, hz: [120, 800], swell: 0, decaySeconds: 0.3, rolls: 30 },
  { level: 0.26, hz: [28, 110], swell: 0, decaySeconds: 0.8, rolls: 14 },
  { level: 0.015, hz: [1500, 6000], swell: 0, decaySeconds: 1, rolls: 300 }, // the debris
]

const CRACK_BANDS: Band[] = [
  { level: 0.24, hz: [1200, 8000], swell: 0, decaySeconds: 0.02, rolls: 3 },
  { level: 0.16, hz: [150, 900], swell: 0, decaySeconds: 0.05, rolls: 3 },
  { level: 0.015, hz: [2500, 7000], swell: 0, decaySeconds: 0.18, rolls: 90 },
]

/** The sounds that play once. */
export const BANGS = {
  thunder: { seconds: 9, bands: THUNDER_BANDS },
  blast: { seconds: 3.5, bands: BLAST_BANDS },
  crack: { seconds: 0.8, bands: CRACK_BANDS },
}

export function synthesiseBang(name: keyof typeof BANGS, sampleRate: number): Wave {
  const random = createRandom(name, 'sound')
  const length = Math.round(BANGS[name].seconds * sampleRate)
  const sum = new Float32Array(length)
  for (const band of BANGS[name].bands) {
    const noise = new Float32Array(length)
    addAtLevel(noise, hiss(band, length, sampleRate, random), band.level)
    const roll = wander(band.rolls, random)
    const fade = Math.exp(-1 / (band.decaySeconds * sampleRate))
    for (let i = 0, size = 1; i < length && size > 1e-4; i++, size *= fade) {
      const edges = Math.min(1, i / (ATTACK_SECONDS * sampleRate), (3 * (length - i)) / length)
      sum[i] += noise[i] * size * edges * (1 + 0.7 * roll(i / length))
    }
  }
  return sum
}
