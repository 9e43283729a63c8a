// Turns a method's JVM code into Dalvik code.
//
// ART decides what to inline by size, so the aim is not the best code but D8's. The method becomes a graph in SSA form
// whose nodes are Dalvik instructions without registers. The passes below follow D8's rules in D8's order, and leave
// out the few that would change what a program prints. Then come registers, the forms of instructions, and pcs.
import { methodDescriptor } from "../../dex/descriptors.ts";
import { blaming, Malformed } from "../../dex/malformed.ts";
import type { Code, FieldDef } from "../../dex/model.ts";
import type { JvmMethod } from "../class-file/model.ts";
import { buildGraph } from "./builder/builder.ts";
import { layOut } from "./emit/layout.ts";
import { lower } from "./emit/lower.ts";
import { shareSteps } from "./emit/sharing.ts";
import type { DalvikGraph } from "./graph/dalvik-graph.ts";
import { tidy } from "./graph/tidy.ts";
import { simplifyArithmetic } from "./passes/algebra.ts";
import { useArrayLiterals } from "./passes/arrays.ts";
import { disableAssertions } from "./passes/assertions.ts";
import { simplifyBranches } from "./passes/branches.ts";
import { shareConstants, sinkConstants, unshareLiterals } from "./passes/constants.ts";
import { removeDeadCode } from "./passes/dead-code.ts";
import { shareExpressions } from "./passes/expressions.ts";
import { foldConstants } from "./passes/folding.ts";
import { simplifyJoins } from "./passes/joins.ts";
import { useKnownCalls } from "./passes/library.ts";
import { reuseLoads } from "./passes/loads.ts";
import type { Owner, Pass } from "./passes/pass.ts";
import { removeOverwrittenStores } from "./passes/stores.ts";
import { mergeConstantAppends } from "./passes/string-builders.ts";
import { splitSwitches } from "./passes/switches.ts";
import { threadJumps } from "./passes/threading.ts";

export interface CodeContext {
  /** The file that the method came from, for messages. */
  readonly origin: string;
  /** Those of the method's class. */
  readonly fields: readonly FieldDef[];
}

/** Bounds the work on a long chain of branches, of which each round can decide just one more. */
const MOST_ROUNDS = 8;

const PASSES: readonly Pass[] = [
  simplifyJoins,
  disableAssertions,
  useKnownCalls,
  shareExpressions,
  mergeConstantAppends,
  repeating(foldConstants, simplifyBranches),
  useArrayLiterals,
  splitSwitches,
  threadJumps,
  reuseLoads,
  removeOverwrittenStores,
  simplifyArithmetic,
  repeating(removeDeadCode, simplifyBranches),
  shareConstants,
  unshareLiterals,
  sinkConstants,
];

/** Throws an InputError that names the origin and the method if the code is malformed. */
export function dexCode(method: JvmMethod, { origin, fields }: CodeContext): Code {
  const { code } = method;
  return blaming(
    () => `${origin}: ${methodDescriptor(method)}`,
    () => {
      if (!code) throw new Malformed("it has no code");
      const graph = buildGraph(method, code);
      const owner = { descriptor: method.owner, fields };
      for (const pass of PASSES) run(pass, graph, owner);
      const { frame, blocks } = lower(graph);
      return layOut(shareSteps(blocks), frame);
    },
  );
}

function run(pass: Pass, graph: DalvikGraph, owner: Owner): boolean {
  const hasChanged = pass(graph, owner);
  if (hasChanged) tidy(graph);
  return hasChanged;
}

/** Runs `first` again whenever `second` has given it more to do. */
function repeating(first: Pass, second: Pass): Pass {
  return (graph, owner) => {
    let rounds = 0;
    do run(first, graph, owner);
    while (++rounds < MOST_ROUNDS && run(second, graph, owner));
    return false;
  };
}
