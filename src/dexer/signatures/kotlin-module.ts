// kotlinc finds top-level functions through a list of the classes that hold them, which a jar has as
// META-INF/NAME.kotlin_module. A dex or a loose class file comes without one, so it is made from their kotlin.Metadata.
import { packageOf } from "../../dex/descriptors.ts";
import type { ClassDef } from "../../dex/model.ts";

/** Values of `Metadata.kind`: the class of one file, and one file's part of a class that several share. */
const HOLDS_TOP_LEVEL = [2, 5];
/** A count and three numbers, each of four bytes: version 1.1.0, which every kotlinc reads. */
const HEADER = [3, 1, 1, 0].flatMap((number) => [0, 0, 0, number]);
/** The fields of the protocol buffer that follows. */
const [MODULE_PACKAGE, PACKAGE_NAME, PACKAGE_CLASS, PACKAGE_FACADE_IDS, PACKAGE_FACADE] = [1, 1, 2, 3, 4];

const varint = (value: number): number[] => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)]);
const field = (id: number, bytes: readonly number[]): number[] => [(id << 3) | 2, ...varint(bytes.length), ...bytes];
const text = (id: number, value: string): number[] => field(id, [...new TextEncoder().encode(value)]);
const shortName = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

export function kotlinModuleOf(classes: readonly Pick<ClassDef, "descriptor" | "annotations">[]): Uint8Array {
  const parts = classes.flatMap(({ descriptor, annotations }) => {
    const metadata = annotations.find(({ type }) => type === "Lkotlin/Metadata;")?.elements;
    const [kind, shared] = [metadata?.get("k"), metadata?.get("xs")];
    if (kind?.kind !== "int" || !HOLDS_TOP_LEVEL.includes(kind.value)) return [];
    const facade = shared?.kind === "string" ? shortName(shared.value) : "";
    return { folder: packageOf(descriptor), name: shortName(descriptor.slice(1, -1)), facade };
  });
  // kotlinc merges the entries of one package.
  const entries = parts.flatMap(({ folder, name, facade }) =>
    field(MODULE_PACKAGE, [
      ...text(PACKAGE_NAME, folder.replaceAll("/", ".")),
      ...text(PACKAGE_CLASS, name),
      ...(facade ? [...field(PACKAGE_FACADE_IDS, [1]), ...text(PACKAGE_FACADE, facade)] : []),
    ]),
  );
  return Uint8Array.from([...HEADER, ...entries]);
}
