import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useId, useMemo, useRef } from 'preact/hooks';
import { capitalised } from '../../base/format';
import { ask, Latest } from '../../engine/engine';
import type { HeuristicMistake, StateValue } from '../../engine/types';
import { attempt } from '../../scene/notice';
import { current, openingCount } from '../../scene/store';
import { Fold } from '../../ui/fold';
import { useAnswer } from '../../ui/use-answer';
import './heuristic.css';

interface ExpressionFieldProps {
  label: string;
  /** Empty for none. */
  value: string;
  placeholder?: string;
  /** Called as the user types, but only with a text that is empty or has no mistake. */
  onChange: (expression: string) => void;
  /** Called when the user leaves the field or presses Enter. */
  onDone?: () => void;
}

interface Fault extends HeuristicMistake {
  text: string;
}

/** The characters shown on either side of a mistake. */
const context = 16;

function Pointer({ text, column, length, cause }: Fault): JSX.Element {
  const characters = [...text];
  const part = (from: number, to: number) => characters.slice(Math.max(from, 0), to).join('');
  const start = column - 1;
  const end = start + Math.min(length, context);
  return (
    <>
      <code aria-hidden="true">
        {start > context && '…'}
        {part(start - context, start)}
        <mark>{part(start, end) || '\u00a0'}</mark>
        {part(end, end + context)}
        {end + context < characters.length && '…'}
      </code>
      Column {column}: {cause}
      {!cause.endsWith('?') && '.'}
    </>
  );
}

/** A field for a heuristic. A mistake stays on show, pointed at, and the last good text in force. */
export function ExpressionField(props: ExpressionFieldProps): JSX.Element {
  const id = useId();
  const draft = useSignal<string | undefined>(undefined);
  const fault = useSignal<Fault | undefined>(undefined);
  const reading = useMemo(() => new Latest(), []);
  const input = useRef<HTMLTextAreaElement>(null);
  const latest = useRef(props);
  latest.current = props;

  const dropDraft = () => {
    reading.cancel();
    draft.value = undefined;
    fault.value = undefined;
  };
  useEffect(() => {
    if (document.activeElement !== input.current) dropDraft();
  }, [props.value]);
  // Going back or undoing must show in the field, even while it has the focus.
  useEffect(() => dropDraft, [openingCount.value]);

  const read = async (text: string) => {
    const signal = reading.begin();
    const expression = text.trim();
    const answer = expression ? await ask('read_heuristic', { text }, { signal }) : undefined;
    fault.value = answer?.mistake ? { ...answer.mistake, text } : undefined;
    if (fault.value || expression === latest.current.value) return;
    latest.current.onChange(expression);
    if (document.activeElement !== input.current) latest.current.onDone?.();
  };

  return (
    <div class="expression-field">
      <label for={id}>{props.label}</label>
      <textarea
        id={id}
        ref={input}
        rows={1}
        enterkeyhint="done"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        placeholder={props.placeholder}
        value={draft.value ?? props.value}
        aria-invalid={fault.value !== undefined}
        aria-describedby={`${id}-fault`}
        onInput={({ currentTarget }) => {
          const text = currentTarget.value.toWellFormed().replaceAll('\n', ' ');
          draft.value = text;
          attempt('The heuristic could not be read', () => read(text));
        }}
        onKeyDown={(event) => {
          // The text wraps so that all of it shows, but it is one line.
          if (event.key !== 'Enter' || event.isComposing) return;
          event.preventDefault();
          props.onDone?.();
        }}
        onBlur={props.onDone}
      />
      <p id={`${id}-fault`} class="fault" aria-live="polite">
        {fault.value && <Pointer {...fault.value} />}
      </p>
    </div>
  );
}

function NameList(): JSX.Element {
  const answer = useAnswer((signal) => ask('read_heuristic', { text: '0' }, { signal }), []);
  const {
    scene,
    level: { grid },
  } = current();
  const isUseful: Record<StateValue['use'], boolean> = {
    anywhere: true,
    top_down: grid.isTopDown,
    platformer: !grid.isTopDown,
    coins: scene.goal.coins === true,
  };
  return (
    <>
      <dl class="expression-names">
        {answer?.names
          .filter(({ use }) => isUseful[use])
          .map(({ name, help }) => (
            <div key={name}>
              <dt>{name}</dt> <dd>{capitalised(help)}.</dd>
            </div>
          ))}
      </dl>
      <p class="note expression-signs">
        Join them with <code>+ - * / % ^</code> and brackets. The functions are{' '}
        <code>min max abs sqrt floor ceil</code> and <code>if(test, yes, no)</code>, and a test uses{' '}
        <code>{'< <= > >= == != and or not'}</code>.
      </p>
    </>
  );
}

/** What an expression may use on the open level. */
export function ExpressionNames(): JSX.Element {
  return (
    <Fold summary="What you can write">
      <NameList />
    </Fold>
  );
}
