// Hot methods that had to warm up, although a profile would have had them compiled before the program began.
import type { Finding } from "../../model/findings.ts";
import type { MethodReport } from "../../model/run-report.ts";
import { sortedBy, sumBy } from "../lists.ts";
import { type Evidence, nameOf } from "./evidence.ts";

const FILE = "baseline-prof.txt";

const warmingUp = ({ cycles }: MethodReport): number => cycles.interpreter + cycles.baseline;

export function missingProfile({ report, profiledAsHot }: Evidence): Finding[] {
  const cold = report.methods.filter(
    ({ method, origin, compilations }) =>
      profiledAsHot.has(method) && (origin === "user" || origin === "library") && compilations[0]?.kind !== "aot",
  );
  const [worst] = sortedBy(cold, warmingUp, true);
  if (!worst) return [];
  const methods =
    cold.length > 1 ? `${cold.length} hot methods, ${nameOf(worst.method)} above all,` : nameOf(worst.method);
  return [
    {
      kind: "missing-profile",
      method: worst.method,
      source: worst.source,
      cyclesAtStake: sumBy(cold, warmingUp),
      message: `${methods} started in the interpreter, since ${report.profile ? "the profile lacks" : "no profile lists"} ${cold.length > 1 ? "them" : "it"}.`,
      advice: `Ship a baseline profile. To record it, repeat this command with --save-profile ${FILE}. To start from it, give --profile ${FILE}.`,
      hotMethods: cold.length,
    },
  ];
}
