/** The mean red, green and blue that a page shows in each of some rectangles, given as x, y, width and height. */
export async function colorsOn(page, ...rectangles) {
  const png = await page.screenshot({ timeout: 120_000 })
  return page.evaluate(
    async ([base64, rectangles]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]))
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true })
      context.drawImage(image, 0, 0)
      return rectangles.map((rectangle) => {
        const { data } = context.getImageData(...rectangle)
        const sums = [0, 0, 0, 0]
        data.forEach((byte, i) => (sums[i % 4] += byte))
        return sums.slice(0, 3).map((sum) => (4 * sum) / data.length)
      })
    },
    [png.toString('base64'), rectangles],
  )
}
