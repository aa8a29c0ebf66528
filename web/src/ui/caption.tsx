// The words that go with a scene: a lesson's, or a teacher's own. They are only ever text.

import { computed, effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { catalog } from '../engine/catalog';
import type { Caption as CaptionParts } from '../engine/types';
import { withCaption } from '../scene/edits';
import { lessonIndex } from '../scene/lessons';
import { isEmbedded, showsSettings } from '../scene/mode';
import { current, editInGesture, endGesture, opened } from '../scene/store';

/** A lesson's words are about the Learn tab, and stay there. */
export const hasCaption = computed(() => {
  const scene = opened.value?.scene;
  const isLessonElsewhere = lessonIndex.value >= 0 && scene?.tab !== 'learn';
  return !isLessonElsewhere && Object.values(scene?.caption ?? {}).some(Boolean);
});

export const isAnswerShown = signal(false);

const question = computed(() => opened.value?.scene.caption.question);
effect(() => {
  if (question.value) isAnswerShown.value = false;
});

export function Caption(): JSX.Element | null {
  if (!hasCaption.value) return null;
  const { tab, caption } = current().scene;
  const { title, text, answer, task } = caption;
  const isNamedAbove = tab === 'learn' && lessonIndex.value >= 0 && showsSettings.value;
  return (
    <section class="panel caption" aria-label="Caption" tabIndex={isEmbedded ? 0 : undefined}>
      {title && !isNamedAbove && <h2>{title}</h2>}
      {text && <p>{text}</p>}
      {question.value && (
        <p>
          <b>Predict.</b> {question.value}
        </p>
      )}
      {answer && (
        <details
          open={isAnswerShown.value}
          onToggle={({ currentTarget }) => {
            isAnswerShown.value = currentTarget.open;
          }}
        >
          <summary>The answer</summary>
          <p>{answer}</p>
        </details>
      )}
      {task && !isEmbedded && (
        <p>
          <b>Try.</b> {task}
        </p>
      )}
    </section>
  );
}

const parts: [keyof CaptionParts, string][] = [
  ['title', 'Title'],
  ['text', 'Text'],
  ['question', 'A question to predict'],
  ['answer', 'Its answer'],
  ['task', 'A thing to try'],
];

export function CaptionEditor(): JSX.Element {
  const { caption } = current().scene;
  return (
    <details class="panel caption-editor">
      <summary>{hasCaption.value ? 'Edit the caption' : 'Write a caption'}</summary>
      <p class="note">It travels in the link. Any part may be left empty.</p>
      {parts.map(([part, label]) => (
        <label key={part}>
          {label}
          <textarea
            rows={part === 'title' ? 1 : 3}
            maxLength={catalog().limits.caption_characters}
            value={caption[part] ?? ''}
            onInput={({ currentTarget }) =>
              editInGesture((scene) => withCaption(scene, part, currentTarget.value))
            }
            onBlur={endGesture}
          />
        </label>
      ))}
    </details>
  );
}
