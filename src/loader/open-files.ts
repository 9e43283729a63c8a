// Opens what is compiled already, and compiles the sources against it: Kotlin first, since only kotlinc reads both languages.
import { type Contents, contentsOf } from "./contents.ts";
import { type InputFile, isSource } from "./input-files.ts";
import type { InstalledJdk } from "./installed-jdk.ts";
import { JavaSources } from "./java-sources.ts";
import { compileKotlin } from "./kotlin-sources.ts";

const TEST_FRAMEWORKS = [
  "Lorg/junit/Test;",
  "Lorg/junit/jupiter/api/Test;",
  "Ljunit/framework/Test;",
  "Lorg/testng/annotations/Test;",
];

/** Without their framework, a project's tests could only fail to compile. */
export const hasTestFramework = (holders: readonly { readonly contents: Contents }[]): boolean =>
  holders.some(({ contents }) => TEST_FRAMEWORKS.some((type) => contents.classes.has(type)));

/** In the order of `files`, and then Kotlin's standard library if they need it. */
export function openFiles(files: readonly InputFile[], jdk: InstalledJdk): [InputFile, Contents][] {
  const opened = new Map(files.filter((file) => !isSource(file)).map((file) => [file, contentsOf(file)]));
  const others = [...opened].map(([file, contents]) => ({ file, contents }));
  const takesTests = hasTestFramework(others);
  const sources = (ending: string): InputFile[] =>
    files.filter((file) => file.ending === ending && (takesTests || file.role !== "test"));

  const classPath = [...others, ...jdk.android.forCompiling([...sources(".java"), ...sources(".kt")], opened.size > 0)];

  const javaSources = new JavaSources(sources(".java"));
  const kotlin = compileKotlin(sources(".kt"), [...javaSources.files.values()], jdk, classPath);
  const java = javaSources.compile(jdk, [...kotlin.classPath, ...classPath]);
  const given = files.flatMap((file): [InputFile, Contents][] => {
    const contents = opened.get(file) ?? java.get(file) ?? kotlin.bySource.get(file);
    return contents ? [[file, contents]] : [];
  });
  return [...given, ...kotlin.standardLibrary];
}
