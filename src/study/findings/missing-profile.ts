// Hot methods that had to warm up, although a profile would have had them compiled before the program began.
import type { Diagnosis } from "../../model/findings.ts";
import type { MethodReport } from "../../model/run-report.ts";
import { sortedBy, sumBy } from "../lists.ts";
import type { Evidence } from "./evidence.ts";

const warmingUp = ({ cycles }: MethodReport): number => cycles.interpreter + cycles.baseline;

export function missingProfile({ report, profiledAsHot }: Evidence): Diagnosis[] {
  const cold = report.methods.filter(
    ({ method, origin, compilations }) =>
      profiledAsHot.has(method) && (origin === "user" || origin === "library") && compilations[0]?.kind !== "aot",
  );
  const [worst] = sortedBy(cold, warmingUp, true);
  if (!worst) return [];
  return [
    {
      kind: "missing-profile",
      method: worst.method,

      cyclesAtStake: sumBy(cold, warmingUp),
      hotMethods: cold.length,
    },
  ];
}
