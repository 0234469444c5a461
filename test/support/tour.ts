// Runs in a browser as plain text, so each function stands alone.

/** Goes first in each demo's page. */
export function listen() {
  const problems = (window.problems = [])
  addEventListener('error', ({ message }) => problems.push(message))
  addEventListener('unhandledrejection', ({ reason }) => problems.push(String(reason)))
  // A page that runs by itself draws while its images are loading. A still must have them all.
  const isExpected = (text) => text.includes('in software') || (!window.takeStill && text.includes('no image is named'))
  console.warn = console.error = (text) => /^wetlight:/.test(text) && !isExpected(text) && problems.push(text)
  const contexts = (window.contexts = new Set())
  const { getContext } = HTMLCanvasElement.prototype
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options)
    if (kind === 'webgl2' && context) contexts.add(context)
    return context
  }
}

/** Opens a demo in a frame, and says what went wrong and how many colours its picture has. */
export async function visit(name, width, height) {
  const frame = Object.assign(document.createElement('iframe'), {
    src: `demos/${name}/index.html?still&quality=low`,
    width: 640,
    height: 480,
  })
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })))
  const page = frame.contentWindow
  const context = new OffscreenCanvas(width, height).getContext('2d')
  const hasDrawn = (gl) => gl.getParameter(gl.CURRENT_PROGRAM) && gl.canvas.isConnected
  // A page with no still, such as the playground, is read in a frame that it has just drawn.
  const picture = () => page.takeStill?.(0.5, width, height) ?? [...page.contexts].find(hasDrawn)?.canvas.toDataURL()
  let url
  for (let frames = 0; !url && page.problems.length === 0 && frames < 6000; frames++) {
    // Asked for between frames, so that it comes after the page's own, however late that page began to draw.
    await new Promise((done) => setTimeout(done))
    url = await new Promise((done) => page.requestAnimationFrame(() => done(Promise.resolve().then(picture))))
  }
  if (url) context.drawImage(await createImageBitmap(await (await fetch(url)).blob()), 0, 0, width, height)
  const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer)
  const glErrors = [...page.contexts].filter((gl) => !gl.isContextLost()).map((gl) => gl.getError())
  const problems = [...page.problems, ...glErrors.filter(Boolean).map((error) => `GL error ${error}`)]
  frame.remove()
  // Dither alone must not count as a picture.
  return { problems, colors: new Set(pixels.map((pixel) => pixel & 0xf8f8f8)).size }
}
