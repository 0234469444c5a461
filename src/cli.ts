#!/usr/bin/env node
// The `wetlight` command.
import { main } from './cli/main'

// A reader such as `head` may close the pipe early, and that is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})
process.exitCode = await main(process.argv.slice(2))
