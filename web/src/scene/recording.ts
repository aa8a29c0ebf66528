// A recorded search, and what can be asked of it. src/analysis/planning/recording.hpp explains the columns.

import { catalog } from '../engine/catalog';
import type { Fate, RecordingColumns } from '../engine/types';

export const noNode = 0xffffffff;

const keptFates: (Fate | undefined)[] = ['opened', 'replaced_twin', 'on_the_way'];

/** Searches of one family share a loop, and so their pseudocode, lists and picture. */
export type Family = 'best-first' | 'mcts' | 'rrt';

export interface SearchNode {
  index: number;
  /** What the page and the trace call it. 0 if it was dropped. */
  number: number;
  x: number;
  y: number;
  g: number;
  h: number;
  f: number;
  frames: number;
  held: number;
  fate: Fate;
  parent: number;
  twin: number;
}

/** How far a search has got: the nodes taken from the open list, and the nodes generated. */
export interface Extent {
  step: number;
  nodes: number;
}

function readColumns({ attachment, offsets, nodes, steps, samples }: RecordingColumns) {
  const doubles = (name: string) => new Float64Array(attachment, offsets[name], nodes);
  const floats = (name: string, length = nodes) =>
    new Float32Array(attachment, offsets[name], length);
  const counts = (name: string, length = nodes) =>
    new Uint32Array(attachment, offsets[name], length);
  const fate = new Uint8Array(attachment, offsets.fate, nodes);
  return {
    g: doubles('g'),
    h: doubles('h'),
    f: doubles('f'),
    x: floats('x'),
    y: floats('y'),
    mid_x: floats('mid_x'),
    mid_y: floats('mid_y'),
    frames: counts('frames'),
    parent: counts('parent'),
    number: counts('number'),
    twin: counts('twin'),
    replaced_by: counts('replaced_by'),
    rank: counts('rank'),
    taken_at: counts('taken_at'),
    taken: counts('taken', steps),
    nodes_after: counts('nodes_after', steps),
    best: counts('best', steps),
    sample_x: floats('sample_x', samples),
    sample_y: floats('sample_y', samples),
    sample_seconds: floats('sample_seconds', samples),
    expanded_after: counts('expanded_after', samples),
    held: new Uint16Array(attachment, offsets.held, nodes),
    fate,
    dropped: fate.map((code) => Number(!keptFates.includes(catalog().fates[code]))),
  };
}

export class Recording {
  readonly columns: ReturnType<typeof readColumns>;
  readonly family: Family;

  constructor(readonly result: RecordingColumns) {
    this.columns = readColumns(result);
    const { algorithm } = result.parameters;
    this.family = algorithm === 'mcts' || algorithm === 'rrt' ? algorithm : 'best-first';
  }

  node(index: number): SearchNode {
    const at = (name: keyof typeof this.columns) => this.columns[name][index] ?? 0;
    return {
      index,
      number: at('number'),
      x: at('x'),
      y: at('y'),
      g: at('g'),
      h: at('h'),
      f: at('f'),
      frames: at('frames'),
      held: at('held'),
      fate: catalog().fates[at('fate')] ?? 'dead',
      parent: at('parent'),
      twin: at('twin'),
    };
  }

  /** From the start's first child to this node. */
  pathTo(index: number): SearchNode[] {
    const path: SearchNode[] = [];
    for (let node = this.node(index); node.parent !== noNode; node = this.node(node.parent)) {
      path.push(node);
    }
    return path.reverse();
  }

  /** The steps to a node, as the engine replays them. */
  movesTo(index: number): { held: number; frames: number }[] {
    return this.pathTo(index).map(({ held, frames }, nth, path) => ({
      held,
      frames: frames - (path[nth - 1]?.frames ?? 0),
    }));
  }

  statusOf(index: number, { step, nodes }: Extent): 'open' | 'closed' | 'replaced' | 'dropped' {
    const { number, replaced_by, taken_at } = this.columns;
    if (number[index] === 0) return 'dropped';
    if ((replaced_by[index] ?? noNode) < nodes) return 'replaced';
    return (taken_at[index] ?? noNode) <= step ? 'closed' : 'open';
  }

  /** The nodes that are open or closed, in the order generated. */
  *keptNodes(extent: Extent): Generator<number> {
    for (let index = 0; index < extent.nodes; index++) {
      const status = this.statusOf(index, extent);
      if (status === 'open' || status === 'closed') yield index;
    }
  }

  /** The first few nodes of the open list in order, its size, and how many share the first's f. */
  openList(extent: Extent, length: number): { head: SearchNode[]; size: number; tied: number } {
    const { rank, f } = this.columns;
    const rankOf = (index: number | undefined) => rank[index ?? -1] ?? noNode;
    const head: number[] = [];
    let size = 0;
    let tied = 0;
    let leastF = Number.POSITIVE_INFINITY;
    for (let index = 0; index < extent.nodes; index++) {
      if (this.statusOf(index, extent) !== 'open') continue;
      size++;
      const ownF = f[index] ?? 0;
      if (ownF <= leastF) {
        tied = ownF === leastF ? tied + 1 : 1;
        leastF = ownF;
      }
      if (rankOf(index) < rankOf(head[length - 1])) {
        head.push(index);
        head.sort((a, b) => rankOf(a) - rankOf(b)).splice(length);
      }
    }
    return { head: head.map((index) => this.node(index)), size, tied };
  }
}
