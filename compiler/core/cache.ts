/** Answers by the text of their question. */
type Answers = Map<string, { answer: unknown; round: number }>;

/** Runs one of a series of searches, or skips it. It gives nothing where nothing is found. */
export type Search = <Found>(find: () => Found) => Found | undefined;

/**
 * Keeps the answers of pure functions from one compile to the next. A question holds all that its answer depends on,
 * and no stage changes an answer, so a cached compile equals a cold one.
 */
export class CompileCache {
  readonly #byJob = new Map<string, Answers>();
  #round = 0;

  remember<Answer>(job: string, question: string, work: () => Answer): Answer {
    const answers = this.#byJob.get(job) ?? (new Map() as Answers);
    this.#byJob.set(job, answers);
    let known = answers.get(question);
    if (!known) answers.set(question, (known = { answer: work(), round: 0 }));
    known.round = this.#round;
    return known.answer as Answer;
  }

  /**
   * For a reader whose finds can't be kept, since they point at this compile's nodes and lines. The same question
   * brings the same searches in the same order, so those that found nothing before are skipped.
   */
  searches(job: string, question: string): Search {
    const fruitless = this.remember(job, question, () => new Set<number>());
    let count = 0;
    return (find) => {
      const turn = count++;
      if (fruitless.has(turn)) return undefined;
      const found = find();
      if (!found) fruitless.add(turn);
      return found;
    };
  }

  /** Forgets what nothing has asked for since the last sweep. */
  sweep(): void {
    for (const answers of this.#byJob.values())
      for (const [question, { round }] of answers) if (round < this.#round) answers.delete(question);
    this.#round++;
  }
}

export const searchAlways: Search = (find) => find();
