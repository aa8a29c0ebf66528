// What other features may use.

export { BrushCursor } from './cursor';
export { lessonBrush } from './editing';
export { Brushes } from './lesson-brushes';
export { painter } from './strokes';
