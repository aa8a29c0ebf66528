// What a student sees: the task, their heuristic, their marks so far, and the link to hand in.

import type { JSX } from 'preact';
import { save } from '../../scene/files';
import { endGesture } from '../../scene/store';
import { LinkBox } from '../../ui/link-box';
import { ManualLink } from '../../ui/manual-link';
import { Panel } from '../../ui/panel';
import { useLatest } from '../../ui/use-latest';
import { AnswerField } from './answer-field';
import { changeHomework, heuristic, homework, shownMap, studentLink, substance } from './homework';
import { MapList, Marks, useMarks } from './marks';

function SubmissionLink({ name }: { name: string }): JSX.Element {
  const link = useLatest(
    () => studentLink({ name, heuristic: heuristic.peek() }),
    [name, heuristic.value, substance.value],
  );
  const saveLink = () => save(`${link.answer}\n`, 'txt', homework().assignment.title, name);
  return (
    <>
      <LinkBox label="The link to hand in" link={link}>
        <button type="button" disabled={link.isStale} onClick={saveLink}>
          Save as a file
        </button>
      </LinkBox>
      <p class="note">
        It holds your name and <code>{heuristic.value ?? 'no heuristic'}</code>. Your lecturer may
        also mark it on other maps.
      </p>
    </>
  );
}

function HandIn(): JSX.Element {
  const { name = '' } = homework();
  return (
    <Panel heading="Hand in" manual="homework#doing-one">
      <label class="homework-field">
        Your name
        <input
          type="text"
          autocomplete="name"
          maxLength={80}
          value={name}
          onInput={({ currentTarget }) =>
            changeHomework({ name: currentTarget.value.toWellFormed() })
          }
          onBlur={endGesture}
        />
      </label>
      {name.trim() === '' ? (
        <p class="note">Give your name to get the link that you hand in.</p>
      ) : (
        <SubmissionLink name={name.trim()} />
      )}
    </Panel>
  );
}

export function Worksheet(): JSX.Element {
  const { title, task } = homework().assignment;
  const marks = useMarks();
  return (
    <>
      <section class="panel homework-task" aria-label="Task">
        <h2>{title || 'Homework'}</h2>
        <ManualLink manual="homework#doing-one" />
        {task && <p>{task}</p>}
        <AnswerField />
      </section>
      <Panel heading="Your marks" manual="homework#marks">
        <Marks {...marks} />
        <MapList marks={marks} />
        {shownMap.value < 0 && (
          <p class="note">The map on show has been changed. Only the maps above are marked.</p>
        )}
      </Panel>
      <HandIn />
    </>
  );
}
