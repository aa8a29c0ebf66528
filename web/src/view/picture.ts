// The bridge to the WebAssembly view: sends it what changed, and draws only when something did.

import { effect, signal, untracked } from '@preact/signals';
import type { View } from '../../generated/starter.js';
import { catalog } from '../engine/catalog';
import type { Course } from '../engine/types';
import { courseOf, isSameRequest } from '../scene/edits';
import { hasShownAnswer } from '../scene/first-answer';
import { isEndlessRun, isInGame } from '../scene/games';
import type { Grid } from '../scene/grid';
import { isSameButForTimingError } from '../scene/measuring';
import { isEditing } from '../scene/mode';
import { noNode, type Recording } from '../scene/recording';
import { recordings } from '../scene/recordings';
import {
  type DrawnRoute,
  drawnRoutes,
  listedRoutes,
  shownFailure,
  showsPair,
  watchedRoute,
} from '../scene/routes';
import { current, isWatchingPlays, showsRoutes } from '../scene/store';
import { backdrop, upload } from './backdrop';
import { middleOf, type Point } from './camera';
import { canvas } from './canvas';
import { frameOf, playhead } from './clock';
import { drawState } from './draw-state';
import {
  followNode,
  followPair,
  followPlayers,
  framing,
  isFollowing,
  resetCamera,
} from './framing';
import { isPictureResting, timeDrawing } from './pacing';
import { readPalette } from './palette';
import { isPlayRunning, phase, playFrame } from './play-clock';
import { focusedPane, isSearchPlaying } from './search-clock';
import { snapshot } from './snapshot';

/**
 * How long new ghosts are played for, in a drawing and in a task between two. A drawing's task also
 * lays out the page, which new routes have just changed.
 */
const ghostSliceMs = { drawing: 2, between: 10 };
/** Dear ImGui takes one pointer event a drawing, and a few drawings to size its window. */
const inspectorDrawings = 6;

export const pictureState = signal<'loading' | 'ready' | 'lost' | 'unavailable'>('loading');
export const picture = signal<Picture | undefined>(undefined);
/** How many ghosts each route's slot draws. */
export const ghostCounts = signal<readonly number[]>([]);

/** The current node leaps about while playing, so the camera then keeps to the best one. */
function followSearch(): void {
  const watched = focusedPane.value?.watched;
  if (!watched || !isFollowing.value) return;
  const { picked, moment, recording } = watched;
  const candidates = isSearchPlaying.value ? [] : [picked, moment.current];
  followNode(recording.node(candidates.find((index) => index !== noNode) ?? moment.best));
}

/** Called once the view has a course's level, and again whenever either changes. */
export type CourseListener = (view: View, course: Course) => void;

export class Picture {
  private sentGrid?: Grid;
  private sentLevelId?: string;
  private sentRoutes: (
    | { measured: DrawnRoute['measured']; ghosts: string; showsEveryRun: boolean }
    | undefined
  )[] = [];
  private sentSearches: (Recording | undefined)[] = [];
  private sentCourse?: Course;
  private isDrawQueued = false;
  private drawingsOwed = 0;
  private pixelRatio = devicePixelRatio;

  constructor(
    private view: View,
    private readonly onCourse: CourseListener,
  ) {
    this.followTheme();
    this.followPixelRatio();
    this.surviveContextLoss();
    this.wakeInspector();
    effect(() => this.sendScene());
    effect(() => this.sendSearches());
    effect(() => this.sendBackdrop());
    effect(() => (showsRoutes.value ? this.followPlayers() : followSearch()));
    effect(() => {
      // A game that loads changes the view without changing the draw state.
      if (drawState.value && phase.value) this.redraw();
    });
  }

  /** Carries on in another module's view. The canvas can have only one at a time. */
  changeView(create: () => View): void {
    this.view.delete();
    this.view = create();
    this.view.setPalette(readPalette());
    this.view.setLevel(current().scene.level);
    this.sentCourse = undefined;
    this.sentRoutes = [];
    this.sentSearches = [];
    this.sendSearches();
    this.sendBackdrop();
    this.sendScene();
  }

  /** Whether the Inspector is under the pointer. */
  wantsPointer(): boolean {
    return this.view.wantsPointer();
  }

  capture(): Promise<Blob> {
    return snapshot(() => {
      this.view.playGhosts(Number.POSITIVE_INFINITY);
      this.view.draw({ ...drawState.peek(), inspector: false });
      this.redraw();
    });
  }

  /** In tiles: where a route's player is at a frame. */
  position(slot: number, frame: number): Point {
    return this.view.position(slot, frame);
  }

  redraw(): void {
    this.drawingsOwed = drawState.peek().inspector ? inspectorDrawings : 1;
    this.queueDrawing();
  }

  drawIfChanged(): void {
    if (this.drawingsOwed === 0) return;
    // SDL measures the canvas only when the window is resized.
    if (this.pixelRatio !== devicePixelRatio) dispatchEvent(new Event('resize'));
    this.pixelRatio = devicePixelRatio;
    const isComplete = this.playGhosts(ghostSliceMs.drawing);
    this.view.draw(drawState.peek());
    if (isComplete) {
      this.drawingsOwed--;
      if (canvas.ariaBusy) canvas.ariaBusy = null;
    }
    if (this.drawingsOwed > 0) this.queueDrawing();
    if (listedRoutes.peek().some(({ isBusy }) => !isBusy)) hasShownAnswer.value = true;
  }

  /** Returns whether all that are to be drawn have been played. */
  private playGhosts(milliseconds: number): boolean {
    return !showsRoutes.peek() || isInGame.peek() || this.view.playGhosts(milliseconds);
  }

