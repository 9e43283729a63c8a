// Lines of source or bytecode, each with the badges of its pcs.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type CodeLine, skippedText } from "../../text/code-lines.ts";
import { printable } from "../../text/names.ts";
import { Card, firstOf } from "../parts.tsx";

const LINES_SHOWN = 400;

export interface Badge {
  readonly tone: string;
  readonly text: string;
  readonly title: string;
  /** The name of the method that its instruction calls. */
  readonly callee?: string;
}

interface Props {
  title: string;
  lines: readonly CodeLine[];
  badges: ReadonlyMap<number, Badge[]>;
  pc: number | undefined;
  /** The pcs of the chosen pc's source line. */
  related: readonly number[];
  choosePc: (pc: number) => void;
}

export function Listing({ title, lines, badges, pc, related, choosePc }: Props): JSX.Element {
  const chosen = lines.findIndex(({ pcs }) => pc !== undefined && pcs.includes(pc));
  const [shown, more] = firstOf(title.toLowerCase(), lines, LINES_SHOWN, chosen);
  const box = useRef<HTMLDivElement>(null);
  // Not scrollIntoView, which would move the page too.
  useLayoutEffect(() => {
    const row = box.current?.children[chosen];
    if (!box.current || !(row instanceof HTMLElement)) return;
    const { scrollTop, clientHeight } = box.current;
    if (row.offsetTop < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight)
      box.current.scrollTop = row.offsetTop - clientHeight / 2;
  }, [chosen]);
  return (
    <Card title={title}>
      <div class="listing" ref={box}>
        {shown.map(({ number, text, pcs, skipped }, index) => (
          <div key={number} class={index === chosen ? "row chosen" : related.includes(pcs[0]) ? "row related" : "row"}>
            {skipped && <span class="skipped aside">⋮ {skippedText(skipped)}</span>}
            <button
              type="button"
              class="gutter"
              tabIndex={-1}
              disabled={pcs.length === 0}
              onClick={() => choosePc(pcs[0])}
            >
              {number}
            </button>
            <code>
              {printable(text)}
              {pcs.flatMap((each) =>
                (badges.get(each) ?? []).map((badge) => (
                  <button
                    key={`${each} ${badge.text}`}
                    type="button"
                    class={`badge ${badge.tone}`}
                    title={badge.title}
                    onClick={() => choosePc(each)}
                  >
                    {pcs.length > 1 && badge.callee && `${badge.callee}: `}
                    {badge.text}
                  </button>
                )),
              )}
            </code>
          </div>
        ))}
      </div>
      {more}
    </Card>
  );
}
