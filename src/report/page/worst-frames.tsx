// The longest frames, and the methods and tiers that took their time.
import type { JSX } from "preact";
import type { FramesReport } from "../../model/run-report.ts";
import type { FrameAccount } from "../../model/timeline.ts";
import { frameShares, mainTiers } from "../text/frames.ts";
import { grouped, share } from "../text/numbers.ts";
import { Card, firstOf, linkTo, MethodLink, TierBar } from "./parts.tsx";
import type { Run } from "./run.ts";

const FRAMES_SHOWN = 3;

export function WorstFrames({ run, frames }: { run: Run; frames: FramesReport }): JSX.Element | null {
  const [shown, more] = firstOf("frames", run.timeline.worstFrames ?? [], FRAMES_SHOWN);
  if (shown.length === 0) return null;
  return (
    <Card title="Worst frames" aside="counted from 0">
      <div class="worst-frames">
        {shown.map((account) => {
          const { frame, cycles } = account;
          const start = frames.starts[frame];
          const around = { at: `${start}`, from: `${start - cycles}`, to: `${start + 2 * cycles}` };
          return (
            <section key={frame}>
              <p>
                <a href={linkTo(run, { view: "timeline", ...around })}>Frame {grouped(frame)}</a> took{" "}
                {run.time(cycles)}
                {cycles > frames.budget && <b class="tone-bad">, janky</b>}
              </p>
              <FrameMethods run={run} account={account} />
            </section>
          );
        })}
      </div>
      {more}
    </Card>
  );
}

export const FrameMethods = ({ run, account }: { run: Run; account: FrameAccount }): JSX.Element => (
  <>
    <p class="aside">{frameShares(account)}</p>
    <table class="fixed">
      <tbody>
        {account.methods.map(({ method, cycles }) => (
          <tr key={method}>
            <td class="clip">
              <MethodLink run={run} method={method} />
            </td>
            <td class="number narrow">{share(cycles.total, account.cycles)}</td>
            <td class="bar short" title={mainTiers(cycles, cycles.total).join(", ")}>
              <TierBar cycles={cycles} whole={account.methods[0].cycles.total} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  </>
);
