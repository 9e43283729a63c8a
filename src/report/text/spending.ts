// Says which code spent the `aot` and `runtime` cycles.
import type { MethodReport, RunReport } from "../../model/run-report.ts";
import { bootImageCycles } from "../../study/code-names.ts";
import type { Names } from "./names.ts";
import { compact, counted } from "./numbers.ts";

const SPENDERS_NAMED = 3;

/** The methods that spent cycles outside bytecode, with the most first. */
export const runtimeSpenders = ({ methods }: RunReport): MethodReport[] =>
  methods.filter(({ cycles }) => cycles.runtime > 0).sort((a, b) => b.cycles.runtime - a.cycles.runtime);

export const spendingNotes = (report: RunReport, names: Names): string[] =>
  [aotNote(report), runtimeNote(report, names)].filter(Boolean);

function aotNote(report: RunReport): string {
  const boot = bootImageCycles(report);
  const profiled = report.cycles.aot - boot;
  if (boot === 0) return "";
  return profiled === 0
    ? "aot is the boot image: the class library, compiled before the run."
    : `aot is ${compact(boot)} in the boot image, and ${compact(profiled)} in code compiled from the profile.`;
}

function runtimeNote(report: RunReport, names: Names): string {
  const spenders = runtimeSpenders(report);
  const named = spenders
    .slice(0, SPENDERS_NAMED)
    .map(({ method, cycles }) => `${compact(cycles.runtime)} in ${names.method(method)}`);
  const rest =
    spenders.length > named.length
      ? `, and the rest in ${counted(spenders.length - named.length, "other method")}`
      : "";
  return named.length > 0 ? `runtime is ${named.join(", ")}${rest}.` : "";
}
