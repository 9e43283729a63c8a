// Source and bytecode side by side, with a badge for what became of each call.

import type { JSX } from "preact";
import type { CompilationReport } from "../../../model/run-report.ts";
import { bytecodeLines, sourceLines } from "../../text/code-lines.ts";
import { eventSentence } from "../../text/event-types.ts";
import { printable } from "../../text/names.ts";
import { decisionSentence } from "../../text/sentences.ts";
import { SIGNS } from "./inline-tree.tsx";
import { type Badge, Listing } from "./listing.tsx";
import type { MethodProps } from "./method-view.tsx";

interface Props extends MethodProps {
  compilation: CompilationReport | undefined;
  pc: number | undefined;
  choosePc: (pc: number) => void;
}

export function Code(props: Props): JSX.Element {
  const { run, method, pc, choosePc } = props;
  const source = sourceLines(method, run.listings);
  const related = source?.find(({ pcs }) => pc !== undefined && pcs.includes(pc))?.pcs ?? [];
  const shared = { badges: badgesByPc(props), pc, related, choosePc };
  return (
    <div class={source ? "columns even" : "stack"}>
      {source && <Listing {...shared} title="Source" lines={source} />}
      <Listing {...shared} title="Bytecode" lines={bytecodeLines(method, run.listings)} />
    </div>
  );
}

function badgesByPc({ run, method, compilation }: Props): Map<number, Badge[]> {
  const badges = new Map<number, Badge[]>();
  const add = (pc: number, badge: Badge): void => {
    const others = badges.get(pc)?.filter(({ text }) => text !== badge.text) ?? [];
    const instruction = run.listings.bytecode[method.method]?.find((each) => each.pc === pc)?.text ?? "";
    const callee = /^invoke.*->(.*)\(/s.exec(instruction)?.[1];
    badges.set(pc, [...others, { ...badge, callee: callee && printable(callee) }]);
  };
  for (const call of compilation?.calls.filter(({ path }) => path.length === 1) ?? []) {
    const text = `${SIGNS[call.outcome]} ${call.outcome === "inlined" ? "inlined" : call.reason}`;
    add(call.path[0], {
      tone: call.outcome,
      text,
      title: decisionSentence(run.names, call, compilation?.kind ?? "baseline"),
    });
  }
  for (const { path, dexPc, classes, state } of method.inlineCaches) {
    const slots = "●".repeat(classes.length).padEnd(Math.min(run.report.options.inlineCacheSlots, 8), "○");
    add(path[0], {
      tone: state === "megamorphic" ? "bad" : "cache",
      text: `${slots} ${dexPc}`,
      title: `Cache ${dexPc} is ${state}: ${run.names.types(classes) || "empty"}`,
    });
  }
  const shown = compilation ? method.compilations.indexOf(compilation) : 0;
  for (const event of run.eventsOf(method)) {
    if (event.type === "deoptimization") {
      const when = event.compilation === shown ? "" : event.compilation < shown ? " earlier" : " later";
      add(event.path[0], { tone: "bad", text: `▼ deoptimized${when}`, title: eventSentence(run, event) });
    }
    if (event.type === "osr-entry")
      add(event.pc, { tone: "osr", text: "◆ OSR entry", title: eventSentence(run, event) });
  }
  return badges;
}
