export { DataFolder } from './data-folder.js';
export { engineOf, engineSetting, startDatabase } from './database.js';
export { syncPath } from './disk.js';
export { DataFolderError } from './errors.js';
export { findPostgres } from './postgres/programs.js';
export { freePort } from './free-port.js';
export { startScratchDatabase } from './scratch.js';
