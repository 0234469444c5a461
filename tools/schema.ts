// Writes the files that follow from the field tables.
import { join } from 'node:path'
import { writeWhole } from '../src/node/files'
import { componentReference } from './reference'
import { scenarioSchema } from './scenario-schema'

writeWhole(join(import.meta.dirname, '../scenario.schema.json'), `${JSON.stringify(scenarioSchema(), null, 2)}\n`)
writeWhole(join(import.meta.dirname, '../docs/components.md'), componentReference())
