import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './icon';
import { NoticeBar } from './notice-bar';

interface DialogProps {
  heading: string;
  class: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Open for as long as it is rendered. It has its own notices, since the page behind it is inert. */
export function Dialog({ heading, onClose, children, ...props }: DialogProps): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back to what opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={props.class} aria-labelledby={id} onCancel={onClose}>
      <div class="dialog-heading">
        <h2 id={id}>
          <bdi>{heading}</bdi>
        </h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      {children}
      <NoticeBar />
    </dialog>
  );
}
