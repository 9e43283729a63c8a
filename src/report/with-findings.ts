import type { Recording } from "../study/execute.ts";
import { inWords } from "./text/finding-kinds.ts";

/** Puts what `explain` found into words, and into the report. */
export function withFindings({ diagnoses = [], ...recording }: Recording): Recording {
  const { report } = recording;
  return { ...recording, report: { ...report, findings: diagnoses.map((each) => inWords(each, report)) } };
}
