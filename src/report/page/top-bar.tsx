// The tabs, the choice of a run, the search and the theme.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { amend, hrefOf, lastPlaceIn, navigate, type Route } from "./route.ts";
import type { Run } from "./run.ts";
import { useKeys } from "./use-keys.ts";
import type { Theme } from "./use-theme.ts";

interface Props {
  runs: readonly Run[];
  run: Run;
  route: Route;
  tabs: readonly string[];
  view: string;
  theme: Theme;
  toggleTheme: () => void;
}

export function TopBar({ runs, run, route, tabs, view, theme, toggleTheme }: Props): JSX.Element {
  const placeIn = (tab: string): Route => lastPlaceIn({ view: tab, run: route.run });
  const open = (tab: string) => (): void => navigate(placeIn(tab));
  useKeys({ ...Object.fromEntries(tabs.map((tab, index) => [index + 1, open(tab)])), "?": open("glossary") });
  return (
    <header class="top">
      <a class="brand" href={hrefOf({ view: tabs[0] })}>
        <span class="logo" aria-hidden="true">
          <i />
          <i />
          <i />
        </span>
        tierlab
      </a>
      <nav aria-label="Views">
        {tabs.map((tab) => (
          <a
            key={tab}
            href={hrefOf(placeIn(tab))}
            // A clicked tab gives up the focus, so that Enter goes to the view. A tab reached by the keyboard keeps it.
            onPointerUp={({ currentTarget }) => currentTarget.blur()}
            aria-current={tab === (view === "method" ? "methods" : view) ? "page" : undefined}
          >
            {tab[0].toUpperCase() + tab.slice(1)}
          </a>
        ))}
      </nav>
      <div class="tools">
        {runs.length > 1 && view !== "compare" && view !== "glossary" && (
          <select
            aria-label="Run"
            value={run.index}
            onChange={({ currentTarget }) => navigate({ ...route, run: currentTarget.value, code: "" })}
          >
            {runs.map(({ index, label }) => (
              <option key={index} value={index}>
                {label}
              </option>
            ))}
          </select>
        )}
        <Search runs={[run, ...runs]} route={route} view={view} />
        <button
          type="button"
          aria-label={`Switch to the ${theme === "dark" ? "light" : "dark"} theme`}
          onClick={toggleTheme}
        >
          ◐
        </button>
      </div>
    </header>
  );
}

/** Enter opens the best match of the first of `runs` that has one. */
function Search({ runs, route, view }: { runs: readonly Run[]; route: Route; view: string }): JSX.Element {
  const filtersInPlace = ["timeline", "methods", "glossary"].includes(view);
  const label = `Search ${view === "glossary" ? "the glossary" : "methods"}`;
  const input = useRef<HTMLInputElement>(null);
  useKeys({
    "/": () => {
      input.current?.focus();
      input.current?.select();
    },
  });
  return (
    <input
      ref={input}
      type="search"
      aria-label={label}
      placeholder={`${label}   /`}
      value={route.q ?? ""}
      onInput={({ currentTarget: { value: q } }) =>
        filtersInPlace ? amend({ q, lanes: "" }) : navigate({ view: "methods", run: route.run, q })
      }
      onKeyDown={(event) => {
        const opens = event.key === "Enter" && !event.isComposing && view !== "glossary";
        const run = opens ? runs.find((each) => each.search(route.q).length > 0) : undefined;
        if (!run && event.key !== "Escape") return;
        event.preventDefault();
        event.currentTarget.blur();
        if (run)
          navigate({ view: "method", run: run.index > 0 ? `${run.index}` : "", method: run.search(route.q)[0].method });
      }}
    />
  );
}
