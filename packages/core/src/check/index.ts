export { type CubeFindings, cubeIn } from '../cube.js';
export { examine, type Findings, isUnfinished } from './check.js';
export {
  checkedFor,
  cubeVerdict,
  diagnosisLeads,
  diagnosisSentences,
  isMagicBy,
  remarksByKind,
  remarksOn,
  tallyOf,
  verdictOf,
} from './describe.js';
export { diagnosisAltText } from './diagnosis/describe.js';
export { type Diagnosis, diagnose } from './diagnosis/diagnose.js';
export { judgeOutput } from './judge.js';
export { check, type Report, reportOf } from './published.js';
export { isWorded } from './shortcomings.js';
