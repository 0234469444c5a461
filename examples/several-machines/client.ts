// A player's machine. Its camera and its drop budget are its own; all else comes from the server's turns.
import { type Command, type World, createWorld, restoreWorld } from 'wetlight'
import { WebSocket } from 'ws'
import type { Turn } from './server'

export interface Client {
  world: World
  /** The ticks at which this world's hash was not the server's. */
  mismatches: number[]
  refusals: string[]
  /** The command takes effect when it comes back in a turn. */
  send(command: Command): void
}

/** Resolves when the server's latest snapshot is in. The turns since then follow at once. */
export function join(url: string, maxDrops: number): Promise<Client> {
  const socket = new WebSocket(url)
  const world = createWorld()
  const client: Client = {
    world,
    mismatches: [],
    refusals: [],
    send: (command) => socket.send(JSON.stringify(command)),
  }

  function take(message: Turn | { refused: string }): void {
    if ('refused' in message) return void client.refusals.push(message.refused)
    for (const command of message.commands) world.apply(command)
    world.step()
    if (world.hash() !== message.hash) client.mismatches.push(world.tick)
  }

  return new Promise((resolve, reject) => {
    socket.on('error', reject)
    socket.on('message', (data: Buffer, isSnapshot) => {
      if (!isSnapshot) return take(JSON.parse(String(data)))
      restoreWorld(data, { into: world, maxDrops })
      resolve(client)
    })
  })
}
