import { ROWS_A_STATEMENT } from '../store/chunks.ts';

interface Question<Answer> {
  readonly code: string;
  resolve(answer: Answer | undefined): void;
  reject(error: unknown): void;
}

/**
 * Turns a query about many rooms into one about a single room. Questions that come while it runs share
 * its next run, so that all the rooms of a dead node cost a few statements and one connection.
 */
export function batched<Answer>(
  query: (codes: string[]) => Promise<ReadonlyMap<string, Answer>>,
): (code: string) => Promise<Answer | undefined> {
  const waiting: Question<Answer>[] = [];
  let isRunning = false;

  async function run(): Promise<void> {
    while (waiting.length > 0) {
      const questions = waiting.splice(0, ROWS_A_STATEMENT);
      try {
        const answers = await query(questions.map(({ code }) => code));
        for (const { code, resolve } of questions) resolve(answers.get(code));
      } catch (error) {
        for (const { reject } of questions) reject(error);
      }
    }
    isRunning = false;
  }

  return (code) =>
    new Promise((resolve, reject) => {
      waiting.push({ code, resolve, reject });
      if (!isRunning) setImmediate(run);
      isRunning = true;
    });
}
