// One row for each way in which a run can end.
import { javaTypeName } from "../../dex/descriptors.ts";
import type { Outcome } from "../../model/run-report.ts";
import { printable, sourceText } from "./names.ts";

type Stress = (word: string) => string;

interface Row {
  /** Empty for a good end. `stress` marks the word that matters. */
  readonly sentence: (outcome: Outcome, stress: Stress) => string;
  /** What goes under the sentence, line for line. */
  readonly details?: (outcome: Outcome) => string[];
}

const MISSING_CLASS = "If a class is missing, give the whole folder of your classes, and each jar with --library.";

const byStatus: Row = {
  sentence: ({ status }, stress) => (status === 0 ? "" : `The program exited with status ${stress(`${status}`)}.`),
};

const OUTCOMES: Readonly<Record<Outcome["kind"], Row>> = {
  returned: byStatus,
  exited: byStatus,
  interrupted: { sentence: (_, stress) => `${stress("Interrupted.")} This is the run so far.` },
  limit: {
    sentence: ({ detail = "" }, stress) => `${stress("Stopped:")} ${printable(detail.split("\n")[0])}.`,
    // A deadlock's threads and their stacks.
    details: ({ detail = "" }) =>
      detail
        .split("\n")
        .slice(1)
        .map((line) => printable(line.replace(/^\t/, "    "))),
  },
  "uncaught-exception": {
    sentence: (outcome, stress) => {
      const { detail = "", message } = outcome;
      const place = sourceText(outcome) && ` at ${sourceText(outcome)}`;
      const said = message === undefined ? "" : `: ${printable(message.replace(/\.$/, ""))}`;
      const hint = detail === "Ljava/lang/NoClassDefFoundError;" ? ` ${MISSING_CLASS}` : "";
      return `The program ended with an ${stress("uncaught")} ${printable(javaTypeName(detail))}${place}${said}.${hint}`;
    },
  },
};

export const endingSentence = (outcome: Outcome, stress: Stress = (word) => word): string =>
  OUTCOMES[outcome.kind].sentence(outcome, stress);

export const endingDetails = (outcome: Outcome): string[] => OUTCOMES[outcome.kind].details?.(outcome) ?? [];
