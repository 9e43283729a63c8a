// Source and bytecode side by side, with a badge for what became of each call.

import type { JSX } from "preact";
import type { Path } from "../../../model/decisions.ts";
import type { CompilationReport } from "../../../model/run-report.ts";
import { bytecodeLines, sourceLines } from "../../text/code-lines.ts";
import { cacheText, callName, eventNotes } from "../../text/code-notes.ts";
import { eventSentence } from "../../text/event-types.ts";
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
  const add = (path: Path, badge: Badge): void => {
    const others = badges.get(path[0])?.filter(({ text }) => text !== badge.text) ?? [];
    badges.set(path[0], [...others, { ...badge, callee: callName(method, path) }]);
  };
  for (const call of compilation?.calls.filter(({ path }) => path.length === 1) ?? []) {
    const text = `${SIGNS[call.outcome]} ${call.outcome === "inlined" ? "inlined" : call.reason}`;
    add(call.path, {
      tone: call.outcome,
      text,
      title: decisionSentence(run.names, call, compilation?.kind ?? "baseline"),
    });
  }
  for (const cache of method.inlineCaches) {
    const { path, dexPc, classes, state } = cache;
    const slots = "●".repeat(classes.length).padEnd(Math.min(run.report.options.inlineCacheSlots, 8), "○");
    add(path, {
      tone: state === "megamorphic" ? "bad" : "cache",
      text: `${slots} ${dexPc}`,
      title: cacheText(run, cache),
    });
  }
  const shown = compilation ? method.compilations.indexOf(compilation) : 0;
  for (const { pc, mark, badge, events } of eventNotes(run.eventsOf(method))) {
    for (const event of events) {
      const failedIn = event.type === "deoptimization" ? event.compilation : shown;
      const when = failedIn === shown ? "" : failedIn < shown ? " earlier" : " later";
      add("path" in event ? event.path : [pc], {
        tone: mark.tone,
        text: `${mark.sign} ${badge}${when}`,
        title: eventSentence(run, event),
      });
    }
  }
  return badges;
}
