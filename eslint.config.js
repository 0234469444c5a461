import js from '@eslint/js'
import { defineConfig, globalIgnores } from 'eslint/config'
import { createNodeResolver, importX } from 'eslint-plugin-import-x'
import globals from 'globals'
import typescript from 'typescript-eslint'
import { baseImportsNoFeature } from './tools/feature-files.js'

/** From the bottom up. A layer may import only from itself and from those before it. */
const SIMULATION_LAYERS = [
  ['math'],
  ['physics'],
  ['ecs'],
  ['components'],
  ['state', 'commands'],
  ['queries'],
  ['systems/tick'],
  ['world'],
  ['scenario'],
  ['replay', 'maps'],
]
const PICTURE_LAYERS = [['gpu'], ['shaders', 'systems/draw'], ['renderer', 'audio'], ['hosts', 'inspect']]
const LAYERS = [...SIMULATION_LAYERS, ...PICTURE_LAYERS]

const filesOf = (layers) => layers.flat().map((folder) => `src/${folder}/**/*.ts`)

const layerRules = LAYERS.slice(0, -1).map((layer, i) => {
  const above = LAYERS.slice(i + 1)
    .flat()
    .map((folder) => folder.replace('systems/', '(systems/)?'))
  const patterns = [
    { regex: `^(\\.\\./)+(${above.join('|')})(/|$)`, message: 'Imports point down the layers in eslint.config.js.' },
  ]
  if (i < SIMULATION_LAYERS.length)
    patterns.push({ regex: '^(regl|gl-matrix|node:)', message: 'The simulation runs anywhere.' })
  return { files: filesOf([layer]), rules: { 'no-restricted-imports': ['error', { patterns }] } }
})

const UNPORTABLE =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 pow hypot cbrt random'
const message = 'This differs between runs or engines, and the simulation must not. Use src/math.'

export default defineConfig(
  globalIgnores(['dist', 'pages', 'shots', '.*/', 'docs/.vitepress/.temp']),
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['{src,demos,bench,tools}/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // A call keeps its plain signature beside one with options, so that it can still be given to an array's `map`.
  { rules: { '@typescript-eslint/unified-signatures': 'off' } },
  ...layerRules,
  {
    files: ['src/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })],
    },
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
  },
  {
    // Entries put features together, and sound, hosts, maps, the inspector and the tools for Node serve them all.
    files: ['src/*/**/*.ts'],
    ignores: ['src/{core,audio,cli,testing,hosts,maps,inspect}/**'],
    plugins: { wetlight: { rules: { 'base-imports-no-feature': baseImportsNoFeature } } },
    rules: { 'wetlight/base-imports-no-feature': 'error' },
  },
  {
    files: filesOf(SIMULATION_LAYERS),
    rules: {
      'no-restricted-properties': [
        'error',
        ...UNPORTABLE.split(' ').map((property) => ({ object: 'Math', property, message })),
        { object: 'Date', property: 'now', message },
      ],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*/]', message }],
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'performance', 'process', 'setTimeout'],
    },
  },
  {
    files: ['{demos,bench}/**/*.ts'],
    // The editor is a tool, like the command line. It and the demos' chrome share the inspector's code.
    ignores: ['demos/{playground,shell}/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: '/src/', message: 'Use the public entries.' }] }],
    },
  },
)
