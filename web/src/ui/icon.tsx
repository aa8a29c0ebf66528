import type { JSX } from 'preact';

/** Strokes on a 16 × 16 grid. */
const paths = {
  play: 'M5 3.5v9l7.5-4.5z',
  pause: 'M4.5 3.5h1.5v9h-1.5zM10 3.5h1.5v9h-1.5z',
  first: 'M12 4v8l-6-4zM3.5 4v8',
  last: 'M4 4v8l6-4zM12.5 4v8',
  back: 'M10 3.5l-4.5 4.5l4.5 4.5',
  forward: 'M6 3.5l4.5 4.5l-4.5 4.5',
  close: 'M4 4l8 8M12 4l-8 8',
  plus: 'M8 3.5v9M3.5 8h9',
  minus: 'M3.5 8h9',
  fit: 'M3 6v-3h3M10 3h3v3M13 10v3h-3M6 13h-3v-3',
  down: 'M4.5 6.5l3.5 3.5l3.5-3.5',
  undo: 'M6 3l-3 3l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7h-2.5',
  redo: 'M10 3l3 3l-3 3M13 6h-6.5a3.5 3.5 0 0 0 0 7h2.5',
  paint: 'M2.5 13.5l.8-3.3l7.7-7.7l2.5 2.5l-7.7 7.7l-3.3 .8M9.5 4l2.5 2.5',
  box: 'M2.5 3.5h11v9h-11v-9',
  fill: 'M5.5 1.5l6 6l-5 5l-4.5-4.5l4.7-5M2.5 8h8.5M13.5 11v2',
  erase: 'M6 13l-3.5-3.5l7-7l4 4l-6.5 6.5h-1M5.5 6.5l4 4M9.5 13h4',
  pan: 'M8 2v12M2 8h12M6.5 3.5l1.5-1.5l1.5 1.5M6.5 12.5l1.5 1.5l1.5-1.5M3.5 6.5l-1.5 1.5l1.5 1.5M12.5 6.5l1.5 1.5l-1.5 1.5',
};

type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  const isFilled = paths[name].includes('z');
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={paths[name]} fill={isFilled ? 'currentColor' : 'none'} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