  private queueDrawing(): void {
    if (this.isDrawQueued) return;
    this.isDrawQueued = true;
    if (canvas.ariaBusy) setTimeout(() => this.playGhosts(ghostSliceMs.between));
    requestAnimationFrame(() => {
      this.isDrawQueued = false;
      // A play draws for itself, as soon as it has moved on.
      if (isPlayRunning.peek()) return;
      if (isPictureResting()) {
        this.queueDrawing();
      } else {
        timeDrawing();
        this.drawIfChanged();
      }
    });
  }

  private sendScene(): void {
    if (isEndlessRun.value) {
      this.leaveScene();
      return;
    }
    const { scene, level, ids } = current();
    if (level.grid !== this.sentGrid) {
      this.view.setLevel(scene.level);
      this.sentCourse = undefined;
      if (!this.sentGrid || ids.level !== this.sentLevelId) resetCamera();
      if (isEditing.peek()) isFollowing.value = false;
      this.sentGrid = level.grid;
      this.sentRoutes = [];
      playhead.value = 0;
    }
    this.sentLevelId = ids.level;
    if (!this.sentCourse || !isSameRequest(this.sentCourse, courseOf(scene))) {
      this.sentCourse = courseOf(scene);
      this.onCourse(this.view, this.sentCourse);
    }
    // Beside others' plays, searches and ghosts would be taken for more of them.
    const showsPlaysAlone = isWatchingPlays.value;
    const counts: number[] = [];
    for (let slot = 0; slot < catalog().limits.routes; slot++) {
      const listed = drawnRoutes.value.find((route) => route.slot === slot);
      const ghosts = showsPlaysAlone ? 'none' : scene.explore.ghosts;
      this.sendRoute(slot, listed?.measured, ghosts, scene.explore.crowd);
      if (listed) {
        const isVisible = listed.route.visible && !(showsPlaysAlone && listed.route.search);
        this.view.styleRoute(slot, listed.label, isVisible, listed.isStale);
      }
      counts.push(this.view.ghostCount(slot));
    }
    ghostCounts.value = counts;
    this.redraw();
  }

  /** The runner sends the view its own level, so the scene's must be sent again afterwards. */
  private leaveScene(): void {
    if (!this.sentGrid && this.sentCourse) return;
    this.sentGrid = undefined;
    this.sentCourse = courseOf(untracked(current).scene);
    resetCamera();
    this.onCourse(this.view, this.sentCourse);
  }

  private sendBackdrop(): void {
    const shown = isEndlessRun.value ? undefined : backdrop.value;
    this.view.setBackdrop(shown && (() => upload(shown)));
    this.redraw();
  }

  private sendSearches(): void {
    for (let slot = 0; slot < catalog().limits.routes; slot++) {
      const recording = recordings.value[slot]?.made?.recording;
      if (recording === this.sentSearches[slot]) continue;
      this.sentSearches[slot] = recording;
      if (recording) {
        this.view.setSearch(slot, recording.columns, recording.result.parameters);
      } else {
        this.view.clearSearch(slot);
      }
    }
  }

  private sendRoute(
    slot: number,
    measured: DrawnRoute['measured'] | undefined,
    ghosts: string,
    showsEveryRun: boolean,
  ): void {
    const sent = this.sentRoutes[slot];
    if (!measured) {
      this.view.clearRoute(slot);
    } else if (
      sent?.ghosts !== ghosts ||
      sent.showsEveryRun !== showsEveryRun ||
      !isSameButForTimingError(sent.measured.request, measured.request)
    ) {
      this.view.setRoute(slot, measured.request, ghosts, showsEveryRun);
      canvas.ariaBusy = 'true';
    } else if (sent.measured.request.timing_error !== measured.request.timing_error) {
      this.view.retimeRoute(slot, measured.request.timing_error);
      canvas.ariaBusy = 'true';
    }
    this.sentRoutes[slot] = measured && { measured, ghosts, showsEveryRun };
  }

  private followPlayers(): void {
    // Reading the ghost counts makes this run after the view has been sent new routes.
    // Reading the framing makes it run when the picture changes size.
    const hasScene = ghostCounts.value.length > 0 || isEndlessRun.value;
    if (!hasScene || framing.value.screen.height === 0) return;
    // A game that has loaded has put the player at its start.
    if (isInGame.value && phase.value !== 'loading') {
      followPlayers([this.view.position(-1, playFrame.value)]);
      return;
    }
    if (showsPair.value) {
      followPair(drawnRoutes.value.map((route) => this.view.position(route.slot, frameOf(route))));
      return;
    }
    if (!isFollowing.value || isInGame.value) return;
    const visible = drawnRoutes.value.filter(({ route }) => route.visible);
    const players = [...new Set([watchedRoute.value, ...visible])].flatMap((route) =>
      route ? [this.view.position(route.slot, playhead.value)] : [],
    );
    const failure = shownFailure.value;
    const jump = failure?.blocking_jump;
    const places = jump ? [jump.from, jump.to] : [failure?.nearest ?? current().scene.start];
    followPlayers(players.length > 0 ? players : places.map(middleOf));
  }

  private wakeInspector(): void {
    const wake = () => drawState.peek().inspector && this.redraw();
    for (const type of ['pointermove', 'pointerdown', 'pointerleave', 'wheel']) {
      canvas.addEventListener(type, wake, { passive: true });
    }
    addEventListener('pointerup', wake);
  }

  private followTheme(): void {
    const apply = () => {
      this.view.setPalette(readPalette());
      this.redraw();
    };
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', apply);
    apply();
  }

  /** It changes when the window goes to another screen, even if its size does not. */
  private followPixelRatio(): void {
    const redraw = () => {
      this.redraw();
      this.followPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', redraw, {
      once: true,
    });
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
