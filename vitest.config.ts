import { playwright } from '@vitest/browser-playwright'
import { type TestProjectInlineConfiguration, defineConfig, mergeConfig } from 'vitest/config'
import { launchOptions } from './tools/chromium.ts'
import viteConfig from './vite.config.ts'

/** Left whole to `npm run test:slow`: each draws a storm with everything in it, or repeats itself in every host. */
const LONG_RUNS = [
  'test/browser/survive/**/*.test.ts',
  'test/browser/hosts/{as-host,every-host,own-ways,painted}.test.ts',
]

function inChromium(name: string, include: string[], exclude: string[] = []): TestProjectInlineConfiguration {
  const browser = {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    api: { host: '127.0.0.1' },
    provider: playwright({ launchOptions: launchOptions() }),
    instances: [{ browser: 'chromium' as const }],
  }
  return { extends: true, test: { name, include, exclude, setupFiles: ['test/browser/setup.ts'], browser } }
}

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      // Generous, because drawing in software on a busy machine is slow. No test asserts a time.
      testTimeout: 400_000,
      hookTimeout: 400_000,
      // Two lanes side by side: the browser's files, and all the others. More would not help, since a browser compiles
      // all its tabs' shaders on one thread, and the pages' servers share one cache.
      maxWorkers: 1,
      // Files share their worker or their page, since loading the engine takes longer than most files' tests.
      isolate: false,
      tags: [{ name: 'slow', description: 'Left to `npm run test:slow`: other browsers, the git install, long runs.' }],
      provide: { isRecording: Boolean(process.env.WETLIGHT_RECORD) },
      sequence: { groupOrder: 1 },
      projects: [
        ...['node', 'pages', 'package'].map((name) => ({
          extends: true as const,
          test: { name, include: [`test/${name}/**/*.test.ts`] },
        })),
        inChromium('browser', ['test/browser/**/*.test.ts'], LONG_RUNS),
        inChromium('long', LONG_RUNS),
      ],
    },
  }),
)
