// Writes the files that follow from the list of features, the field tables, the shaders and the tables of records.
import { join } from 'node:path'
import { writeWhole } from '../src/node/files'
import { featureLists } from './feature-lists'
import { componentReference } from './reference'
import { scenarioSchema } from './scenario-schema'
import { shaderFiles } from './shaders'
import { tiledClasses } from './tiled-classes'

writeWhole(join(import.meta.dirname, '../scenario.schema.json'), `${JSON.stringify(scenarioSchema(), null, 2)}\n`)
writeWhole(join(import.meta.dirname, '../docs/components.md'), componentReference())
writeWhole(join(import.meta.dirname, '../tiled-classes.json'), tiledClasses())
for (const [file, text] of [...(await featureLists()), ...(await shaderFiles())]) writeWhole(file, text)
