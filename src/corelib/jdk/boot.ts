// What the JDK's classes expect a booted JVM to have set up for them.
import { type ClassMirror, type GuestObject, type Reference, slotsOf } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { SAME_OBJECT } from "../bytecode.ts";
import { methods } from "../declarations.ts";
import { callerOf } from "../guest.ts";
import { outermostClassOf } from "../lang/nesting.ts";
import { getProperty } from "../lang/properties.ts";
import { nanoTime } from "../threads/waiting.ts";
import { newLangAccess } from "./lang-access.ts";
import { NOTHING, type Patches, settingStatics } from "./patch.ts";

const FULLY_BOOTED = 4;
const NOBODY = (): null => null;

const setIn = (register: string): string => `
  sput-object ${register}, LSelf;->in:Ljava/io/InputStream;
  return-void`;

/** The JDK's versions of built-in classes, of which only a few members are borrowed. */
const BORROWED: Patches = {
  System: () => ({
    methods: {
      "<clinit>": `
        .locals 2
        sget-object v0, Ljava/io/FileDescriptor;->in:Ljava/io/FileDescriptor;
        new-instance v1, Ljava/io/FileInputStream;
        invoke-direct {v1, v0}, Ljava/io/FileInputStream;-><init>(Ljava/io/FileDescriptor;)V
        new-instance v0, Ljava/io/BufferedInputStream;
        invoke-direct {v0, v1}, Ljava/io/BufferedInputStream;-><init>(Ljava/io/InputStream;)V
        ${setIn("v0")}`,
      setIn: `.locals 0\n${setIn("p0")}`,
    },
  }),
  String: () => ({
    methods: {
      "<clinit>": `
        .locals 1
        new-instance v0, Ljava/lang/String$CaseInsensitiveComparator;
        invoke-direct {v0}, Ljava/lang/String$CaseInsensitiveComparator;-><init>()V
        sput-object v0, LSelf;->CASE_INSENSITIVE_ORDER:Ljava/util/Comparator;
        return-void`,
    },
  }),
  String$CaseInsensitiveComparator: () => ({
    methods: {
      "int compare(String, String)": `
        .locals 0
        invoke-virtual {p1, p2}, Ljava/lang/String;->compareToIgnoreCase(Ljava/lang/String;)I
        move-result p0
        return p0`,
    },
  }),
};

const REFERENT = "Ljava/lang/ref/Reference;->referent:Ljava/lang/Object;";

const refersTo = {
  perVm(vm: Vm) {
    const [owner, field] = REFERENT.split("->");
    const referent = vm.classOf(owner).fields.get(field);
    return (_: Vm, self: GuestObject, object: Reference) => referent?.read(slotsOf(self)) === object;
  },
};

/** No collector that a program can see ever runs, so a referent is a plain field. */
const REFERENT_METHODS = {
  get0: `.locals 0\niget-object p0, p0, ${REFERENT}\nreturn-object p0`,
  clear0: `.locals 1\nconst/4 v0, 0\niput-object v0, p0, ${REFERENT}\nreturn-void`,
  refersTo0: SAME_OBJECT.replace("if-ne", `iget-object p0, p0, ${REFERENT}\nif-ne`),
};

/**
 * Replaces the JDK's loop, which wakes each minute to see whether its Cleaner was collected. None ever is, and a thread
 * that keeps waking would hide a deadlock.
 */
const CLEANER_LOOP = `
  .locals 1
  :next
  iget-object v0, p0, LSelf;->queue:Ljava/lang/ref/ReferenceQueue;
  invoke-virtual {v0}, Ljava/lang/ref/ReferenceQueue;->remove()Ljava/lang/ref/Reference;
  move-result-object v0
  check-cast v0, Ljava/lang/ref/Cleaner$Cleanable;
  invoke-interface {v0}, Ljava/lang/ref/Cleaner$Cleanable;->clean()V
  :end
  goto :next
  .catchall {:next .. :end} :end`;

export const BOOT: Patches = {
  ...BORROWED,
  "jdk.internal.misc.VM": () => ({
    methods: {
      "<clinit>": settingStatics("jdk.internal.misc.VM", { initLevel: FULLY_BOOTED }),
      getSavedProperty: getProperty,
      ...methods({
        "static long getNanoTimeAdjustment(long)": (vm, seconds) => nanoTime(vm) - seconds * 1_000_000_000n,
      }),
    },
  }),
  "jdk.internal.access.SharedSecrets": () => ({
    methods: {
      "<clinit>": NOTHING,
      ensureClassInitialized: (vm: Vm, { reflected }: ClassMirror) => vm.initialize(reflected),
      getJavaLangAccess: (vm: Vm): GuestObject => vm.local(newLangAccess),
    },
  }),
  "jdk.internal.reflect.Reflection": () => ({
    methods: {
      "<clinit>": NOTHING,
      getClassAccessFlags: (_: Vm, { reflected }: ClassMirror) => reflected.flags,
      areNestMates: (vm: Vm, first: ClassMirror, second: ClassMirror) =>
        outermostClassOf(vm, first.reflected) === outermostClassOf(vm, second.reflected),
      registerFieldsToFilter: NOTHING,
      registerMethodsToFilter: NOTHING,
      getCallerClass: (vm: Vm) => {
        const caller = callerOf(vm, 1);
        return caller ? vm.heap.mirrorOf(caller) : null;
      },
    },
  }),
  "jdk.internal.util.StaticProperty": () => ({ diverts: ["getProperties"] }),
  "sun.security.action.GetPropertyAction": () => ({ diverts: ["getProperties"] }),
  "java.util.Arrays$LegacyMergeSort": () => ({ methods: { "<clinit>": NOTHING } }),
  "java.security.AccessController": () => ({
    methods: {
      ensureMaterializedForStackWalk: NOTHING,
      createWrapper: NOBODY,
      getStackAccessControlContext: NOBODY,
      getInheritedAccessControlContext: NOBODY,
    },
  }),
  "sun.security.util.FilePermCompat": () => ({ methods: { "<clinit>": NOTHING } }),
  // Classes describe their serial form as they start, though nothing is ever serialized.
  "java.io.ObjectStreamClass": () => ({
    methods: {
      getSerializableConstructor: NOBODY,
      canonicalRecordCtr: NOBODY,
      getProtectionDomains: NOBODY,
      hasStaticInitializer: (_: Vm, { reflected }: ClassMirror) => reflected.methods.has("<clinit>()V"),
    },
  }),
  // HotSpot's counters for its tools, which lie in native memory.
  "jdk.internal.perf.PerfCounter": () => ({
    methods: { "<clinit>": NOTHING, "<init>": NOTHING, set: NOTHING, add: NOTHING, get: () => 0n },
  }),
  "java.lang.ref.Reference": () => ({
    methods: { "<clinit>": NOTHING, reachabilityFence: NOTHING, refersTo, ...REFERENT_METHODS },
  }),
  "java.lang.ref.PhantomReference": () => ({ methods: REFERENT_METHODS }),
  "jdk.internal.ref.CleanerImpl": () => ({ methods: { run: CLEANER_LOOP } }),
  "jdk.internal.vm.ContinuationSupport": () => ({ methods: { isSupported0: () => false } }),
  "java.util.concurrent.atomic.AtomicLong": () => ({ methods: { VMSupportsCS8: () => true } }),
};
