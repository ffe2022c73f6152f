/** @import { Cluster } from "../types.js" */

/** What the user has decided about one cluster. */
export class Merge {
  cluster;
  ticked = false;
  /** @type {Set<string>} */
  leftOut = new Set();
  /** The value to keep. It is stored apart from its text box, which would drop a line break. */
  kept;

  /** @param {Cluster} cluster */
  constructor(cluster) {
    this.cluster = cluster;
    this.kept = this.#likeliest();
  }

  get members() {
    return this.cluster.filter(({ value }) => !this.leftOut.has(value));
  }

  /** Whether merging would blank the cells, which nobody means by clearing a text box. */
  get lacksValue() {
    return this.ticked && this.kept.trim() === "";
  }

  /** @param {string} value */
  keep(value) {
    this.kept = value;
    this.ticked = true;
    this.leftOut.delete(value);
  }

  /**
   * Leaves a value out of the merge, or takes it back in.
   * @param {string} value
   */
  toggle(value) {
    if (!this.leftOut.delete(value)) this.leftOut.add(value);
    if (this.leftOut.has(this.kept)) this.kept = this.#likeliest();
  }

  /** The most frequent value without spaces at its ends, which a text box would hide. */
  #likeliest() {
    const { members } = this;
    return (
      (members.find(({ value }) => value && value === value.trim()) ?? members.at(0))?.value ?? ""
    );
  }
}

/**
 * The options of the %mass-edit for some merges. A value that is in several goes with the first.
 * @param {Merge[]} merges
 */
export function editsOf(merges) {
  const taken = new Set();
  return merges.flatMap(({ members, kept }) => {
    const from = members
      .map(({ value }) => value)
      .filter((value) => value !== kept && !taken.has(value));
    [kept, ...from].forEach((value) => taken.add(value));
    return from.length > 0
      ? [
          ["--from", ...from],
          ["--to", kept],
        ]
      : [];
  });
}
