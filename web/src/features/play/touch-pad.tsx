import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { capitalised } from '../../base/format';
import type { Button } from '../../engine/types';
import { scrollToCanvas } from '../../view/canvas';
import { heldButtons, hold, usefulButtons } from './controls';

const arrowGlyphs: Partial<Record<Button, string>> = {
  left: '←',
  right: '→',
  up: '↑',
  down: '↓',
};

/** A thumb can slide from one button to the next without lifting. */
function touch({ pointerId, clientX, clientY, buttons, timeStamp }: PointerEvent): void {
  const under = document.elementFromPoint(clientX, clientY);
  const name = under instanceof HTMLElement && buttons > 0 ? under.dataset.button : undefined;
  const touched = usefulButtons.peek().filter((button) => button === name);
  hold(`pointer ${pointerId}`, touched, timeStamp);
}

/** On a phone held sideways, the buttons show while most of the picture is still below. */
function press(event: PointerEvent): void {
  touch(event);
  scrollToCanvas();
}

function lift({ pointerId, timeStamp }: PointerEvent): void {
  hold(`pointer ${pointerId}`, [], timeStamp);
}

function Keys({ buttons }: { buttons: Button[] }): JSX.Element {
  return (
    <>
      {buttons
        .filter((button) => usefulButtons.value.includes(button))
        .map((button) => (
          <button
            key={button}
            type="button"
            tabIndex={-1}
            data-button={button}
            aria-label={capitalised(button)}
            aria-pressed={heldButtons.value.has(button)}
            onPointerDown={press}
            onPointerMove={touch}
            onPointerUp={lift}
            onPointerCancel={lift}
            onContextMenu={(event) => event.preventDefault()}
          >
            {arrowGlyphs[button] ?? capitalised(button)}
          </button>
        ))}
    </>
  );
}

/** Run is a switch, since two thumbs cannot hold three buttons. */
function RunSwitch(): JSX.Element {
  const isOn = useSignal(false);
  useEffect(() => () => hold('run switch', [], performance.now()), []);
  const toggle = ({ timeStamp }: PointerEvent) => {
    isOn.value = !(isOn.value && heldButtons.value.has('run'));
    hold('run switch', isOn.value ? ['run'] : [], timeStamp);
  };
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-pressed={heldButtons.value.has('run')}
      onPointerDown={toggle}
    >
      Run
    </button>
  );
}

/** The style sheet shows it only on a touch screen. */
export function TouchPad(): JSX.Element {
  return (
    <div class="touch-pad">
      <div class="touch-group">
        <Keys buttons={['left', 'right']} />
      </div>
      <div class="touch-group upright">
        <Keys buttons={['up', 'down']} />
      </div>
      <div class="touch-group">
        {usefulButtons.value.includes('run') && <RunSwitch />}
        <Keys buttons={['dash', 'jump']} />
      </div>
    </div>
  );
}
