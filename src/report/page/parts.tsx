// The small pieces that all views share.

import type { ComponentChildren, JSX } from "preact";

import type { Located } from "../../model/run-report.ts";
import { SPENDERS, type Spender } from "../../model/timeline.ts";
import { type CodeName, spenderOf } from "../../study/code-names.ts";
import { sumBy } from "../../study/lists.ts";
import { printable, sourceText } from "../text/names.ts";
import { compact, grouped } from "../text/numbers.ts";
import { meaningOf, TIERS } from "./glossary.tsx";
import { amend, atCall, currentRoute, hrefOf, numberOf, type Route } from "./route.ts";
import type { Run } from "./run.ts";

interface Parent {
  children: ComponentChildren;
}

export const linkTo = (run: Run, route: Route): string =>
  hrefOf({ run: run.index > 0 ? `${run.index}` : "", ...route });

export const Card = ({
  title,
  aside,
  children,
}: Parent & { title: string; aside?: ComponentChildren }): JSX.Element => (
  <section class="card" aria-label={title}>
    <header>
      <h2>{title}</h2>
      {aside && <span class="aside">{aside}</span>}
    </header>
    {children}
  </section>
);

/** `details` keep their lines. */
export const Notice = ({ children, details = [] }: Parent & { details?: readonly string[] }): JSX.Element => (
  <p class="notice">
    {children}
    {details.length > 0 && <samp>{details.join("\n")}</samp>}
  </p>
);

export const Stat = ({ label, value, children }: Partial<Parent> & { label: string; value: string }): JSX.Element => (
  <div class="stat">
    <span class="label">{label}</span>
    <strong>{value}</strong>
    <span class="aside">{children}</span>
  </div>
);

const Swatch = ({ tier }: { tier: Spender }): JSX.Element => (
  <svg class="swatch" viewBox="0 0 14 14" aria-hidden="true">
    <rect width="14" height="14" rx="3" fill={`url(#${tier})`} />
  </svg>
);

export const Tier = ({ tier }: { tier: CodeName }): JSX.Element => (
  <span class="tier" title={TIERS[tier]}>
    <Swatch tier={spenderOf(tier)} />
    {tier}
  </span>
);

/** A word of the glossary. */
export const Term = ({ run, term }: { run: Run; term: string }): JSX.Element => (
  <a class={`term term-${term}`} href={linkTo(run, { view: "glossary", term })} title={meaningOf(term)}>
    {term}
  </a>
);

export function MethodLink({
  run,
  method,
  code,
  path,
}: {
  run: Run;
  method: string;
  code?: number;
  path?: readonly number[];
}): JSX.Element {
  const shared = { class: "name", title: printable(method), children: run.names.method(method) };
  return run.method(method) ? (
    <a {...shared} href={linkTo(run, { view: "method", method, code: code?.toString(), ...atCall(path) })} />
  ) : (
    <span {...shared} />
  );
}

export const Source = ({ of }: { of: Located }): JSX.Element => <span class="source">{sourceText(of)}</span>;

/** A time, as a link to that moment of the timeline. */
export const When = ({ run, at, method }: { run: Run; at: number; method?: string }): JSX.Element => (
  <a class="when" href={linkTo(run, { view: "timeline", at: `${at}`, method })} title={`${grouped(at)} cycles`}>
    {run.time(at)}
  </a>
);

export function TierBar({ cycles, whole }: { cycles: Partial<Record<Spender, number>>; whole: number }): JSX.Element {
  const spent = SPENDERS.flatMap((tier) => (cycles[tier] ? { tier, amount: cycles[tier] } : []));
  const percent = (count: number): string => `${(100 * sumBy(spent.slice(0, count), ({ amount }) => amount)) / whole}%`;
  return (
    <svg class="tier-bar" role="img">
      <title>{spent.map(({ tier, amount }) => `${tier} ${compact(amount)}`).join(", ")}</title>
      {spent.map(({ tier, amount }, index) => (
        <rect key={tier} x={percent(index)} width={`${(100 * amount) / whole}%`} height="100%" fill={`url(#${tier})`} />
      ))}
    </svg>
  );
}

/**
 * The start of a long list, and a button for more of it. It reaches at least to the index `needed`. The address keeps
 * how much was asked for, under the list's name.
 */
export function firstOf<T>(
  list: string,
  items: readonly T[],
  step: number,
  needed = 0,
): [readonly T[], JSX.Element | false] {
  const key = `more-${list}` as const;
  const count = Math.max(numberOf(currentRoute()[key]) ?? step, step * Math.ceil((needed + 1) / step));
  const more = items.length > count && (
    <button type="button" class="more" onClick={() => amend({ [key]: `${2 * count}` })}>
      Show more of the other {grouped(items.length - count)}
    </button>
  );
  return [items.slice(0, count), more];
}
