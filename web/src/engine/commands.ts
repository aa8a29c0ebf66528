import type { Catalog, DescribedPhysics } from './catalog-types';
import type { DesignCommands } from './design-types';
import type { ExperimentCommands } from './experiment-types';
import type { ImitationCommands } from './imitation-types';
import type { PeopleCommands, Warmth } from './people-types';
import type { Rating, Unrated } from './rating-types';
import type {
  Analysis,
  Course,
  Heat,
  Input,
  Inspection,
  LevelSource,
  NodeDescription,
  PerturbRequest,
  PhysicsSource,
  RateRequest,
  ReadAny,
  Reading,
  ReadLegend,
  ReadLevel,
  ReadReplay,
  RecordRequest,
  RecordResult,
  Scene,
  Search,
  SearchDescription,
  Solved,
  SolveRequest,
  TraceResult,
  Unsolved,
} from './types';

interface PicturedRoute {
  label: string;
  inputs: Input[];
  style: number;
}

/** Each command's request and result. */
export interface Commands
  extends DesignCommands,
    ExperimentCommands,
    ImitationCommands,
    PeopleCommands {
  catalog: [object, Catalog];
  read_level: [Reading, ReadLevel];
  read_own_level: [{ name: string }, ReadLevel];
  read_levels: [Reading, { levels: (ReadLevel | { error: string })[]; skipped?: string }];
  read_legend: [object, ReadLegend];
  convert: [{ level: LevelSource; to: string }, { text: string; warnings: string[] }];
  read_replay: [Course, ReadReplay];
  read_any: [Reading & Partial<Course>, ReadAny];
  read_physics: [{ name: string }, { physics: PhysicsSource }];
  describe_physics: [{ physics: PhysicsSource }, DescribedPhysics];
  simulate: [Course & { inputs: Input[]; frames: number }, { outcome: Analysis['outcome'] }];
  write_replay: [Course & { inputs: Input[] }, { text: string }];
  describe_search: [Course & { search: Search }, SearchDescription];
  describe_node: [RecordRequest & { path: { held: number; frames: number }[] }, NodeDescription];
  record: [RecordRequest, RecordResult];
  trace: [RecordRequest, TraceResult];
  inspect: [Partial<Course> & { tiles: true }, Inspection];
  draw: [
    Course & {
      routes: PicturedRoute[];
      ghosts: string;
      timing_error: number;
      seed: number;
      failure?: Unsolved;
      heat?: Heat | Warmth;
    },
    { svg: string },
  ];
  new_scene: [Partial<Scene> & { suit_searches: boolean }, { scene: Scene }];
  make_link: [{ scene: Scene }, { fragment: string }];
  open_link: [{ fragment: string }, { scene: Scene }];
  solve: [Partial<SolveRequest>, Solved | Unsolved];
  survey: [RecordRequest & { runs: number }, Heat];
  perturb: [PerturbRequest, Analysis];
  rate: [RateRequest, Rating | Unrated];
}
