// Finds methods by any name that people write: `Outer.Inner`, `f()`, `App.java:23`, or a descriptor.
import { javaMethodName, parseMethodDescriptor } from "../../dex/descriptors.ts";
import type { Listings } from "../../model/listings.ts";
import type { MethodReport } from "../../model/run-report.ts";
import { sortedBy } from "../../study/lists.ts";

/** Java writes a dot where the VM has a `$` or a `/`. */
const normal = (text: string): string =>
  text.toLowerCase().replaceAll(";->", ".").replace(/[$/]+/g, ".").replaceAll(", ", ",");

export const wordsOf = (query = ""): string[] => query.replace(/,\s+/g, ",").split(/\s+/).filter(Boolean);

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
      const withShortTypes = inJava.replace(/(?<=[(, ])(?:\w+\.)+(?=[^(]*$)/g, "");
      const name = `.${normal(method.slice(1, method.lastIndexOf("(")))}`;
      return { report, name, text: normal(`${inJava} ${withShortTypes} ${method} ${source?.file ?? ""}`) };
    });
  }

  /** Those that match each word. A method whose very name is asked for comes before those that only contain it. */
  find(query: string): MethodReport[] {
    // People write `f()` for a method whatever its parameters are.
    const words = wordsOf(query).map((word) => normal(word.replace(/\(\)$/, "(")));
    const found = this.entries.filter((entry) => words.every((word) => this.matches(entry, word)));
    const isExact = ({ name }: Entry): boolean => words.some((word) => name.endsWith(`.${word.replace(/\(.*/, "")}`));
    return sortedBy(found, (entry) => (isExact(entry) ? 0 : 1)).map(({ report }) => report);
  }

  private matches({ report, text }: Entry, word: string): boolean {
    const [, file, line] = /^(.+):(\d+)$/.exec(word) ?? [];
    if (!file) return text.includes(word);
    const lines = [report.source, ...(this.listings.bytecode[report.method] ?? [])].flatMap((each) => each?.line ?? []);
    const isWithin = lines.some((own) => own <= Number(line)) && lines.some((own) => own >= Number(line));
    return isWithin && `.${normal(report.source?.file ?? "")}`.endsWith(`.${file}`);
  }
}
