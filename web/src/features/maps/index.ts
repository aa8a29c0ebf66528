// What other features may use.

export { isRoomOfProject, mapReading } from './dropping';
