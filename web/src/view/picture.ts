// The bridge to the WebAssembly view: sends it what changed, and draws only when something did.

import { computed, effect, signal } from '@preact/signals';
import type { Shot, View } from '../../generated/view.js';
import { catalog } from '../engine/catalog';
import type { Grid } from '../scene/grid';
import type { Measured } from '../scene/results';
import { playableRoutes } from '../scene/routes';
import { current } from '../scene/store';
import { canvas } from './canvas';
import { playhead } from './clock';
import { camera, followPlayers, framing, isFollowing, minimapHeight, resetCamera } from './framing';
import { listenToGestures } from './gestures';
import { readPalette } from './palette';

export const pictureState = signal<'loading' | 'ready' | 'lost' | 'unavailable'>('loading');
export const picture = signal<Picture | undefined>(undefined);
/** How many ghosts each route's slot draws. */
export const ghostCounts = signal<readonly number[]>([]);

const shot = computed<Shot>(() => {
  const { scene, level } = current();
  const { screen } = framing.value;
  const { x, y, scale } = camera.value;
  const flag = level.grid.flagCell(scene.goal);
  return {
    ...scene.explore,
    frame: playhead.value,
    main: { top: 0, ...screen, x, y, scaleX: scale, scaleY: scale },
    minimap: {
      top: screen.height,
      width: screen.width,
      height: minimapHeight.value,
      x: 0,
      y: 0,
      scaleX: screen.width / level.grid.width,
      scaleY: minimapHeight.value / level.grid.height,
    },
    markers: {
      startCol: scene.start.col,
      startRow: scene.start.row,
      goalCol: flag.col,
      goalRow: flag.row,
      isFinishLine: scene.goal.row === null,
    },
  };
});

export class Picture {
  private sentGrid?: Grid;
  private sentRoutes: ({ measured: Measured; ghosts: string } | undefined)[] = [];
  private isDrawQueued = false;

  constructor(private readonly view: View) {
    this.followTheme();
    this.surviveContextLoss();
    effect(() => this.sendScene());
    effect(() => this.followPlayers());
    effect(() => {
      if (shot.value) this.redraw();
    });
  }

  /** Whether the Inspector is under the pointer. */
  wantsPointer(): boolean {
    return this.view.wantsPointer();
  }

  /** The canvas is cleared after each drawing is shown, so this draws afresh. */
  capture(): Promise<Blob> {
    this.view.draw(shot.peek());
    return new Promise((resolve, reject) => {
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('it is empty'))));
    });
  }

  redraw(): void {
    if (this.isDrawQueued) return;
    this.isDrawQueued = true;
    requestAnimationFrame(() => {
      this.isDrawQueued = false;
      this.view.draw(shot.peek());
      // Dear ImGui needs a steady run of frames to answer the pointer.
      if (shot.peek().inspector) this.redraw();
    });
  }

  private sendScene(): void {
    const { scene, level } = current();
    if (level.grid !== this.sentGrid) {
      this.view.setLevel(level.grid.width, level.grid.tiles);
      this.sentGrid = level.grid;
      this.sentRoutes = [];
      resetCamera();
      playhead.value = 0;
    }
    const counts: number[] = [];
    for (let slot = 0; slot < catalog().limits.routes; slot++) {
      const listed = playableRoutes.value.find((route) => route.slot === slot);
      this.sendRoute(slot, listed?.measured, scene.explore.ghosts);
      if (listed) this.view.styleRoute(slot, listed.label, listed.route.visible, listed.isBusy);
      counts.push(this.view.ghostCount(slot));
    }
    ghostCounts.value = counts;
    this.redraw();
  }

  private sendRoute(slot: number, measured: Measured | undefined, ghosts: string): void {
    const sent = this.sentRoutes[slot];
    if (!measured) {
      this.view.clearRoute(slot);
    } else if (sent?.measured !== measured || sent.ghosts !== ghosts) {
      this.view.setRoute(slot, measured.request, ghosts);
    }
    this.sentRoutes[slot] = measured && { measured, ghosts };
  }

  private followPlayers(): void {
    // Reading the ghost counts makes this run after the view has been sent new routes.
    if (!isFollowing.value || ghostCounts.value.length === 0) return;
    const visible = playableRoutes.value.filter(({ route }) => route.visible);
    const players = visible.map(({ slot }) => this.view.position(slot, playhead.value));
    const { col, row } = current().scene.start;
    followPlayers(players.length > 0 ? players : [{ x: col + 0.5, y: row + 0.5 }]);
  }

  private followTheme(): void {
    const apply = () => {
      this.view.setPalette(readPalette());
      this.redraw();
    };
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', apply);
    apply();
  }

  private surviveContextLoss(): void {
    canvas.addEventListener('webglcontextlost', (event) => {
      // Without this the browser never restores the context.
      event.preventDefault();
      this.view.releaseGraphics();
      pictureState.value = 'lost';
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.view.restoreGraphics();
      pictureState.value = 'ready';
      this.redraw();
    });
  }
}

/** Loads the view onto the page's one canvas. Without WebGL2 the rest of the page still works. */
export async function startPicture(): Promise<void> {
  listenToGestures(() => picture.peek()?.wantsPointer() ?? false);
  try {
    const { default: createModule } = await import('../../generated/view.js');
    const module = await createModule({ canvas });
    picture.value = new Picture(new module.View());
    pictureState.value = 'ready';
  } catch {
    pictureState.value = 'unavailable';
  }
}
