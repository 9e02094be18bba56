// Lets only the newest of several requests take effect, in whatever order they are answered.

export class Latest {
  #current = new AbortController();

  cancel() {
    this.#current.abort();
  }

  /**
   * Waits `delay` ms, in case more is typed. Neither callback is called once a newer run has started.
   * @template Result
   * @param {number} delay
   * @param {(signal: AbortSignal) => Promise<Result>} work
   * @param {(result: Result) => void} done
   * @param {(error: unknown) => void} failed
   */
  async run(delay, work, done, failed) {
    this.cancel();
    const { signal } = (this.#current = new AbortController());
    await new Promise((resolve) => setTimeout(resolve, delay));
    if (signal.aborted) return;
    await work(signal).then(
      (result) => signal.aborted || done(result),
      (error) => signal.aborted || failed(error),
    );
  }
}

export const TYPING_PAUSE = 350;
