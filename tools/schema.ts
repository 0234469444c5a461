// Writes scenario.schema.json.
import { join } from 'node:path'
import { writeWhole } from '../src/node/files'
import { scenarioSchema } from './scenario-schema'

writeWhole(join(import.meta.dirname, '../scenario.schema.json'), `${JSON.stringify(scenarioSchema(), null, 2)}\n`)
