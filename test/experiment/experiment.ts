// npm run experiment [-- --seeds N --phone NAME --clock N --app NAME]: the tables of docs/experiment.md.
import { Command, InvalidArgumentError, Option } from "commander";
import { inPool } from "../../src/workers/pool.ts";
import { APPS } from "./apps.ts";
import { clockFor, scroll } from "./scroll.ts";
import { PHONES, VERSIONS } from "./series.ts";
import { stepsTable, versionsTable } from "./tables.ts";

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 1.");
  return Number(text);
}

const options = new Command("npm run experiment --")
  .option("--seeds <n>", "how many layouts to run, from seed 0", count, 1)
  .addOption(new Option("--phone <name>", "run only this phone").choices(PHONES.map(({ name }) => name)))
  .option("--clock <n>", "use this clock, in cycles a microsecond, and fit none", count)
  .addOption(new Option("--app <name>", "the app to scroll").choices(Object.keys(APPS)).default("scrolling"))
  .parse()
  .opts();

const app = APPS[options.app];
const phones = PHONES.filter(({ name }) => name === (options.phone ?? name));
const clocks = await inPool(phones, async (phone) => options.clock ?? clockFor(app, phone), {});

for (const [index, phone] of phones.entries()) {
  const clock = clocks[index];
  console.log(`The ${phone.name} phone, at ${clock} cycles a microsecond\n`);
  const plans = Object.entries(VERSIONS).flatMap(([version, policy]) =>
    Array.from({ length: options.seeds }, (_, layoutSeed) => ({ version, policy, layoutSeed })),
  );
  const runs = await inPool(plans, ({ policy, layoutSeed }) => scroll(app, phone, clock, { policy, layoutSeed }), {});
  const scrollsOf = (version) => runs.filter((_, run) => plans[run].version === version);
  console.log(`${stepsTable(phone, scrollsOf)}\n\n${versionsTable(scrollsOf)}\n`);
}
