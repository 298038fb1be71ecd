export { causeMarks } from "./causes.ts";
export { Coach } from "./coach.ts";
export { Estimator } from "./estimate.ts";
export { findHint, hintButton, hintMarks, hintSentence } from "./hint.ts";
export { TrialController } from "./modes/trial.ts";
export { default as styles } from "./panel/extras.css?inline";
export { groupList } from "./panel/groups.ts";
export { countTable, totals } from "./panel/sum.ts";
