// Chooses where a program starts, by the rules of Java 25's launcher: main may be inherited, may take no arguments,
// and may be an instance method.
import { descriptorOfBinaryName, javaTypeName } from "../dex/descriptors.ts";
import { Access, type ClassDef, type MethodDef } from "../dex/model.ts";
import { InputError } from "../model/errors.ts";
import type { ClassPath } from "../runtime/environment.ts";

export interface EntryPoint {
  readonly descriptor: string;
  /** The class declares or inherits it. */
  readonly method: MethodDef;
}

/** The classes that the program could start from, if the user names none. */
export interface Candidates {
  /** By a manifest. */
  readonly declared: readonly string[];
  readonly others: readonly ClassDef[];
}

/** In order of preference. */
const MAIN_PROTOS = ["([Ljava/lang/String;)V", "()V"];
const MAINS_LISTED = 8;

const isMain = ({ name, proto, flags }: MethodDef): boolean =>
  name === "main" && MAIN_PROTOS.includes(proto) && !(flags & Access.private);

const isClassicMain = (method: MethodDef): boolean =>
  isMain(method) && method.proto === MAIN_PROTOS[0] && (method.flags & Access.static) !== 0;

/** `name` is a class name or a descriptor. */
export function findEntryPoint(
  classPath: ClassPath,
  name: string | undefined,
  candidates: () => Candidates,
): EntryPoint {
  const choices = (): string[] => choicesAmong(candidates());
  const descriptor = name === undefined ? onlyOne(choices()) : name.endsWith(";") ? name : descriptorOfBinaryName(name);
  const def = classPath.find(descriptor);
  const method = def && mainOf(classPath, def);
  if (def && method) return { descriptor, method: checkCallable(def, method) };
  const shown = name ?? `${javaTypeName(descriptor)}, which the manifest names as Main-Class`;
  const others = choices().filter((other) => other !== descriptor);
  const problem = def ? `there is no main method in ${shown}` : `there is no class ${shown}`;
  throw new InputError(others.length > 0 ? `${problem}; --main can be ${listed(others)}` : problem);
}

/**
 * Java 25's other forms of main count only if there is no `static void main(String[])`, as they may be ordinary
 * methods.
 */
function choicesAmong({ declared, others }: Candidates): string[] {
  const having = (test: (method: MethodDef) => boolean): string[] =>
    others.filter(({ methods }) => methods.some(test)).map(({ descriptor }) => descriptor);
  const classic = [...new Set([...declared, ...having(isClassicMain)])];
  return classic.length > 0 ? classic : having(isMain);
}

function onlyOne(choices: readonly string[]): string {
  if (choices.length === 1) return choices[0];
  if (choices.length === 0) throw new InputError("no class has a main method, such as static void main(String[])");
  throw new InputError(`several classes have a main; choose one with --main: ${listed(choices)}`);
}

const listed = (descriptors: readonly string[]): string =>
  descriptors.slice(0, MAINS_LISTED).map(javaTypeName).join(", ") + (descriptors.length > MAINS_LISTED ? ", ..." : "");

function mainOf(classPath: ClassPath, def: ClassDef): MethodDef | undefined {
  const types = new Set([def]);
  const addAll = (supertypesOf: (type: ClassDef) => readonly string[]): void => {
    for (const type of types)
      for (const found of supertypesOf(type).flatMap((each) => classPath.find(each) ?? [])) types.add(found);
  };
  addAll(({ superclass }) => (superclass === undefined ? [] : [superclass]));
  addAll(({ interfaces }) => interfaces);
  const isInherited = (type: ClassDef, { flags }: MethodDef): boolean =>
    type === def || !(type.flags & Access.interface && flags & Access.static);
  const mains = [...types].flatMap((type) =>
    type.methods.filter((method) => isMain(method) && isInherited(type, method)),
  );
  return MAIN_PROTOS.flatMap((proto) => mains.filter((method) => method.proto === proto)).at(0);
}

function checkCallable({ descriptor, flags, methods }: ClassDef, main: MethodDef): MethodDef {
  const isMade = methods.some(
    (each) => each.name === "<init>" && each.proto === "()V" && !(each.flags & Access.private),
  );
  if (main.flags & Access.static || (isMade && !(flags & Access.abstract))) return main;
  throw new InputError(
    `the main of ${javaTypeName(descriptor)} is not static, so the class must be concrete, ` +
      "with a constructor that takes no arguments and is not private",
  );
}
