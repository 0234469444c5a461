// What to write in place of a number as people write it.

/** The numbers that digits with commas may stand for. `6,000` is 6 in Berlin and 6000 in Boston. */
function readingsOf(written: string): number[] {
  const hasDecimalComma = /^-?(\d+|[1-9]\d{0,2}(\.\d{3})+),\d+(e[+-]?\d+)?$/i.test(written)
  const hasThousands = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(written)
  return [
    ...(hasThousands ? [Number(written.replaceAll(',', ''))] : []),
    ...(hasDecimalComma ? [Number(written.replaceAll('.', '').replace(',', '.'))] : []),
  ]
}

/** Such as `2.5` for `2,5`, and `6000 or 6` for `6,000`. */
export function withoutCommas(written: string): string {
  return readingsOf(written).join(' or ') || 'one number, such as 2.5'
}

/** Rounded, since 33.3 / 100 has seventeen digits. */
export function shareOf(percent: number): number {
  return Number((percent / 100).toPrecision(12))
}
