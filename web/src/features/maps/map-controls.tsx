import type { JSX } from 'preact';
import { LabelledSelect } from '../../ui/checked-select';
import { type MapImport, openRoom, reviewMap } from './importing';

interface RoomListProps {
  rooms: string[];
  index: number;
  onChange: (index: number) => void;
}

export function RoomList({ rooms, index, onChange }: RoomListProps): JSX.Element | null {
  if (rooms.length < 2) return null;
  return (
    <LabelledSelect
      label="Room"
      class="dialect-picker note"
      value={index}
      onChoose={(place) => onChange(Number(place))}
    >
      {rooms.map((name, place) => (
        <option key={place} value={place}>
          {name}
        </option>
      ))}
    </LabelledSelect>
  );
}

/** For the sidebar, while the open level is one of a map's. */
export function MapControls({ request, read }: MapImport): JSX.Element {
  return (
    <>
      <RoomList rooms={read.map.rooms} index={request.index} onChange={openRoom} />
      <button type="button" onClick={reviewMap}>
        What is what in this map…
      </button>
    </>
  );
}
