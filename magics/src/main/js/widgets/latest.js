/**
 * Asks a question again whenever it changes, and shows only the answer to its latest form. The
 * kernel answers in order, so no second question is sent while one is under way.
 * @template T
 */
export class LatestAnswer {
  #ask;
  #show;
  #pause;
  #timer = 0;
  #version = 0;
  #asking = false;
  #due = false;

  /**
   * @param {() => Promise<T>} ask
   * @param {(answer: T | Error) => void} show
   * @param {number} pause how many milliseconds to wait for a further change
   */
  constructor(ask, show, pause) {
    this.#ask = ask;
    this.#show = show;
    this.#pause = pause;
  }

  /** @param {number} [pause] */
  renew(pause = this.#pause) {
    this.cancel();
    this.#timer = window.setTimeout(() => this.#run(), pause);
  }

  cancel() {
    this.#version++;
    this.#due = false;
    clearTimeout(this.#timer);
  }

  async #run() {
    this.#due = this.#asking;
    if (this.#asking) return;
    const version = this.#version;
    this.#asking = true;
    const answer = await this.#ask().catch((/** @type {Error} */ error) => error);
    this.#asking = false;
    if (version === this.#version) this.#show(answer);
    else if (this.#due) await this.#run();
  }
}
