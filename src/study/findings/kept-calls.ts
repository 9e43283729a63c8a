// Hot calls that meet few classes, which the optimizer kept because it did not know them, or could not name them.

import type { Diagnosis, ReceiverCount } from "../../model/findings.ts";
import { groupBy, sumBy } from "../lists.ts";
import { distinct, guarding } from "./cures.ts";
import { type Evidence, keyOfCall, type MadeCall, receiversIn } from "./evidence.ts";

import { reachOf } from "./reach.ts";

type Kind = "osr-from-empty-cache" | "never-executed-call" | "unnamed-receiver";

function kindOf({ compilation: { kind, requested }, call: { reason } }: MadeCall): Kind | undefined {
  if (requested === "baseline" || kind === "aot") return undefined;
  if (reason === "class-not-named") return "unnamed-receiver";
  if (kind === "osr") return reason === "never-executed" || reason === "no-cache" ? "osr-from-empty-cache" : undefined;
  return reason === "never-executed" ? "never-executed-call" : undefined;
}

/** One edit cures all the calls of a loop over an iterator, so a method's calls on one type make one finding. */
const keyOf = (made: MadeCall): string =>
  kindOf(made) === "unnamed-receiver"
    ? `${made.call.caller} ${made.call.callee.split("->")[0]}`
    : `${kindOf(made)} ${made.method.method} ${keyOfCall(made.call)}`;

export function keptCalls(evidence: Evidence): Diagnosis[] {
  const receiversOf = ({ call }: MadeCall): ReceiverCount[] => receiversIn(evidence.observedAt(call));
  // With more classes a filled cache would be megamorphic, and no better.
  const meetsFew = (made: MadeCall): boolean => {
    const { length } = receiversOf(made);
    return length > 0 && length < evidence.report.options.inlineCacheSlots;
  };
  const kept = evidence.madeCalls.filter((made) => kindOf(made) && meetsFew(made)).sort((a, b) => b.count - a.count);
  return [...groupBy(kept, keyOf).values()].map((group) => {
    const [busiest] = group;
    const { method, compilation, call } = busiest;
    const [kind, receivers] = [kindOf(busiest) as Kind, receiversOf(busiest)];

    const isAboutHolder = kind === "unnamed-receiver";
    const subject = isAboutHolder ? call.caller : method.method;
    return {
      kind,
      method: subject,
      path: isAboutHolder ? call.path.slice(-1) : call.path,
      source: call.source,
      cyclesAtStake: sumBy(group, (made) => evidence.stakeOf(made.call, made.count, !isAboutHolder)),
      ...reachOf(evidence, subject, evidence.leadingTo(compilation, call)),
      unnamed: call.targets.flatMap(({ refusal, receiver }) => (refusal === "class-not-named" && receiver) || []),
      cure: distinct(
        group.flatMap((made) =>
          guarding(made.method.method, made.compilation.requested, made.call.path, receiversOf(made)),
        ),
      ),
      callee: call.callee,
      calls: sumBy(group, ({ count }) => count),
      receivers,
    };
  });
}
