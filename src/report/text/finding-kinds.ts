// One row for each kind of finding: what it means, what is wrong, and what to do.

import { javaTypeName, parseMethodDescriptor, shortMethodName } from "../../dex/descriptors.ts";
import type { CalleeEdit, Diagnosis, Finding } from "../../model/findings.ts";
import type { RunReport } from "../../model/run-report.ts";

import { fileAndLine } from "./names.ts";
import { grouped } from "./numbers.ts";

type Kind = Diagnosis["kind"];

interface Row<Facts> {
  /** For the glossary. */
  readonly meaning: string;
  readonly message: (facts: Facts, report: RunReport) => string;
  /** What to do in the user's own code. */
  readonly edit: (facts: Facts) => string;
  /** What to do at the user's nearest call, if the trouble is in other code. It is a clause. */
  readonly atCaller?: (facts: Facts, report: RunReport) => string;
}

/** The JSON report keeps these sentences, so they name a method in full and leave escaping to whoever prints them. */
function nameOf(descriptor: string): string {
  const method = parseMethodDescriptor(descriptor);
  return method ? shortMethodName(method) : descriptor;
}

const PROFILE_FILE = "baseline-prof.txt";
/**
 * The advice moves the whole loop. If only its body moved out, baseline would inline that, with new and empty caches.
 */
const IN_BATCHES = "Move the loop into a method that does a batch of its trips, and call that many times";

const fewerClasses = (holder: string, { options }: RunReport): string =>
  `let fewer than ${options.inlineCacheSlots} classes reach ${nameOf(holder)} in the whole program`;

function editsText(edits: readonly CalleeEdit[]): string {
  const clauses = edits.map(({ method, isVirtual, excess }) => {
    const sizes = excess && `from ${excess.actual} code units to ${excess.limit}`;
    if (!isVirtual) return `shrink ${nameOf(method)} ${sizes}`;
    return `call ${nameOf(method)} as a static or final method${sizes ? `, and shrink it ${sizes}` : ""}`;
  });
  return clauses.join(", and ").replace(/^./, (letter) => letter.toUpperCase());
}

const deoptimization = (meaning: string): Row<Extract<Diagnosis, { lost: unknown }>> => ({
  meaning,
  message: ({ method, count, sites, holder, lost }) => {
    const where = sites > 1 ? `${sites} calls` : `one call in ${nameOf(holder)}`;
    const loss = ` No cache recorded ${lost.map(javaTypeName).join(" or ")}, so the optimizer can make the same guess again.`;
    return `${nameOf(method)} deoptimized ${count > 1 ? `${count} times` : "once"} at ${where}, and went back to the interpreter.${lost.length > 0 ? loss : ""}`;
  },
  edit: ({ method, ownCache }) =>
    ownCache
      ? `${editsText(ownCache)}, so that ${nameOf(method)} gets a cache for the call; or let the call meet the rare class while it runs as baseline code.`
      : "Let each call meet all of its classes early, while the method still runs as baseline code.",
  atCaller: () => "pass objects of every class early, while the method still runs as baseline code",
});

