// The subcommands that step a world: `run` and `record`.
import { whole } from '../ecs/fields'
import { about, fail } from '../errors'
import { textOfReplay, writeWhole } from '../node/files'
import { MOST_REPLAY_TICKS } from '../replay/read'
import { SIMULATION_VERSION } from '../state/hash'
import { type Subcommand, defineSubcommand, file, moment, table } from './command'
import { type Input, checkOutput, openInput, tickOf } from './input'
import { MAP_OPTIONS, indented } from './maps'
import { Progress } from './progress'

const USUAL_SECONDS = 10
const STOP = moment(`The game second to stop at. By default a replay's end, or else ${USUAL_SECONDS} s on.`)

function lastTick(input: Input, options: { at?: number; tick?: number }): number {
  const { world, endTick } = input
  return tickOf(input, options) ?? (endTick < Infinity ? endTick : world.tick + USUAL_SECONDS * world.tickRate)
}

function stepTo({ world, file }: Input, tick: number): void {
  const progress = new Progress()
  while (world.tick < tick) {
    about(file, () => world.step(Math.min(world.tickRate, tick - world.tick)))
    progress.show('tick', world.tick, tick)
  }
  progress.end()
}

export const run: Subcommand = defineSubcommand({
  summary: 'Steps a world without a picture, and prints its hashes and statistics.',
  files: 'FILE',
  example: 'street.json --at 30 --json',
  options: { ...STOP, snapshot: file('Writes a snapshot of the end.'), ...MAP_OPTIONS },
  async run([path], options, kit) {
    const input = await openInput(kit, path, options)
    const { world } = input
    checkOutput(input, options.snapshot)
    stepTo(input, lastTick(input, options))
    if (options.snapshot) writeWhole(options.snapshot, world.snapshot())
    const { tick, tickRate, stats } = world
    const facts = { tick, seconds: tick / tickRate, hash: world.hash(), hashAll: world.hash('all') }
    const lines = table(Object.entries({ ...facts, ...stats }).map(([name, value]) => [name, String(value)]))
    const data = { simulation: SIMULATION_VERSION, ...facts, stats: { ...stats }, notes: input.map?.scenario.notes }
    return { ok: true, data, lines: [...lines, ...indented(data.notes)] }
  },
})

export const record: Subcommand = defineSubcommand({
  summary: 'Steps a world and writes a replay of it.',
  files: 'FILE',
  example: 'street.json --at 30 --out street.replay.json',
  options: {
    out: file('The replay to write. Required.'),
    ...STOP,
    'check-every': whole("Ticks from one set of hashes to the next. A second's worth by default.", {
      unit: 'N',
      min: 1,
    }),
    ...MAP_OPTIONS,
  },
  async run([path], options, kit) {
    const out = options.out ?? fail('bad-call', '', 'Name the replay to write, with --out.')
    const input = await openInput(kit, path, options)
    checkOutput(input, out)
    const tick = lastTick(input, options)
    if (tick - input.world.tick > MOST_REPLAY_TICKS)
      fail('too-large', '', `A replay may last ${MOST_REPLAY_TICKS} ticks at most.`)
    const recording = input.world.record({ checkEvery: options['check-every'] })
    stepTo(input, tick)
    const replay = recording.stop()
    writeWhole(out, textOfReplay(replay))
    const { startTick, endTick, checks } = replay
    const line = `${out}: ticks ${startTick} to ${endTick}, ${checks.length} checks`
    return { ok: true, data: { file: out, startTick, endTick, checks: checks.length }, lines: [line] }
  },
})
