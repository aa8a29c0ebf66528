import type { JSX } from 'preact';
import { stopPresenting } from '../scene/mode';
import { current, hasTransport, showsRoutes } from '../scene/store';

/** The keys for presenting, along the foot of the page. */
export function KeyStrip(): JSX.Element {
  const isLearning = current().scene.tab === 'learn';
  const hints = [
    ['Space', 'play'],
    ['← →', 'step'],
    ['Home End', 'skip'],
    ['[ ]', 'speed'],
    ...(showsRoutes.value
      ? []
      : [
          ['L', 'by line'],
          ['F', 'other search'],
          ['W', 'workings'],
        ]),
    ...(isLearning ? [['R', showsRoutes.value ? 'search' : 'routes']] : []),
    ['A', 'answer'],
    ['P N', 'lesson'],
    ['S', 'settings'],
  ];
  return (
    <footer class="key-strip">
      {(hasTransport.value ? hints : []).map(([keys, meaning]) => (
        <span key={keys}>
          <kbd>{keys}</kbd> {meaning}
        </span>
      ))}
      <button type="button" class="link" onClick={stopPresenting}>
        <kbd>Esc</kbd> leave
      </button>
    </footer>
  );
}
