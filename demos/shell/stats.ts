import type { Renderer } from 'wetlight/render'

const REFRESH_MS = 500

function row(name: string, cpu: string, gpu: string): string {
  return `${name.padEnd(12)}${cpu.padStart(8)}${gpu.padStart(8)}`
}

/** Shows what a renderer made with `timing` spends on each pass. */
export function showStats({ stats }: Renderer): void {
  const output = document.body.appendChild(Object.assign(document.createElement('pre'), { id: 'stats' }))
  setInterval(() => {
    output.textContent = [
      `${stats.quality}: ${stats.draws} draws, ${stats.programs} programs, ${(stats.gpuBytes / 1e6).toFixed(0)} MB`,
      row('', 'CPU ms', 'GPU ms'),
      ...Object.entries(stats.cpuMs).map(([name, ms]) =>
        row(name, ms.toFixed(2), stats.gpuMs[name]?.toFixed(2) ?? '-'),
      ),
    ].join('\n')
  }, REFRESH_MS)
}
