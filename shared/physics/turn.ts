/** An angle, as its cosine and sine. It runs clockwise, since y points down. */
export interface Turn {
  cos: number;
  sin: number;
}

/** Terms of each series. Within 45 degrees of an axis, the next one is lost in rounding. */
const TERMS = 9;

/**
 * The turn of so many degrees, exact at right angles. Engines round `Math.sin` differently, and
 * this series alike.
 */
export function turnOf(degrees: number): Turn {
  const quarters = Math.round(degrees / 90);
  const radians = (degrees - quarters * 90) * Math.PI / 180;
  const squared = radians * radians;
  let cos = 1, sin = 1;
  for (let term = TERMS; term > 0; term--) {
    cos = 1 - cos * squared / ((2 * term - 1) * 2 * term);
    sin = 1 - sin * squared / (2 * term * (2 * term + 1));
  }
  sin *= radians;
  for (let quarter = 0; quarter < (quarters & 3); quarter++) [cos, sin] = [-sin, cos];
  // Adding zero turns -0 into 0, as JSON does.
  return { cos: cos + 0, sin: sin + 0 };
}

export function turned(x: number, y: number, { cos, sin }: Turn): { x: number; y: number } {
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** A vector as something that has turned sees it: the inverse of `turned`. */
export function turnedBack(x: number, y: number, { cos, sin }: Turn): { x: number; y: number } {
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}
