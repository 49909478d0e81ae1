/** Steps that can be undone: more than anyone takes back. Drafts share the pieces that they both have. */
const MAX_STEPS = 500;

/** Undo and redo. It never changes: each method gives the next. */
export class History<State> {
  constructor(
    readonly present: State,
    readonly past: readonly State[] = [],
    readonly future: readonly State[] = [],
    /** What the last step was part of, such as typing in one field. */
    private readonly run?: string,
  ) {}

  /** Steps of one `run` that follow each other are undone together. */
  after(next: State, run?: string): History<State> {
    const joins = run !== undefined && run === this.run;
    const past = joins ? this.past : [...this.past, this.present].slice(-MAX_STEPS);
    return new History(next, past, [], run);
  }

  /** With a change that is no step, such as another selection. */
  amended(next: State): History<State> {
    return new History(next, this.past, this.future);
  }

  undone(): History<State> {
    const { past, present, future } = this;
    if (past.length === 0) return this;
    return new History(past[past.length - 1], past.slice(0, -1), [present, ...future]);
  }

  redone(): History<State> {
    const { past, present, future } = this;
    return future.length === 0 ? this : new History(future[0], [...past, present], future.slice(1));
  }
}
