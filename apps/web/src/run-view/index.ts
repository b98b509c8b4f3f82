export { Ochl } from './amounts';
export { BlessingView } from './blessing-view';
export { GoodsCard } from './cards/ware-card';
export { ResultView } from './result-view';
export { RunView } from './run-view';
export { SquadView } from './table/member-view';
export { roman, useGameText } from './use-game-text';
export { Workbench } from './workbench/workbench';
