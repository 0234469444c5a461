import { existsSync, readFileSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { createWorld, loadScenario } from 'wetlight'
import { CHAPTERS } from '../../docs/.vitepress/sidebar'
import { ROOT } from '../../tools/pages'
import { componentReference } from '../../tools/reference'

const read = (file) => readFileSync(join(ROOT, file), 'utf8')
const docs = readdirSync(join(ROOT, 'docs'), { recursive: true }).filter((file) => /^(?!api\W).*\.md$/.test(file))
const pages = ['README.md', ...docs.map((file) => `docs/${file}`)]
const FENCE = /^```(\w*)\n(.*?)^```/gms

const blocks = pages.flatMap((page) =>
  Array.from(read(page).matchAll(FENCE), ([, language, code], place) => ({ page, place, language, code })),
)
const sourceOf = ({ code }) => /^\/\/ ((?:src|demos)\/\S+)\n/.exec(code)?.[1]
const samplesIn = (language) => blocks.filter((block) => block.language === language && !sourceOf(block))

/** The tutorial's steps are one program. */
function programsIn(language) {
  const programs = {}
  for (const { page, place, code } of samplesIn(language)) {
    const name = join(ROOT, `${page}-${page.endsWith('tutorial.md') ? 'all' : place}.${language}`)
    programs[name] = (programs[name] ?? 'export {}\n') + code
  }
  return programs
}

const parsed = new Map()

function faultsOf(programs, changes) {
  const { options } = ts.parseJsonConfigFileContent(JSON.parse(read('tsconfig.json')), ts.sys, ROOT)
  const host = ts.createCompilerHost(options)
  const { getSourceFile } = host
  host.getSourceFile = (name, version) => {
    if (name in programs) return ts.createSourceFile(name, programs[name], version)
    if (!parsed.has(name)) parsed.set(name, getSourceFile(name, version))
    return parsed.get(name)
  }
  const names = Object.keys(programs)
  const roots = [...names, join(ROOT, 'test/support/manual-names.d.ts'), join(ROOT, 'src/modules.d.ts')]
  const program = ts.createProgram(roots, { ...options, ...changes }, host)
  return names
    .map((name) => program.getSourceFile(name))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
    .map((fault) => ts.formatDiagnostic(fault, host))
}

test('every sample is of a kind that is checked here, or is a command or its output', () => {
  const others = blocks.filter((block) => !sourceOf(block) && !/^(ts|js|jsonc|html|sh|text)$/.test(block.language))
  expect(others).toEqual([])
})

test('the TypeScript samples compile, and a wrong one would not', () => {
  const wrong = { [join(ROOT, 'wrong.ts')]: 'world.spawn({ light: { lumen: 3 } })' }
  expect(faultsOf({ ...programsIn('ts'), ...wrong })).toEqual([expect.stringMatching(/^wrong\.ts.*lumen/)])
})

test('the JavaScript samples and the scripts in pages compile', () => {
  const programs = programsIn('js')
  for (const { page, place, code } of samplesIn('html')) {
    const script = /<script>(.*?)<\/script>/s.exec(code)?.[1] ?? ''
    programs[join(ROOT, `${page}-${place}.js`)] = `import * as wetlight from 'wetlight/global'\n${script}`
  }
  programs[join(ROOT, 'wrong.js')] = 'world.spawn({ light: { lumen: 3 } })'
  const options = { allowJs: true, checkJs: true, strict: false, noImplicitOverride: false }
  const isOld = ([, code]) => code.includes('// PixiJS 7\n')
  const only = (passes) => Object.fromEntries(Object.entries(programs).filter(passes))
  expect(
    faultsOf(
      only((program) => !isOld(program)),
      options,
    ),
  ).toEqual([expect.stringMatching(/^wrong\.js.*lumen/)])
  const paths = {
    ...JSON.parse(read('tsconfig.json')).compilerOptions.paths,
    'pixi.js': ['./node_modules/pixi.js-7.2/lib/index.d.ts'],
  }
  expect(faultsOf(only(isOld), { ...options, paths })).toEqual([])
})

test.each(samplesIn('jsonc'))('the scenario in $page loads and plays', ({ code }) => {
  const world = loadScenario(code)
  world.step(60)
  expect(world.stats.entities).toBeGreaterThan(1)
})

/** A page's samples that open with a call on `world` and need no page run in turn, as one program. */
function runSamplesOf(page, world) {
  const samples = worldSamples.filter((block) => block.page === page)
  for (const { code } of samples) new Function('world', 'x', 'y', ts.transpile(code, { target: 'ES2022' }))(world, 1, 2)
}

const worldSamples = [...samplesIn('ts'), ...samplesIn('js')].filter(
  ({ page, code }) =>
    /^world\./m.test(code) && !/import|document|addEventListener/.test(code) && !page.endsWith('tutorial.md'),
)

/** What a page's samples take to be there already. */
function worldFor(page) {
  if (page === 'docs/tiles.md') return loadScenario(samplesIn('jsonc').find((block) => block.page === page).code)
  const world = createWorld()
  if (page === 'docs/world.md') for (const name of ['hero', 'door']) world.spawn({ name })
  return world
}

test.each([...new Set(worldSamples.map(({ page }) => page))])('the samples of %s run, and change the world', (page) => {
  const [world, untouched] = [worldFor(page), worldFor(page)]
  runSamplesOf(page, world)
  world.step(10)
  untouched.step(world.tick)
  expect(world.hash('all')).not.toBe(untouched.hash('all'))
})

test("the flood guide's water crosses its broken dam", () => {
  const { code } = worldSamples.find(({ page }) => page === 'docs/side-water.md')
  expect(new Function('world', `${code}; return depth`)(createWorld())).toBeGreaterThan(0.1)
})

test.each(blocks.filter(sourceOf))('sample $place of $page is an excerpt of the file that it names', (block) => {
  const unindented = (code) => code.replace(/^ +/gm, '')
  expect(unindented(read(sourceOf(block)))).toContain(unindented(block.code.replace(/.*\n/, '')))
})

test('the page of components is the one that the field tables give', () => {
  expect(read('docs/components.md'), 'run `npm run schema`').toBe(componentReference())
})

test('every link leads to a file and a heading, and the README and the sidebar lead to every page', () => {
  const anchorOf = ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-')
  const namesIn = (report) =>
    Array.from(report.matchAll(/^(?:interface|type|function) ([^\W_]+)/gm), ([, name]) => name)
  const anchorsOf = (page) =>
    page.startsWith('api/') ? namesIn(read(page)) : Array.from(read(page).matchAll(/^#+ (.*)/gm), anchorOf)
  const linksOf = (page) =>
    Array.from(
      read(page)
        .replace(FENCE, '')
        .matchAll(/\]\(([^)#:]*)(?:#([^)]*))?\)/g),
      ([, path, anchor]) => ({
        page,
        file: path ? join(dirname(page), path) : page,
        anchor,
      }),
    )
  const isBroken = ({ file, anchor }) => !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor))
  expect(pages.flatMap(linksOf).filter(isBroken)).toEqual([])
  const listed = linksOf('README.md').map(({ file }) => file)
  expect(pages.slice(1).filter((page) => !listed.includes(page))).toEqual([])
  const inSidebar = Object.values(CHAPTERS).flatMap((names) => names.map((name) => `docs/${name}.md`))
  expect(inSidebar.sort()).toEqual(pages.slice(1).sort())
})
