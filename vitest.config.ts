import { playwright } from '@vitest/browser-playwright'
import { defineConfig, mergeConfig } from 'vitest/config'
import { launchOptions } from './tools/chromium.ts'
import viteConfig from './vite.config.ts'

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
        {
          extends: true,
          test: {
            name: 'browser',
            include: ['test/browser/**/*.test.ts'],
            setupFiles: ['test/browser/setup.ts'],
            browser: {
              enabled: true,
              headless: true,
              screenshotFailures: false,
              api: { host: '127.0.0.1' },
              provider: playwright({ launchOptions: launchOptions() }),
              instances: [{ browser: 'chromium' }],
            },
          },
        },
      ],
    },
  }),
)
