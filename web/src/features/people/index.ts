// What other features may use.

export { SourceList } from './source-list';
export { ownPlays } from './sources';
export { WeightSlider } from './weight-slider';