export const FINDING_KINDS: { readonly [K in Kind]: Row<Diagnosis & { kind: K }> } = {
  "missing-profile": {
    meaning: "hot methods warm up in every run, although a baseline profile could have them compiled",
    message: ({ method, hotMethods }, { profile }) => {
      const methods =
        hotMethods > 1 ? `${grouped(hotMethods)} hot methods, ${nameOf(method)} above all,` : nameOf(method);
      return `${methods} started in the interpreter, since ${profile ? "the profile lacks" : "no profile lists"} ${hotMethods > 1 ? "them" : "it"}.`;
    },
    edit: () =>
      `Ship a baseline profile. To record it, repeat this command with --save-profile ${PROFILE_FILE}. To start from it, give --profile ${PROFILE_FILE}. Explain that run before you edit anything, since a profile changes what else is worth doing.`,
  },
  "polluted-cache": {
    meaning: "a cache is full only because several callers share it",
    message: ({ method, callee, classes, narrow: { callers, mostClasses, percent } }) => {
      const share = percent < 100 ? `, with ${percent}% of the calls,` : "";
      const narrowness =
        callers === 1
          ? `one caller${share} passes only ${mostClasses}`
          : `${callers} callers${share} pass ${mostClasses > 1 ? "at most " : ""}${mostClasses} each`;
      return `The call to ${nameOf(callee)} in ${nameOf(method)} met ${classes} classes, but ${narrowness}. All callers share one cache, so it is megamorphic for each.`;
    },
    edit: ({ shared, ownCache, obstacle }) => {
      const copy = `give each hot caller its own copy of ${shared.map(nameOf).join(" and ")}`;
      if (ownCache)
        return `${editsText(ownCache)}, so that baseline inlines it and each caller gets a cache of its own; or ${copy}.`;
      if (obstacle === "policy")
        return `Under this policy baseline inlines nothing, unlike under --policy inlined. So ${copy}.`;
      return obstacle
        ? `${nameOf(obstacle.inlinedBy)} inlines ${nameOf(obstacle.caller)}, and would not read a cache of that caller's own. So ${copy}.`
        : `Baseline code gives the callers no caches of their own here. So ${copy}.`;
    },
    atCaller: ({ method, foreign }, report) =>
      `do the work of ${nameOf(foreign?.method ?? method)} in your own code; or ${fewerClasses(method, report)}`,
  },
  "megamorphic-call": {
    meaning: "a call meets many classes, whoever its caller is",
    message: ({ method, callee, receivers }) =>
      `The call to ${nameOf(callee)} in ${nameOf(method)} met ${receivers.length} classes, and its callers do not tell them apart.`,
    edit: ({ frequent }) => {
      const classes = frequent.map((type) => javaTypeName(type).replace(/^.*\./s, "")).join(", ");
      // No source can name a lambda's class.
      return classes.includes("$$ExternalSyntheticLambda")
        ? "Give the most frequent lambdas a call of their own, such as in a copy of the loop."
        : `Test for the most frequent classes (${classes.replaceAll("$", ".")}) with instanceof, and give each a call of its own; or keep the objects of each class apart, with a loop for each.`;
    },
    atCaller: ({ method, callee }, report) =>
      `call ${nameOf(callee)} yourself on the hot path; or ${fewerClasses(method, report)}`,
  },
  "callee-over-limit": {
    meaning: "a hot callee is just too big to be inlined",
    message: ({ method, foreign, reason, excess: { actual, limit } }) => {
      const [whose, code] = reason === "too-big" ? ["the inline", "compiled"] : ["baseline's", "baseline"];
      return `${nameOf(foreign?.method ?? method)} has ${actual} code units, ${actual - limit} over ${whose} limit of ${limit}, so ${code} code calls it.`;
    },
    edit: () => "Move a part of it, best a rare path, into a method of its own.",
    atCaller: ({ foreign }) =>
      /^Ljava\/util\/.*Itr;->/.test(foreign?.method ?? "")
        ? "loop with an index, or over an array, and not with an iterator"
        : "call it less often, or do its common case yourself",
  },
  "never-executed-call": {
    meaning: "a call got hot only after its method had been optimized",
    message: ({ method, callee }) =>
      `${nameOf(method)} was optimized before any cache had seen its call to ${nameOf(callee)}. The call got hot later, but ART does not compile a method again for that.`,
    edit: ({ method }) =>
      `Let the call run early, while ${nameOf(method)} is still baseline code; or give the later work a method of its own, which warms up by itself.`,
    atCaller: () => "use that feature early, while the method is still baseline code",
  },
  "unnamed-receiver": {
    meaning: "a hot call meets a class that its dex file does not name, so no guard can test for it",
    message: ({ method, callee, unnamed }) =>
      `The call to ${nameOf(callee)} in ${nameOf(method)} meets few classes, but its dex file does not name ${unnamed.map(javaTypeName).join(" or ")}, so no guard can test for that.`,
    edit: ({ callee }) =>
      /^Ljava\/util\/(?:List)?Iterator;/.test(callee)
        ? "Loop with an index, or over an array, and not with an iterator."
        : "Use a class that your code names, such as an ArrayList in place of a private list of the library; or name this one in the same dex file, as a cast or a class literal does.",
    atCaller: () => "pass an object of a class that the library itself uses, or do that work in your own code",
  },
  "osr-from-empty-cache": {
    meaning: "OSR code was built before any cache had seen the loop's calls",
    message: ({ method, callee }) =>
      `The loop of ${nameOf(method)} moved from the interpreter into OSR code before any cache had seen its call to ${nameOf(callee)}, so the call was not inlined.`,
    edit: () => `${IN_BATCHES}, so that it runs as baseline code and fills its caches.`,
    atCaller: () => "give it the work in batches, so that it runs as baseline code and fills its caches",
  },
  "loop-stuck-in-baseline": {
    meaning: "a frame went on in baseline code after optimized code was ready",
    message: ({ method }) =>
      `${nameOf(method)} went on running as baseline code after its optimized code was ready, since a baseline frame never moves.`,
    edit: () => `${IN_BATCHES}, so that new calls reach the optimized code.`,
    atCaller: () => "give it the work in batches, so that new calls reach the optimized code",
  },
  "repeated-deoptimization": deoptimization("several compilations of one method have deoptimized"),
  "lost-receiver": deoptimization("no cache recorded the class that failed a guard"),
};

function adviceOn(facts: Diagnosis, { edit, atCaller }: Row<Diagnosis>, report: RunReport): string {
  const { foreign, nearestCall } = facts;
  if ("isHarmless" in facts) return "Nothing, for this run: avoiding it saved no cycles.";
  if (!foreign) return edit(facts);
  const whose = `${nameOf(foreign.method)} is ${foreign.isGenerated ? "generated" : "not your"} code`;
  if (!nearestCall || !atCaller) return `${whose}, and no call of yours is near enough to change this.`;
  const where = fileAndLine(nearestCall) || `pc ${nearestCall.pc}`;
  return `${whose}. At your nearest call, in ${nameOf(nearestCall.method)} (${where}), ${atCaller(facts, report)}.`;
}

export function inWords(facts: Diagnosis, report: RunReport): Finding {
  const row = FINDING_KINDS[facts.kind] as Row<Diagnosis>;
  return { ...facts, message: row.message(facts, report), advice: adviceOn(facts, row, report) };
}
