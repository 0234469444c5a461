// Writes the API reference into docs/api: a page of Markdown for each entry of the package.
import { join } from 'node:path'
import { Application, Converter, type TypeDocOptions } from 'typedoc'
import { type MarkdownApplication, MarkdownPageEvent, type PluginOptions } from 'typedoc-plugin-markdown'
import { demoteLabels, dropInheritedMethods, introduceEntries, keepTypesAsWritten } from './api-tidy.ts'
import { API_FOLDER, ENTRIES, ROOT } from './places.ts'

const LAYOUT: Partial<PluginOptions> = {
  entryFileName: 'index',
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  expandObjects: true,
  expandParameters: true,
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  typeAliasPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  tableColumnSettings: { hideSources: true, hideInherited: true, hideModifiers: true, hideOverrides: true },
}

const OPTIONS: TypeDocOptions = {
  entryPoints: ENTRIES.map(({ source }) => join(ROOT, source)),
  tsconfig: join(ROOT, 'tools/site/tsconfig.api.json'),
  plugin: ['typedoc-plugin-markdown'],
  router: 'module',
  out: API_FOLDER,
  name: 'API reference',
  readme: 'none',
  groupOrder: ['Functions', 'Variables', 'Classes', 'Interfaces', '*'],
  disableSources: true,
  excludeExternals: true,
  skipErrorChecking: true,
  validation: { notExported: false },
  logLevel: 'Warn',
}

export async function writeApiPages(): Promise<void> {
  const app = (await Application.bootstrapWithPlugins({ ...OPTIONS, ...LAYOUT })) as MarkdownApplication
  app.renderer.on(MarkdownPageEvent.END, (page) => (page.contents = demoteLabels(page.contents)))
  keepTypesAsWritten(app.converter)
  // Before TypeDoc sorts the members into the groups that it prints.
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    dropInheritedMethods(project)
    introduceEntries(project)
  })
  const project = await app.convert()
  if (!project) throw new Error('TypeDoc could not read the entries.')
  await app.generateOutputs(project)
}
