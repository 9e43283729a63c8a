// Turns a parsed regular expression into the steps that the matcher takes. Each step names the ones that may follow it.
import { type CodeTest, type PlaceTest, type Quantifier, type Regex, type Term, widthOf } from "./regex.ts";

/** The head of a repeated group. It is reached before each round, and after the last. */
export interface Loop extends Quantifier {
  readonly kind: "loop";
  body: number;
  readonly next: number;
  /** The register that counts its rounds, if the count matters. */
  readonly counter: number | undefined;
  /** Whether the outcome from here depends on the place alone, so that a failure need not be tried again. */
  readonly remembers: boolean;
}

/** One class of code points, repeated. It needs no stack for each round. */
export interface RepeatedClass extends Quantifier {
  readonly kind: "repeated-class";
  readonly accepts: CodeTest;
  readonly next: number;
}

export interface Look {
  readonly kind: "look";
  readonly body: number;
  /** The most chars that it looks back. It is absent for a look ahead. */
  readonly reach: number | undefined;
  readonly isNegated: boolean;
  readonly next: number;
}

export type Step =
  | Loop
  | RepeatedClass
  | Look
  | { readonly kind: "accept" }
  | { readonly kind: "char"; readonly accepts: CodeTest; readonly next: number }
  | { readonly kind: "place"; readonly holds: PlaceTest; readonly next: number }
  | { readonly kind: "fork"; readonly next: number; readonly otherwise: number }
  | { readonly kind: "save" | "reset"; readonly register: number; readonly next: number };

export interface Pattern extends Regex {
  readonly steps: readonly Step[];
  readonly first: number;
  /** Two for the ends of each group, from group 0 on, and then the counters. */
  readonly registers: number;
  /** The one text that it matches, if it is that plain. */
  readonly literal: string | undefined;
}

const ACCEPT = 0;

function literalOf(term: Term): string | undefined {
  const terms = term.kind === "sequence" ? term.terms : [term];
  const chars = terms.map((each) => (each.kind === "char" ? each.literal : undefined));
  return chars.includes(undefined) ? undefined : chars.join("");
}

export function compileRegex(regex: Regex): Pattern {
  const steps: Step[] = [{ kind: "accept" }];
  let registers = 2 * (regex.groups + 1);
  const add = (step: Step): number => steps.push(step) - 1;

  function repeat(term: Term & { kind: "repeat" }, next: number, isCounted: boolean): number {
    const { body, least, most, isLazy } = term;
    if (body.kind === "char") return add({ kind: "repeated-class", accepts: body.accepts, least, most, isLazy, next });
    if (least === 0 && most === 1) {
      const once = compile(body, next, isCounted);
      return add({ kind: "fork", next: isLazy ? next : once, otherwise: isLazy ? once : next });
    }
    const counter = least > 1 || most < Infinity ? registers++ : undefined;
    const remembers = !isCounted && most === Infinity;
    const loop: Loop = { kind: "loop", body: ACCEPT, next, counter, remembers, least, most, isLazy };
    const head = add(loop);
    loop.body = compile(body, head, isCounted || counter !== undefined);
    if (counter !== undefined) return add({ kind: "reset", register: counter, next: head });
    return least === 0 ? head : loop.body;
  }

  /** Returns the first step of `term`. `isCounted` says that it lies in a loop with a counter. */
  function compile(term: Term, next: number, isCounted: boolean): number {
    switch (term.kind) {
      case "char":
        return add({ kind: "char", accepts: term.accepts, next });
      case "place":
        return add({ kind: "place", holds: term.holds, next });
      case "sequence":
        return term.terms.reduceRight((after, each) => compile(each, after, isCounted), next);
      case "choice":
        return term.terms
          .map((each) => compile(each, next, isCounted))
          .reduceRight((otherwise, first) => add({ kind: "fork", next: first, otherwise }));
      case "capture": {
        const close = add({ kind: "save", register: 2 * term.group + 1, next });
        return add({ kind: "save", register: 2 * term.group, next: compile(term.body, close, isCounted) });
      }
      case "look": {
        const reach = term.isBehind ? 2 * widthOf(term.body)[1] : undefined;
        return add({ kind: "look", body: compile(term.body, ACCEPT, false), reach, isNegated: term.isNegated, next });
      }
      case "repeat":
        return repeat(term, next, isCounted);
    }
  }

  const first = compile(regex.term, ACCEPT, false);
  return { ...regex, steps, first, registers, literal: literalOf(regex.term) };
}
