import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from './icon';

/** A button that opens a list of actions. The browser closes it on Escape or a click outside. */
export function Menu(props: { label: string; children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <>
      <button type="button" popovertarget={id}>
        {props.label}
        <Icon name="down" />
      </button>
      <div id={id} class="menu" popover="auto">
        {props.children}
      </div>
    </>
  );
}

interface MenuItemProps {
  label: string;
  detail?: string;
  run: () => void;
}

export function MenuItem({ label, detail, run }: MenuItemProps): JSX.Element {
  return (
    <button
      type="button"
      onClick={({ currentTarget }) => {
        currentTarget.closest<HTMLElement>('[popover]')?.hidePopover();
        run();
      }}
    >
      {label} <span class="quiet">{detail}</span>
    </button>
  );
}
