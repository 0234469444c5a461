// Compares the built types of every entry with api/wetlight.api.md. With --update, it writes that file.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor'

const ROOT = join(import.meta.dirname, '..')
const isUpdate = process.argv.includes('--update')

/** API Extractor takes one entry, so each of ours becomes a namespace of it. */
function allEntries(): string {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  const lines = Object.entries<{ types?: string }>(exports).flatMap(([path, { types }]) => {
    const name = `wetlight${path.slice(1).replaceAll('/', '_')}`
    return types ? [`import * as ${name} from '../../${types.replace('.d.ts', '.js')}'`, `export { ${name} }`] : []
  })
  return lines.join('\n')
}

function extract(folder: string): boolean {
  const entry = join(folder, 'entries.d.ts')
  writeFileSync(entry, allEntries())
  const compilerOptions = { target: 'ES2022', module: 'ESNext', moduleResolution: 'Bundler', skipLibCheck: true }
  const quiet = { default: { logLevel: ExtractorLogLevel.None } }
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(ROOT, 'package.json'),
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions: { ...compilerOptions, types: [] }, files: [entry] } },
      apiReport: {
        enabled: true,
        reportFileName: 'wetlight',
        reportFolder: join(ROOT, 'api'),
        reportTempFolder: folder,
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: quiet, tsdocMessageReporting: quiet },
    },
  })
  return Extractor.invoke(config, { localBuild: isUpdate, printApiReportDiff: !isUpdate }).succeeded
}

mkdirSync(join(ROOT, 'api'), { recursive: true })
const folder = mkdtempSync(join(ROOT, 'dist', 'api-'))
try {
  if (!extract(folder)) {
    console.error('The public API is not as api/wetlight.api.md has it. If the change is meant, run: npm run api')
    process.exitCode = 1
  }
} finally {
  rmSync(folder, { recursive: true })
}
