import { length } from "../../../shared/physics/ball.ts";
import type { Point } from "../landmarks.ts";

/** Place, velocity and acceleration along one axis. Times are in seconds. */
type State = [number, number, number];
type Matrix = readonly [State, State, State];

/** Seconds. Steps this short follow the motion to within a few per cent. */
const STEP = 0.002;

function dot(a: State, b: State): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function matrixOf(at: (row: number, column: number) => number): Matrix {
  const row = (index: number): State => [at(index, 0), at(index, 1), at(index, 2)];
  return [row(0), row(1), row(2)];
}

/** Sets `product` to `a` times the transpose of `b`. */
function multiplyTransposed(product: Matrix, a: Matrix, b: Matrix): void {
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 3; column++) product[row][column] = dot(a[row], b[column]);
  }
}

// Scratch space, shared by every joint. Nothing in it outlives an update.
const carried = matrixOf(() => 0.5);
const doubt = matrixOf(() => 0.5);
const gain: State = [0.5, 0.5, 0.5];

/** Carries a state on, and moves it towards a measured place by the `gain`. */
function correct(state: State, matrix: Matrix, measured: number): void {
  const place = dot(matrix[0], state);
  const velocity = dot(matrix[1], state);
  const acceleration = dot(matrix[2], state);
  state[0] = place + gain[0] * (measured - place);
  state[1] = velocity + gain[1] * (measured - place);
  state[2] = acceleration + gain[2] * (measured - place);
}

/** What some time does to a state, and to the doubt about it. */
export interface Transition {
  readonly matrix: Matrix;
  /** The covariance that a random jerk of strength 1 adds. */
  readonly noise: Matrix;
}

/**
 * A limb swings: its velocity dies away and turns round, as a damped spring's does. `frequency` is
 * in radians a second, and `damping` is 1 for a spring that only just fails to swing back.
 */
export function transition(seconds: number, frequency: number, damping: number): Transition {
  const steps = Math.ceil(seconds / STEP);
  const dt = seconds / steps;
  const carry = (place: number, velocity: number, acceleration: number): State => {
    for (let step = 0; step < steps; step++) {
      const jerk = -frequency * (2 * damping * acceleration + frequency * velocity);
      place += (velocity + acceleration * dt / 2) * dt;
      velocity += (acceleration + jerk * dt / 2) * dt;
      acceleration += jerk * dt;
    }
    return [place, velocity, acceleration];
  };
  const columns = [carry(1, 0, 0), carry(0, 1, 0), carry(0, 0, 1)];
  // The integral, over the time, of the products of what a jerk leaves: t²/2, t and 1.
  const left = [seconds ** 2 / 2, seconds, 1];
  return {
    matrix: matrixOf((row, column) => columns[column][row]),
    noise: matrixOf((row, column) => left[row] * left[column] * seconds / (5 - row - column)),
  };
}

/** A Kalman filter of one joint. Its doubts are in units of one measurement's variance. */
export class JointKalman {
  readonly #x: State;
  readonly #y: State;
  /** The same for both axes. A joint starts at rest. */
  readonly #covariance: Matrix = [[1, 0, 0], [0, 0, 0], [0, 0, 0]];

  constructor({ x, y }: Point) {
    this.#x = [x, 0, 0];
    this.#y = [y, 0, 0];
  }

  get speed(): number {
    return length(this.#x[1], this.#y[1]);
  }

  get acceleration(): number {
    return length(this.#x[2], this.#y[2]);
  }

  /** Takes a measurement. The stronger the random `jerk`, the less the earlier ones count. */
  update(measured: Point, { matrix, noise }: Transition, jerk: number): void {
    multiplyTransposed(carried, matrix, this.#covariance);
    multiplyTransposed(doubt, carried, matrix);
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++) doubt[row][column] += jerk * noise[row][column];
    }
    for (let row = 0; row < 3; row++) {
      gain[row] = doubt[row][0] / (doubt[0][0] + 1);
      for (let column = 0; column < 3; column++) {
        this.#covariance[row][column] = doubt[row][column] - gain[row] * doubt[0][column];
      }
    }
    correct(this.#x, matrix, measured.x);
    correct(this.#y, matrix, measured.y);
  }

  /** How far the joint is expected to move. */
  forecast({ matrix }: Transition): Point {
    return { x: dot(matrix[0], this.#x) - this.#x[0], y: dot(matrix[0], this.#y) - this.#y[0] };
  }
}
