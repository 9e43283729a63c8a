import type { Command } from "commander";
import { cachesOption, profileFormatOption } from "./profile-flags.ts";
import { classPathOption, collect, INPUTS_HELP, libraryOption } from "./run-flags.ts";
import type { DexFlags } from "./write-bytecode.ts";

const EPILOGUE = `
Past 65,536 references, OUT.dex is followed by OUT2.dex and so on. The classes
of libraries and of the JDK are not written.

Examples:
  tierlab dex Shop.java -o Shop.smali
  tierlab dex app.jar -o classes.dex
  tierlab dex app.apk -o smali/
  tierlab dex app.jar -o classes.dex --profile rules.txt --profile-out rewritten.txt`;

export function addDexCommand(tierlab: Command): void {
  tierlab
    .command("dex")
    .description("write the bytecode that `run` would execute")
    .usage("<input...> -o <out> [options]")
    .argument("<input...>", INPUTS_HELP)
    .requiredOption("-o, --output <out>", "a .dex file, a .smali file, or a folder for a smali file of each class")
    .addOption(libraryOption())
    .addOption(classPathOption())
    .option("--profile <file>", "a profile of the class files, to rewrite as R8 does; give it once for each", collect)
    .option("--profile-out <file>", "a .txt or .prof file for each --profile, or one for them all", collect)
    .addOption(cachesOption())
    .addOption(profileFormatOption())
    .addHelpText("after", EPILOGUE)
    .action(async (inputs: string[], flags: DexFlags) => {
      // The other commands start sooner without the dexer and the writer.
      const { writeBytecode } = await import("./write-bytecode.ts");
      await writeBytecode(inputs, flags);
    });
}
