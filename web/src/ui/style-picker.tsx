import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { DescribedStyle } from '../engine/types';

interface Props {
  styles: DescribedStyle[];
  /** The style to offer first. */
  usual?: string;
  /** The button's words. */
  action: string;
  onChoose: (style: string) => void;
}

/** A list of simulated players, with a button that sets one to work. */
export function StylePicker({ styles, usual, action, onChoose }: Props): JSX.Element {
  const picked = useSignal(usual);
  const style = styles.find(({ name }) => name === picked.value) ?? styles[0];
  return (
    <>
      <div class="list-and-button">
        <select
          aria-label="Simulated player"
          value={style?.name}
          onChange={({ currentTarget }) => {
            picked.value = currentTarget.value;
          }}
        >
          {styles.map(({ name }) => (
            <option key={name} value={name}>
              Simulated {name}
            </option>
          ))}
        </select>
        <button type="button" onClick={() => style && onChoose(style.name)}>
          {action}
        </button>
      </div>
      <p class="note">{style?.about}</p>
    </>
  );
}
