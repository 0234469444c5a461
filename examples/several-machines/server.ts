// The server puts all commands in one order. It sends them out with their tick, and never sends state but to a joiner.
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { type Command, WetlightError, type World } from 'wetlight'
import { WebSocketServer } from 'ws'

/** The commands given before a tick, and the hash after it. */
export interface Turn {
  commands: Command[]
  hash: string
}

export interface Server {
  url: string
  tick(): void
  close(): void
}

const TICKS_PER_SNAPSHOT = 120

export async function serve(world: World): Promise<Server> {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, maxPayload: 65_536 })
  let snapshot = world.snapshot('shared')
  let turnsSince: string[] = []
  let commands: Command[] = []

  server.on('connection', (socket) => {
    for (const message of [snapshot, ...turnsSince]) socket.send(message)
    socket.on('error', () => socket.terminate())
    socket.on('message', (data) => {
      try {
        // A game would also ask here whether this player may give this command.
        const command = JSON.parse(String(data))
        world.apply(command)
        commands.push(command)
      } catch (error) {
        if (!(error instanceof WetlightError || error instanceof SyntaxError)) throw error
        socket.send(JSON.stringify({ refused: error.message }))
      }
    })
  })
  await once(server, 'listening')

  return {
    url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    tick() {
      world.step()
      const turn = JSON.stringify({ commands, hash: world.hash() } satisfies Turn)
      commands = []
      turnsSince.push(turn)
      for (const socket of server.clients) socket.send(turn)
      if (turnsSince.length < TICKS_PER_SNAPSHOT) return
      snapshot = world.snapshot('shared')
      turnsSince = []
    },
    close() {
      for (const socket of server.clients) socket.close()
      server.close()
    },
  }
}
