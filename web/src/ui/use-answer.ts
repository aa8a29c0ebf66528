import { useEffect, useState } from 'preact/hooks';
import { attempt } from '../scene/notice';

/** The answer to a question for the engine, asked again when `inputs` change. The last one stays meanwhile. */
export function useAnswer<Answer>(
  question: (signal: AbortSignal) => Promise<Answer>,
  inputs: unknown[],
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    const controller = new AbortController();
    attempt('The engine did not answer', async () => setAnswer(await question(controller.signal)));
    return () => controller.abort();
  }, inputs);
  return answer;
}
