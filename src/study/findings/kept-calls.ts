// Hot calls that meet few classes, which the optimizer kept because it did not know them, or could not name them.
import { javaTypeName } from "../../dex/descriptors.ts";
import type { Finding, ReceiverCount } from "../../model/findings.ts";
import { groupBy, sumBy } from "../lists.ts";
import { distinct, guarding } from "./cures.ts";
import { type Evidence, keyOfCall, type MadeCall, nameOf, receiversIn } from "./evidence.ts";
import { IN_BATCHES } from "./loops.ts";
import { type Remedies, withinReach } from "./reach.ts";

type Kind = "osr-from-empty-cache" | "never-executed-call" | "unnamed-receiver";

type Telling = (made: MadeCall, receivers: readonly ReceiverCount[]) => Omit<Remedies, "callers"> & { message: string };

const TELLINGS: Readonly<Record<Kind, Telling>> = {
  "osr-from-empty-cache": ({ method: { method }, call }) => ({
    message: `The loop of ${nameOf(method)} moved from the interpreter into OSR code before any cache had seen its call to ${nameOf(call.callee)}, so the call was not inlined.`,
    subject: method,
    edit: `${IN_BATCHES}, so that it runs as baseline code and fills its caches.`,
    atCaller: "give it the work in batches, so that it runs as baseline code and fills its caches",
  }),
  "never-executed-call": ({ method: { method }, call }) => ({
    message: `${nameOf(method)} was optimized before any cache had seen its call to ${nameOf(call.callee)}. The call got hot later, but ART does not compile a method again for that.`,
    subject: method,
    edit: `Let the call run early, while ${nameOf(method)} is still baseline code; or give the later work a method of its own, which warms up by itself.`,
    atCaller: "use that feature early, while the method is still baseline code",
  }),
  "unnamed-receiver": ({ call }, receivers) => {
    const unnamed = call.targets.flatMap(({ refusal, receiver }) => (refusal === "class-not-named" && receiver) || []);
    const classes = (unnamed.length > 0 ? unnamed : [receivers[0].receiver]).map(javaTypeName).join(" or ");
    const isIterator = /^Ljava\/util\/(?:List)?Iterator;/.test(call.callee);
    return {
      message: `The call to ${nameOf(call.callee)} in ${nameOf(call.caller)} meets few classes, but its dex file does not name ${classes}, so no guard can test for that.`,
      subject: call.caller,
      edit: isIterator
        ? "Loop with an index, or over an array, and not with an iterator."
        : "Use a class that your code names, such as an ArrayList in place of a private list of the library; or name this one in the same dex file, as a cast or a class literal does.",
      atCaller: "pass an object of a class that the library itself uses, or do that work in your own code",
    };
  },
};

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

export function keptCalls(evidence: Evidence): Finding[] {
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
    const { message, ...remedies } = TELLINGS[kind](busiest, receivers);
    const isAboutHolder = kind === "unnamed-receiver";
    return {
      kind,
      method: isAboutHolder ? call.caller : method.method,
      path: isAboutHolder ? call.path.slice(-1) : call.path,
      source: call.source,
      cyclesAtStake: sumBy(group, (made) => evidence.stakeOf(made.call, made.count, !isAboutHolder)),
      message,
      ...withinReach(evidence, { ...remedies, callers: evidence.leadingTo(compilation, call) }),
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
