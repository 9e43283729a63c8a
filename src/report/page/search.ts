// Finds methods by any name that people write: `Outer.Inner`, `f()`, `App.java:23`, or a descriptor.
import { javaMethodName, parseMethodDescriptor } from "../../dex/descriptors.ts";
import type { Listings } from "../../model/listings.ts";
import type { MethodReport } from "../../model/run-report.ts";
import { sortedBy } from "../../study/lists.ts";

/** Java writes a dot where the VM has a `$` or a `/`. */
const normal = (text: string): string =>
  text.toLowerCase().replaceAll(";->", ".").replace(/[$/]+/g, ".").replaceAll(", ", ",");

export const wordsOf = (query = ""): string[] => query.replace(/,\s+/g, ",").split(/\s+/).filter(Boolean);

const LONGEST_HEADER = 5;

interface Entry {
  readonly report: MethodReport;
  /** `.com.shop.cart.total` */
  readonly name: string;
  readonly text: string;
}

export class MethodSearch {
  private readonly entries: readonly Entry[];

  /** Of equal matches, the earlier in `methods` comes first. */
  constructor(
    methods: readonly MethodReport[],
    private readonly listings: Listings,
  ) {
    this.entries = methods.map((report) => {
      const { method, source } = report;
      const parsed = parseMethodDescriptor(method);
      const inJava = parsed ? javaMethodName(parsed) : "";
      const withShortTypes = inJava.replace(/(?<=[(, ])(?:\w+[.$])+(?=[^(]*$)/g, "");
      const name = `.${normal(method.slice(1, method.lastIndexOf("(")))}`;
      return { report, name, text: normal(`${inJava} ${withShortTypes} ${method} ${source?.file ?? ""}`) };
    });
  }

  /** Those that match each word. A method whose very name is asked for comes before those that only contain it. */
  find(query: string): MethodReport[] {
    // A stack trace has `f(App.java:21)`, and people write `f()` for a method whatever its parameters are.
    const words = wordsOf(query.replace(/\((\S+:\d+)\)/, " $1")).map((word) => normal(word.replace(/\(\)$/, "(")));
    const tests = words.map((word) => this.testFor(word));
    const found = this.entries.filter((entry) => tests.every((test) => test(entry)));
    const isExact = ({ name }: Entry): boolean => words.some((word) => name.endsWith(`.${word.replace(/\(.*/, "")}`));
    return sortedBy(found, (entry) => (isExact(entry) ? 0 : 1)).map(({ report }) => report);
  }

  private testFor(word: string): (entry: Entry) => boolean {
    const [, file, number] = /^(.+):(\d+)$/.exec(word) ?? [];
    if (!file) return ({ text }) => text.includes(word);
    const line = Number(number);
    const spans = this.entries.flatMap((entry) => {
      const { method, source } = entry.report;
      if (!`.${normal(source?.file ?? "")}`.endsWith(`.${file}`)) return [];
      const lines = [source, ...(this.listings.bytecode[method] ?? [])].flatMap((each) => each?.line ?? []);
      return { entry, first: Math.min(...new Set(lines)), last: Math.max(...new Set(lines)) };
    });
    // The line that declares a method has no code, and lies just before its first.
    const next = Math.min(
      ...spans.map(({ first }) => (first > line && first <= line + LONGEST_HEADER ? first : Infinity)),
    );
    const holding = spans.filter(({ first, last }) => (first <= line && line <= last) || first === next);
    const around = holding.filter(({ first }) => first <= line);
    const found = new Set((around.length > 0 ? around : holding).map(({ entry }) => entry));
    return (entry) => found.has(entry);
  }
}
