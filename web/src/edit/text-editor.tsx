import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useId, useMemo, useRef } from 'preact/hooks';
import { Latest } from '../engine/engine';
import { messageOf } from '../scene/notice';
import { current, endGesture } from '../scene/store';
import { capitalised } from '../ui/format';
import { brushGroups, sheet } from './editing';
import { applyText, fileText } from './level-text';

const typingPauseMs = 350;

function Key(): JSX.Element {
  const marks = current().physics.top_down
    ? ['S start', 'G goal']
    : ['- air', 'M start', '$ goal', 'F finish line'];
  const brushes = brushGroups.value
    .flat()
    .flatMap(({ draws, label }) =>
      typeof draws === 'string' ? [] : `${draws.character} ${label.toLowerCase()}`,
    );
  return (
    <p class="note text-key">
      {[...marks, ...brushes].map((entry) => (
        <span key={entry}>
          <kbd>{entry[0]}</kbd>
          {entry.slice(1)}
        </span>
      ))}
    </p>
  );
}

/** A text that cannot be read stays on show with its fault, and the level stays as it was. */
export function TextEditor(): JSX.Element {
  const id = useId();
  const { physics } = current().scene;
  const text = useMemo(
    () => (sheet.value ? fileText(sheet.value, physics) : ''),
    [sheet.value, physics],
  );
  const draft = useSignal<string | undefined>(undefined);
  const remark = useSignal({ text: '', isFault: false });
  const box = useRef<HTMLTextAreaElement>(null);
  const applying = useMemo(() => new Latest(), []);

  const forget = () => {
    if (document.activeElement === box.current) return;
    endGesture();
    draft.value = undefined;
    remark.value = { text: '', isFault: false };
  };
  useEffect(forget, [text]);
  useEffect(() => () => applying.cancel(), []);

  const type = async (typed: string) => {
    draft.value = typed;
    const signal = applying.begin();
    await new Promise((resolve) => setTimeout(resolve, typingPauseMs));
    try {
      remark.value = { text: (await applyText(typed, signal)).join('; '), isFault: false };
    } catch (error) {
      if (!signal.aborted) remark.value = { text: messageOf(error), isFault: true };
    }
  };
  return (
    <>
      <textarea
        ref={box}
        class="level-text"
        aria-label="The level as text"
        aria-invalid={remark.value.isFault}
        aria-describedby={id}
        rows={Math.min(text.split('\n').length, 24)}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        value={draft.value ?? text}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={endGesture}
      />
      <p id={id} class={remark.value.isFault ? 'fault' : 'note'} aria-live="polite">
        {remark.value.text && `${capitalised(remark.value.text)}.`}
      </p>
      <Key />
    </>
  );
}
