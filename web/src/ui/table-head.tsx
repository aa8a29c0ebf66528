import type { JSX } from 'preact';

export function TableHead({ headings }: { headings: string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {headings.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}
