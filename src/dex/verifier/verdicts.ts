// Verifying a method once for many runs.
//
// The verifier's result depends on the method, and on the answers that it gets about other classes. A verdict lists
// those answers, and holds for as long as the same questions get them. Asking again, in the same order, also has every
// side effect that verifying had, such as finding that a class is damaged.
import { Access, type Code, type Fact, type MethodDef, type Verdict } from "../model.ts";
import type { ClassHierarchy, RegisterKind, VerifiedCode } from "./verified-code.ts";
import { verify } from "./verify.ts";

const KINDS: readonly RegisterKind[] = ["unusable", "zero", "word", "wide", "int", "float", "long", "double", "ref"];
const DIGITS = Object.fromEntries(KINDS.map((kind, index) => [kind, `${index}`]));
const ZERO = "0".charCodeAt(0);
const UNREACHABLE = -1;

/** A verdict has a letter for each register at each instruction. Past this many it is not worth its size. */
const MOST_KINDS = 1_000_000;

/** Like `verify`, but it uses and keeps a verdict if the method has a place for one. */
export function verifyOnce(method: MethodDef, hierarchy: ClassHierarchy, origin: string): VerifiedCode {
  const { verdicts } = method;
  const code = verdicts && method.code;
  if (!verdicts || !code || code.registers * code.instructions.length > MOST_KINDS)
    return verify(method, hierarchy, origin);
  const kept = verdicts.read();
  if (kept?.facts.every((fact) => holds(fact, hierarchy))) return new VerdictReader(code, kept);

  const facts = new Map<string, Fact>();
  const lookUp: ClassHierarchy["lookUp"] = (descriptor) => {
    const found = hierarchy.lookUp(descriptor);
    facts.set(descriptor, [descriptor, answerOf(found)]);
    return found;
  };
  const verified = verify(method, { lookUp }, origin);
  const verdict = verdictOf(verified, [...facts.values()]);
  verdicts.write(verdict);
  return new VerdictReader(code, verdict);
}

/** All that the verifier reads of a class. */
function answerOf(found: ReturnType<ClassHierarchy["lookUp"]>): string {
  if (!found) return "missing";
  const superclass = found.superclass ?? "";
  return found.flags & Access.interface ? `interface ${superclass}` : superclass;
}

const holds = (fact: Fact, hierarchy: ClassHierarchy): boolean => answerOf(hierarchy.lookUp(fact[0])) === fact[1];

function verdictOf(verified: VerifiedCode, facts: readonly Fact[]): Verdict {
  const { registers, codeUnits, instructions } = verified.code;
  const starts = new Map<string, number>();
  const rowAt = new Array<number>(codeUnits).fill(UNREACHABLE);
  const elementTypes: Record<number, string | undefined> = {};
  for (const { pc, opcode } of instructions) {
    if (!verified.isReachable(pc)) continue;
    let row = "";
    for (let register = 0; register < registers; register++) row += DIGITS[verified.kindAt(pc, register)];
    rowAt[pc] = starts.get(row) ?? starts.size * registers;
    starts.set(row, rowAt[pc]);
    const { kind } = opcode.action;
    if (kind === "aget" || kind === "aput" || kind === "fill-array-data") elementTypes[pc] = verified.elementTypeAt(pc);
  }
  return { facts, kinds: [...starts.keys()].join(""), rowAt, elementTypes };
}

class VerdictReader implements VerifiedCode {
  private readonly kinds: string;
  private readonly rowAt: Verdict["rowAt"];
  private readonly elementTypes: Verdict["elementTypes"];

  constructor(
    readonly code: Code,
    verdict: Verdict,
  ) {
    this.kinds = verdict.kinds;
    this.rowAt = verdict.rowAt;
    this.elementTypes = verdict.elementTypes;
  }

  isReachable(pc: number): boolean {
    return this.rowAt[pc] > UNREACHABLE;
  }

  kindAt(pc: number, register: number): RegisterKind {
    const row = this.rowAt[pc];
    const isKnown = row > UNREACHABLE && register < this.code.registers;
    return isKnown ? KINDS[this.kinds.charCodeAt(row + register) - ZERO] : "unusable";
  }

  elementTypeAt(pc: number): string | undefined {
    return this.elementTypes[pc];
  }
}
