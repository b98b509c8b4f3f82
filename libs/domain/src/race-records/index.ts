export { RaceRecordStore } from './record-store.js';
export { RaceRecorder } from './recorder.js';
