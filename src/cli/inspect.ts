// The subcommands that look for faults and differences: `check`, `verify` and `diff`.
import { flag, whole } from '../ecs/fields'
import { type Fault, WetlightError, about, describeFault, fail } from '../errors'
import { readBytes } from '../node/files'
import { describeDifference } from '../replay/diff'
import { race } from '../replay/race'
import { verify as verifyReplay } from '../replay/verify'
import type { Kit } from '../state/kit'
import { type Outcome, type Subcommand, defineSubcommand, moment } from './command'
import { type Input, missingImages, openInput, tickOf } from './input'
import { MAP_OPTIONS, indented } from './maps'

interface Report {
  ok: boolean
  faults?: readonly Fault[]
  message: string
  notes?: string[]
}

/** A refusal is returned, so that one file's faults hide no other's. */
async function attempt<Result>(work: () => Result | Promise<Result>): Promise<Result | WetlightError> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof WetlightError) return error
    throw error
  }
}

/** A file that is refused is a finding, and one that cannot be read is trouble. The others are still looked at. */
async function reportOn(
  files: string[],
  look: (bytes: Uint8Array, file: string) => Report | Promise<Report>,
): Promise<Outcome> {
  const trouble: Fault[] = []
  const reports: (Report & { file: string })[] = []
  for (const file of files) {
    const bytes = await attempt(() => readBytes(file))
    if (bytes instanceof WetlightError) {
      trouble.push(...bytes.faults)
      continue
    }
    const report = await attempt(() => look(bytes, file))
    reports.push(
      report instanceof WetlightError
        ? { file, ok: false, faults: report.faults, message: 'It was refused.' }
        : { file, ...report },
    )
  }
  const lines = reports.flatMap(
    ({ file, faults, message, notes }) => faults?.map(describeFault) ?? [`${file}: ${message}`, ...indented(notes)],
  )
  return { ok: trouble.length === 0 && reports.every(({ ok }) => ok), data: { files: reports }, lines, trouble }
}

async function openAll(kit: Kit, files: string[]): Promise<Input[]> {
  const inputs = await Promise.all(files.map((file) => attempt(() => openInput(kit, file))))
  const faults = inputs.flatMap((input) => (input instanceof WetlightError ? input.faults : []))
  if (faults.length > 0) throw new WetlightError(faults)
  return inputs as Input[]
}

export const check: Subcommand = defineSubcommand({
  summary: "Lists all that is wrong with each file, and any of a scenario's images that is missing.",
  files: 'FILE...',
  example: 'levels/*.json',
  options: MAP_OPTIONS,
  run: (files, options, kit) =>
    reportOn(files, async (bytes, file) => {
      const input = await openInput(kit, file, options, bytes)
      const faults = input.kind === 'scenario' ? missingImages(input) : []
      if (faults.length > 0) throw new WetlightError(faults)
      return { ok: true, message: `a sound ${input.map ? 'map' : input.kind}`, notes: input.map?.scenario.notes }
    }),
})

export const verify: Subcommand = defineSubcommand({
  summary: 'Plays replays, and names the first tick and the components that differ from their hashes.',
  files: 'REPLAY...',
  example: 'replays/*.json',
  options: {},
  run: (files, _, kit) => reportOn(files, (bytes, file) => about(file, () => verifyReplay(kit, bytes))),
})

/** All the ticks that both have; where neither has an end, only the first of them. */
function sharedSpan(a: Input, b: Input): [number, number] {
  const from = Math.max(a.world.tick, b.world.tick)
  const to = Math.min(a.endTick, b.endTick)
  if (from > to) fail('bad-value', '', `${a.file} and ${b.file} have no tick in common.`)
  return [from, to < Infinity ? to : from]
}

/** Two replays of which one is only a part of the other are not the same run. */
function unequalSpans(a: Input, b: Input, starts: number[]): string[] {
  const [inA, inB] = [a, b].map(({ endTick }, i) => `${starts[i]} to ${endTick}`)
  const differ = a.kind === 'replay' && b.kind === 'replay' && inA !== inB
  return differ ? [`But ${a.file} has ticks ${inA}, and ${b.file} ${inB}.`] : []
}

export const diff: Subcommand = defineSubcommand({
  summary: 'Finds the first tick at which two files differ, and names each entity, field and both values.',
  files: 'A B',
  example: 'good.replay.json bad.replay.json',
  options: {
    ...moment('Compares at this game second only.'),
    all: flag('Compares local state too: the camera, the drops and the eye.'),
    limit: whole('The most differences to list. 20 by default.', { unit: 'N', min: 1, max: 1e9 }),
  },
  async run(files, { all, limit = 20, ...when }, kit) {
    const [a, b] = await openAll(kit, files)
    const starts = [a.world.tick, b.world.tick]
    const [only] = [a, b].map((input) => tickOf(input, when))
    const span: [number, number] = only === undefined ? sharedSpan(a, b) : [only, only]
    const { tick, differences: found } = race(a.world, b.world, span, all ? 'all' : 'shared', limit + 1)
    const differences = found.slice(0, limit)
    const hasMore = found.length > limit
    const ends = only === undefined && found.length === 0 ? unequalSpans(a, b, starts) : []
    const ticks = span[0] === span[1] ? `at tick ${tick}` : `from tick ${span[0]} to ${tick}`
    const lines = [
      found.length > 0 ? `At tick ${tick}, ${a.file} ≠ ${b.file}:` : `They are the same ${ticks}.`,
      ...ends,
      ...differences.map((difference) => `  ${describeDifference(difference)}`),
      ...(hasMore ? ['  There are more. Raise --limit to see them.'] : []),
    ]
    return {
      ok: found.length + ends.length === 0,
      data: { tick, differences, hasMore, spansDiffer: ends.length > 0 },
      lines,
    }
  },
})
