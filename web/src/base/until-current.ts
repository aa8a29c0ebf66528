import { isSameJson } from './json';

/**
 * Has a question answered, and again for as long as the user changes the question
 * meanwhile. `use` is called in the same moment as the check, so it can overwrite nothing newer.
 */
export async function untilCurrent<Question, Answer>(
  question: () => Question,
  answer: (asked: Question) => Promise<Answer>,
  use: (answered: Answer, asked: Question) => void,
): Promise<void> {
  for (;;) {
    const asked = question();
    const answered = await answer(asked);
    if (isSameJson(asked, question())) return use(answered, asked);
  }
}
