import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadScenario } from 'wetlight'
import { rainyNight } from '../../demos/rainy-night/scenario'
import { ROOT, withPage } from '../../tools/pages'

test('the street has 16 lights or more', () => {
  expect(loadScenario(rainyNight).query('light').length).toBeGreaterThanOrEqual(16)
})

test('a frame of the street takes 44 draws at most, one of them for its outlines', { tags: 'slow' }, () =>
  withPage(async (page, origin) => {
    await page.goto(`${origin}demos/rainy-night/?still`)
    await page.waitForFunction(() => 'takeStill' in window)
    // The first frame also catches the waves up.
    await page.evaluate(() => [60, 61].forEach((tick) => window.takeStill(tick / 60, 320, 180)))
    const { draws, streaks, mirrors, emitters } = await page.evaluate(() => window.still.renderer.stats)
    expect(Math.min(streaks, mirrors, emitters)).toBeGreaterThan(0)
    expect(draws).toBeLessThanOrEqual(44)
  }),
)

test('the keys steer the walker, the knobs dry the street, and the page shows how it is drawn', { tags: 'slow' }, () =>
  withPage(async (page, origin) => {
    const errors = []
    page.on('pageerror', (error) => errors.push(error))
    await page.setViewportSize({ width: 720, height: 300 })
    await page.goto(`${origin}demos/rainy-night/`)
    await page.evaluate(`import('./main.ts').then(({ world }) => void (window.world = world))`)
    await page.waitForFunction(`document.getElementById('frame-time').textContent.includes('ms a frame')`)

    await page.keyboard.down('ArrowLeft')
    await page.waitForFunction(`world.get('walker').position.x < -3 && world.camera.x < -0.2`)
    await page.keyboard.up('ArrowLeft')

    expect(await page.evaluate(`world.get('ground').wettable.waterMm`)).toBeGreaterThan(0.5)
    await page.keyboard.press('k')
    for (const [label, value] of Object.entries({ 'rain, mm/h': 0, humidity: 0.2, pace: 3600 })) {
      await page.getByLabel(label).fill(String(value))
    }
    await page.waitForFunction(`world.get('ground').wettable.waterMm === 0`)

    const gpu = await page.evaluate(() => {
      const gl = document.querySelector('canvas').getContext('webgl2')
      return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL)
    })
    expect(await page.locator('#notice').isVisible()).toBe(/llvmpipe|swiftshader/i.test(gpu))
    expect(errors).toEqual([])
  }),
)

test('the shot command writes a PNG of the size asked for', { tags: 'slow' }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'wetlight-'))
  const file = join(folder, 'street.png')
  const args = ['run', '-s', 'shot', '--', 'rainy-night', '--at', '0.5', '--size', '320x180', '--out', file]
  execFileSync('npm', args, { cwd: ROOT, stdio: 'pipe' })
  const png = readFileSync(file)
  rmSync(folder, { recursive: true })
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 320, 180])
  expect(png.length).toBeGreaterThan(50_000) // a blank picture packs into a few kB
})
