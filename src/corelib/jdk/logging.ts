// java.util.logging, set up as a JDK's logging.properties does it: INFO and above go to System.err.
import type { GuestObject } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { forwarding } from "../bytecode.ts";
import { direct, newByteArray, virtual } from "../guest.ts";
import { NOTHING, type Patches } from "./patch.ts";

const LOGGING_PACKAGE = "java.util.logging";
const [MANAGER, RECORD] = [`${LOGGING_PACKAGE}.LogManager`, `${LOGGING_PACKAGE}.LogRecord`];

const CONFIGURATION = `handlers=${LOGGING_PACKAGE}.ConsoleHandler\n.level=INFO`;
const LOGGING_CLASSES = /^(?:java|sun)\.util\.logging\./;

const newInput = direct("java.io.ByteArrayInputStream", "void <init>(byte[])");
const callRead = virtual(MANAGER, "void readConfiguration(java.io.InputStream)");
const callSetClass = virtual(RECORD, "void setSourceClassName(String)");
const callSetMethod = virtual(RECORD, "void setSourceMethodName(String)");

const readConfiguration = (vm: Vm, manager: GuestObject): void =>
  callRead(vm, manager, newInput(vm, newByteArray(vm, new TextEncoder().encode(CONFIGURATION))));

/** The source of a record is whoever called the logger. */
function inferCaller(vm: Vm, record: GuestObject): void {
  const methods = vm.stack.frames().map(({ method }) => method);
  const logger = methods.findIndex(({ klass }) => klass.name === `${LOGGING_PACKAGE}.Logger`);
  const caller = logger < 0 ? undefined : methods.slice(logger).find(({ klass }) => !LOGGING_CLASSES.test(klass.name));
  callSetClass(vm, record, caller ? vm.heap.intern(caller.klass.name) : null);
  callSetMethod(vm, record, caller ? vm.heap.intern(caller.name) : null);
}

export const LOGGING: Patches = {
  [MANAGER]: () => ({ methods: { "void readConfiguration()": readConfiguration } }),
  [RECORD]: () => ({ methods: { inferCaller } }),
  [`${LOGGING_PACKAGE}.Logger`]: () => ({ methods: { isSystem: () => false } }),
  [`${LOGGING_PACKAGE}.Level`]: () => ({
    methods: { computeLocalizedLevelName: forwarding("virtual", "p0", "LSelf;->getName()Ljava/lang/String;") },
  }),
  // That method only keeps a level from being garbage collected, and nothing is collected here.
  [`${LOGGING_PACKAGE}.Level$KnownLevel`]: () => ({ methods: { registerWithClassLoader: NOTHING } }),
  "jdk.internal.logger.BootstrapLogger": () => ({
    methods: { "<clinit>": NOTHING, redirectTemporaryLoggers: NOTHING },
  }),
};
