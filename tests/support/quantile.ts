/** The value that `share` of the values lie under, between two of them if need be. NaN for none. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const place = (sorted.length - 1) * share;
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below === above ? below ?? NaN : below + (above - below) * (place % 1);
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** To three figures, which is all that a benchmark can vouch for. */
export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}
