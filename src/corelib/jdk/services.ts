// ServiceLoader, ResourceBundle and URL run as the JDK has them, but for their use of modules and of the network.
import { type ClassMirror, type GuestObject, type Reference, slotsOf } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ADVICE } from "../advice.ts";
import { direct, nonNull } from "../guest.ts";
import { loaderOfModule } from "../lang/class-loader.ts";
import { createModule } from "../lang/package.ts";
import { newMemberObject } from "../reflect/member.ts";
import { descriptorOf } from "../signatures.ts";
import { NOTHING, type Patch, type Patches, setFields } from "./patch.ts";
import { refusal } from "./refusals.ts";

const LOADER = "java.util.ServiceLoader";
const IN_MODULES = `${LOADER}$ModuleServicesLookupIterator`;
const RESOURCES = "sun.util.resources";

/** What the JDK's modules declare, by service. Each release has some of these. */
const JDK_PROVIDERS = new Map(
  Object.entries({
    "java.nio.charset.spi.CharsetProvider": ["sun.nio.cs.ext.ExtendedCharsets"],
    "sun.util.locale.provider.LocaleDataMetaInfo": [
      `${RESOURCES}.cldr.provider.CLDRLocaleDataMetaInfo`,
      `${RESOURCES}.provider.NonBaseLocaleDataMetaInfo`,
    ],
    [`${RESOURCES}.LocaleData$CommonResourceBundleProvider`]: [`${RESOURCES}.provider.LocaleDataProvider`],
    [`${RESOURCES}.LocaleData$SupplementaryResourceBundleProvider`]: [
      `${RESOURCES}.provider.SupplementaryLocaleDataProvider`,
    ],
  }),
);

const newLoader = direct(LOADER, "void <init>(Class, Class, ClassLoader)");
const newModuleIterator = direct(IN_MODULES, `void <init>(${LOADER})`);

function providerOf(vm: Vm, service: ClassMirror, descriptor: string): GuestObject {
  const provider = vm.heap.newObject(vm.classOf(descriptorOf(`${LOADER}$ProviderImpl`)));
  const ctor = newMemberObject(vm, "Constructor", vm.methodOf(descriptor, "<init>()V"));
  setFields(provider.klass, slotsOf(provider), { service, type: vm.heap.mirrorOf(vm.classOf(descriptor)), ctor });
  return provider;
}

/** The providers that each iterator has yet to give. */
const createQueues = () => new WeakMap<GuestObject, GuestObject[]>();

const moduleIterator = (): Patch => ({
  methods: {
    "<init>": (vm: Vm, self: GuestObject, loader: GuestObject) => {
      const service = loader.klass.fields.get("service:Ljava/lang/Class;")?.read(slotsOf(loader)) as ClassMirror;
      const descriptors = (JDK_PROVIDERS.get(service.reflected.name) ?? []).map(descriptorOf);
      const present = descriptors.filter((descriptor) => vm.linker.lookUp(descriptor));
      vm.local(createQueues).set(
        self,
        present.map((descriptor) => providerOf(vm, service, descriptor)),
      );
    },
    hasNext: (vm: Vm, self: GuestObject) => !!vm.local(createQueues).get(self)?.length,
    next: (vm: Vm, self: GuestObject) => {
      const provider = vm.local(createQueues).get(self)?.shift();
      if (!provider) throw vm.exceptions.create("Ljava/util/NoSuchElementException;");
      return provider;
    },
  },
});

/** It does not look on the class path. */
function loadInstalled(vm: Vm, service: Reference): GuestObject {
  const loader = newLoader(vm, nonNull(vm, service), service, null);
  const [lookupIterator1, lookupIterator2] = [1, 2].map(() => newModuleIterator(vm, loader));
  setFields(loader.klass, slotsOf(loader), { lookupIterator1, lookupIterator2 });
  return loader;
}

const networkHandler = (protocol: string): [string, () => Patch] => [
  `sun.net.www.protocol.${protocol}.Handler`,
  () => ({ methods: { openConnection: refusal(`java.net.URL with ${protocol}`, ADVICE.network) } }),
];

export const SERVICES: Patches = {
  [LOADER]: () => ({
    methods: {
      checkCaller: NOTHING,
      loadInstalled,
      "static Self load(Class, ClassLoader, Module)": (vm: Vm, service: Reference, loader: Reference) =>
        newLoader(vm, service, service, loader),
    },
  }),
  [IN_MODULES]: moduleIterator,
  "jdk.internal.loader.ClassLoaders": () => ({ methods: { "<clinit>": NOTHING, platformClassLoader: () => null } }),
  "jdk.internal.loader.BootLoader": () => ({
    methods: { "<clinit>": NOTHING, loadLibrary: NOTHING, getUnnamedModule: (vm: Vm) => vm.local(createModule) },
  }),
  "java.util.ResourceBundle": () => ({ methods: { "static ClassLoader getLoader(Module)": loaderOfModule } }),
  "java.util.random.RandomGeneratorFactory": () => ({
    methods: { "<clinit>": refusal("finding a RandomGenerator by name", "Use Random or SplittableRandom.") },
  }),
  // As on Android, URLs are compared by their domain names, with no look-up.
  "java.net.URL": () => ({ methods: { getHostAddress: () => null } }),
  ...Object.fromEntries(["http", "https", "ftp", "mailto"].map(networkHandler)),
};
