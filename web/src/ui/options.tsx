import type { JSX } from 'preact';

/** For a <select> of things that have a name and a label. */
export function Options({ of }: { of: { name: string; label: string }[] }): JSX.Element {
  return (
    <>
      {of.map(({ name, label }) => (
        <option key={name} value={name}>
          {label}
        </option>
      ))}
    </>
  );
}

/** For a <select> of the keys of a table of labels. */
export function LabelledOptions({ of }: { of: Record<string, string> }): JSX.Element {
  return <Options of={Object.entries(of).map(([name, label]) => ({ name, label }))} />;
}
