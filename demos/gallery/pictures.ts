/// <reference types="vite/client" />

const THUMBNAILS = import.meta.glob<string>('./thumbnails/*.webp', {
  eager: true,
  query: '?no-inline',
  import: 'default',
})

/** The address of a picture that `npm run thumbnails` has made. */
export function pictureOf(name: string): string {
  return THUMBNAILS[`./thumbnails/${name}.webp`]
}
