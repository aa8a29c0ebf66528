import type { JSX } from 'preact';

export function VglcCredit(): JSX.Element {
  return (
    <>
      From the{' '}
      <a href="https://github.com/TheVGLC/TheVGLC" target="_blank" rel="noreferrer">
        Video Game Level Corpus
      </a>{' '}
      by Summerville, Snodgrass, Mateas and Ontañón.
    </>
  );
}
