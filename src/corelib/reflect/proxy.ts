// java.lang.reflect.Proxy. Each list of interfaces gets a class whose methods are natives that call the handler.

import { OBJECT, parameterTypes } from "../../dex/descriptors.ts";
import { Access, type ClassDef } from "../../dex/model.ts";
import { initializing } from "../../runtime/initialization.ts";
import type { Method } from "../../runtime/members.ts";
import { createNativeEntry } from "../../runtime/native-entries.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Steps } from "../../runtime/threads/steps.ts";
import {
  type ClassMirror,
  type GuestObject,
  isGuestException,
  type Reference,
  type Value,
} from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, methodsOf } from "../declarations.ts";
import { direct, illegalArgument, newObjectArray, nonNull, virtualSteps } from "../guest.ts";
import { box, convert } from "./conversion.ts";
import { thrownTypes } from "./executable.ts";
import { ownMethods } from "./lookup.ts";
import { newMemberObject, REFLECT } from "./member.ts";

interface ProxyObject extends GuestObject {
  h: Reference;
}

const PROXY = "Ljava/lang/reflect/Proxy;";
const UNCHECKED = ["Ljava/lang/RuntimeException;", "Ljava/lang/Error;"];

const callHandler = virtualSteps<Reference>(
  `${REFLECT}.InvocationHandler`,
  `Object invoke(Object, ${REFLECT}.Method, Object[])`,
);
const newUndeclared = direct(`${REFLECT}.UndeclaredThrowableException`, "void <init>(Throwable)");
const createClassCache = () => new Map<string, RuntimeClass>();

function* handle(vm: Vm, declared: Method, self: ProxyObject, values: readonly Value[]): Steps<Reference> {
  const boxed = parameterTypes(declared.proto).map((type, index) => box(vm, values[index], type));
  const array = boxed.length > 0 ? newObjectArray(vm, boxed) : null;
  try {
    return yield* callHandler(vm, self.h, self, newMemberObject(vm, "Method", declared), array);
  } catch (thrown) {
    if (!isGuestException(thrown)) throw thrown;
    const allowed = [...UNCHECKED, ...thrownTypes(declared)];
    throw allowed.some((type) => vm.classOf(type).isAssignableFrom(thrown.klass)) ? thrown : newUndeclared(vm, thrown);
  }
}

const forwarding = (declared: Method) =>
  function* (vm: Vm, self: ProxyObject, ...values: Value[]): Steps<Value> {
    const result = yield* handle(vm, declared, self, values);
    const { returnType } = declared;
    const converted = returnType === "V" ? null : convert(vm, result, OBJECT, returnType);
    if (converted === undefined) throw vm.exceptions.classCast(nonNull(vm, result), vm.classOf(returnType));
    return converted;
  };

function defineProxyClass(vm: Vm, descriptor: string, interfaces: readonly RuntimeClass[]): RuntimeClass {
  const supertypes = [vm.classOf(OBJECT), ...interfaces.flatMap((each) => [each, ...each.allInterfaces])];
  const isProxied = ({ isVirtual, isFinal, flags }: Method) => isVirtual && !isFinal && flags & Access.public;
  const all = supertypes.flatMap(ownMethods).filter(isProxied);
  const proxied = all.filter((method) => all.find(({ signature }) => signature === method.signature) === method);
  const flags = Access.public | Access.final;
  const def: ClassDef = {
    descriptor,
    flags,
    superclass: PROXY,
    interfaces: interfaces.map((each) => each.descriptor),
    sourceFile: undefined,
    annotations: [],
    fields: [],
    origin: "a proxy",
    methods: proxied.map(({ name, proto }) => ({
      owner: descriptor,
      name,
      proto,
      flags: flags | Access.native,
      annotations: [],
      code: undefined,
    })),
  };
  const klass = vm.resolved(vm.linker.link(descriptor, def));
  for (const [index, method] of [...klass.methods.values()].entries()) {
    method.entry = createNativeEntry(vm, method, { inSteps: forwarding(proxied[index]) });
  }
  return klass;
}

function* newProxy(vm: Vm, interfaces: readonly RuntimeClass[], handler: GuestObject): Steps<GuestObject> {
  const impostor = interfaces.find(({ isInterface }) => !isInterface);
  if (impostor) throw illegalArgument(vm, `${impostor.name} is not an interface`);
  const cache = vm.local(createClassCache);
  const key = interfaces.map(({ descriptor }) => descriptor).join();
  const klass = cache.get(key) ?? defineProxyClass(vm, `L$Proxy${cache.size};`, interfaces);
  cache.set(key, klass);
  yield* initializing(vm, klass);
  return Object.assign(vm.heap.newObject(klass), { h: handler });
}

const isProxyClass = ({ superclass }: RuntimeClass): boolean => superclass?.descriptor === PROXY;

export const PROXIES: CoreClasses = {
  [`${REFLECT}.Proxy`]: () => ({
    implements: ["java.io.Serializable"],
    fields: { [`protected ${REFLECT}.InvocationHandler h`]: undefined },
    methods: methodsOf<ProxyObject>()({
      "static Object newProxyInstance(ClassLoader, Class[], java.lang.reflect.InvocationHandler)": {
        inSteps: (vm, _, types, h) => {
          const interfaces = nonNull(vm, types).data.map((type) => (nonNull(vm, type) as ClassMirror).reflected);
          return newProxy(vm, interfaces, nonNull(vm, h));
        },
      },
      "static boolean isProxyClass(Class)": (vm, type) => isProxyClass(nonNull(vm, type).reflected),
      "static java.lang.reflect.InvocationHandler getInvocationHandler(Object)": (vm, object) => {
        if (!isProxyClass(nonNull(vm, object).klass)) throw illegalArgument(vm, "not a proxy instance");
        return (object as ProxyObject).h;
      },
    }),
  }),
};
