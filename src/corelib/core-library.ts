// The built-in part of java.lang, and the little of java.io and java.util that it needs, so that Node alone runs a dex.
//
// A class is a table from Java signatures to bodies (declarations.ts). Its hierarchy and finality are the JDK's, since
// the verifier and the JIT go by them. A body is smali where ART would inline the method, or where it makes a virtual
// call whose inline cache matters; the rest are natives, which have no frame and charge the clock for the data that
// they touch. Results are HotSpot's, with ART's messages where ART has its own, and nothing depends on the host's
// time, files or environment. A class is built when it is first looked for, and smali assembled when first read.
//
// The rest of the library is the JDK's (jdk/). The core always wins over it, and lets it supply only the members that
// a declaration says it `borrows`: those that keep no state in the core's objects.
import { Access } from "../dex/model.ts";
import type { CoreLibrary } from "../runtime/environment.ts";
import { adviceOnMember, adviceOnPackage, forCoreClass, isPlatformClass } from "./advice.ts";
import { type BuiltClass, buildClass, buildMethod, type CoreClasses } from "./declarations.ts";
import { OUTPUT_STREAMS } from "./io/output-stream.ts";
import { PRINT_STREAM } from "./io/print-stream.ts";
import { JdkLibrary, type JdkSource } from "./jdk/jdk-library.ts";
import { LANG_ACCESS } from "./jdk/lang-access.ts";
import { STAND_IN } from "./jdk/stand-in.ts";
import { CLASS } from "./lang/class.ts";
import { CLASS_LOADERS } from "./lang/class-loader.ts";
import { ENUM } from "./lang/enum.ts";
import { INTERFACES } from "./lang/interfaces.ts";
import { OBJECT } from "./lang/object.ts";
import { PACKAGE_AND_MODULE } from "./lang/package.ts";
import { SYSTEM } from "./lang/system.ts";
import { BOOLEAN } from "./numbers/boolean.ts";
import { NUMBER } from "./numbers/boxes.ts";
import { FLOAT_AND_DOUBLE } from "./numbers/float-and-double.ts";
import { INTEGERS } from "./numbers/integer.ts";
import { LONG } from "./numbers/long.ts";
import { MATH } from "./numbers/math.ts";
import { REFLECT_ARRAY } from "./reflect/array.ts";
import { EXECUTABLES } from "./reflect/executable.ts";
import { FIELD } from "./reflect/field.ts";
import { MEMBERS } from "./reflect/member.ts";
import { PARAMETER } from "./reflect/parameter.ts";
import { PROXIES } from "./reflect/proxy.ts";
import { RECORD_COMPONENT } from "./reflect/record-component.ts";
import { VAR_HANDLES } from "./reflect/var-handle.ts";
import { descriptorOf } from "./signatures.ts";
import { CHARACTER } from "./text/character.ts";
import { STRING } from "./text/string.ts";
import { STRING_BUILDERS } from "./text/string-builder.ts";
import { THREAD } from "./threads/thread.ts";
import { THREAD_GROUP } from "./threads/thread-group.ts";
import { STACK_TRACE_ELEMENT } from "./throwables/stack-trace.ts";
import { THROWABLE_SUBCLASSES } from "./throwables/subclasses.ts";
import { newThrowable, THROWABLE } from "./throwables/throwable.ts";
import { ARRAYS } from "./util/arrays.ts";
import { OBJECTS } from "./util/objects.ts";

export { finishProgram, reportUncaught } from "./threads/life-cycle.ts";

export const CORE_CLASSES: CoreClasses = {
  ...OBJECT,
  ...INTERFACES,
  ...CLASS,
  ...CLASS_LOADERS,
  ...PACKAGE_AND_MODULE,
  ...ENUM,
  ...MEMBERS,
  ...FIELD,
  ...EXECUTABLES,
  ...RECORD_COMPONENT,
  ...PARAMETER,
  ...PROXIES,
  ...VAR_HANDLES,
  ...LANG_ACCESS,
  ...STAND_IN,
  ...REFLECT_ARRAY,
  ...SYSTEM,
  ...THREAD,
  ...THREAD_GROUP,
  ...STRING,
  ...STRING_BUILDERS,
  ...CHARACTER,
  ...NUMBER,
  ...BOOLEAN,
  ...INTEGERS,
  ...LONG,
  ...FLOAT_AND_DOUBLE,
  ...MATH,
  ...THROWABLE,
  ...THROWABLE_SUBCLASSES,
  ...STACK_TRACE_ELEMENT,
  ...OUTPUT_STREAMS,
  ...PRINT_STREAM,
  ...ARRAYS,
  ...OBJECTS,
};

/** `source` has the JDK's classes. It is asked only for a class or member that the program names and the core lacks. */
export function createCoreLibrary(source?: JdkSource): CoreLibrary {
  const declarations = new Map(Object.entries(CORE_CLASSES).map(([name, declare]) => [descriptorOf(name), declare]));
  const built = new Map<string, BuiltClass>();
  const jdk = source && new JdkLibrary(source);

  function classOf(descriptor: string): BuiltClass | undefined {
    const declare = declarations.get(descriptor);
    if (declare && !built.has(descriptor)) built.set(descriptor, buildClass(descriptor, declare()));
    return built.get(descriptor);
  }

  const borrows = (owner: string, name: string): boolean =>
    name[0] !== "<" && classOf(owner)?.declared.borrows?.test(name) === true;

  return {
    get hasJdk() {
      return source?.isInstalled ?? false;
    },
    find: (descriptor) => classOf(descriptor)?.def,
    findInJdk: (descriptor) => jdk?.find(descriptor),
    lateMethod(owner, signature) {
      const [name, proto] = signature.split(/(?=\()/);
      if (borrows(owner, name)) return jdk?.find(owner)?.methods.find((own) => own.name + own.proto === signature);
      const holder = classOf(owner);
      const native = holder?.declared.polymorphic?.(name, proto);
      return (
        holder && native && buildMethod(owner, { flags: Access.private, name, type: proto }, native, holder.natives)
      );
    },
    lateStatics: (owner, name) => (borrows(owner, name) ? jdk?.staticsOf(owner) : undefined),
    hostFields: (descriptor) => classOf(descriptor)?.declared.hostFields ?? {},
    nativeOf(vm, method) {
      const body = classOf(method.owner)?.natives.get(method.name + method.proto) ?? jdk?.nativeOf(method);
      return body && "perVm" in body ? vm.local(body.perVm) : body;
    },
    newThrowable,
    adviceOnMissing(owner, member) {
      if (declarations.has(owner) && !(member && borrows(owner, member))) return adviceOnMember(owner, member);
      const advice = adviceOnPackage(owner, isPlatformClass(owner) && source?.isInstalled === true);
      return declarations.has(owner) ? forCoreClass(advice) : advice;
    },
  };
}
