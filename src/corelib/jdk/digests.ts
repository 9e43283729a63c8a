// Checksums, which the JDK leaves to zlib, and message digests and HMACs, which it finds through its security providers.
import adler32 from "adler-32";
import type { GuestObject, GuestString } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ADVICE } from "../advice.ts";
import { charge, direct, newString, nonNull, textOf } from "../guest.ts";
import type { ByteArray } from "../signatures.ts";
import { NOTHING, type Patch, type Patches } from "./patch.ts";
import { refusal } from "./refusals.ts";

const SECURITY = "java.security";

function checksum(update: (bytes: Uint8Array, sum: number) => number): Patch {
  const updateBytes = (vm: Vm, sum: number, array: ByteArray | null, start: number, count: number): number => {
    charge(vm, count);
    return update(new Uint8Array(nonNull(vm, array).data.subarray(start, start + count)), sum >>> 0);
  };
  return {
    methods: {
      "<clinit>": NOTHING,
      "static int update(int, int)": (_: Vm, sum: number, byte: number) => update(Uint8Array.of(byte), sum >>> 0),
      "static int updateBytes(int, byte[], int, int)": updateBytes,
    },
  };
}

/** Classes of sun.security.provider, by the names that its provider gives them. */
// biome-ignore format: a table reads better than a column
const DIGESTS = new Map(Object.entries({
  MD2: "MD2", MD5: "MD5", SHA: "SHA", SHA1: "SHA", "SHA-1": "SHA",
  SHA224: "SHA2$SHA224", "SHA-224": "SHA2$SHA224", SHA256: "SHA2$SHA256", "SHA-256": "SHA2$SHA256",
  SHA384: "SHA5$SHA384", "SHA-384": "SHA5$SHA384", SHA512: "SHA5$SHA512", "SHA-512": "SHA5$SHA512",
  "SHA512/224": "SHA5$SHA512_224", "SHA-512/224": "SHA5$SHA512_224",
  "SHA512/256": "SHA5$SHA512_256", "SHA-512/256": "SHA5$SHA512_256",
  "SHA3-224": "SHA3$SHA224", "SHA3-256": "SHA3$SHA256", "SHA3-384": "SHA3$SHA384", "SHA3-512": "SHA3$SHA512",
}));

const newDelegate = direct(
  `${SECURITY}.MessageDigest$Delegate$CloneableDelegate`,
  `void <init>(${SECURITY}.MessageDigestSpi, String, ${SECURITY}.Provider)`,
);
const newNoSuchAlgorithm = direct(`${SECURITY}.NoSuchAlgorithmException`, "void <init>(String)");

function digestNamed(vm: Vm, name: GuestString | null): GuestObject {
  const implementation = DIGESTS.get(textOf(vm, name).toUpperCase());
  if (!implementation) throw newNoSuchAlgorithm(vm, newString(vm, `${textOf(vm, name)} MessageDigest not available`));
  return newDelegate(vm, direct(`sun.security.provider.${implementation}`, "void <init>()")(vm), name, null);
}

// biome-ignore format: a table reads better than a column
const MACS = new Map(Object.entries({
  HMACMD5: "HmacMD5", HMACSHA1: "HmacSHA1", HMACSHA224: "HmacCore$HmacSHA224", HMACSHA256: "HmacCore$HmacSHA256",
  HMACSHA384: "HmacCore$HmacSHA384", HMACSHA512: "HmacCore$HmacSHA512",
}));

const newMac = direct("javax.crypto.Mac", `void <init>(javax.crypto.MacSpi, ${SECURITY}.Provider, String)`);

function macNamed(vm: Vm, name: GuestString | null): GuestObject {
  const implementation = MACS.get(textOf(vm, name).toUpperCase());
  if (!implementation) throw newNoSuchAlgorithm(vm, newString(vm, `Algorithm ${textOf(vm, name)} not available`));
  return newMac(vm, direct(`com.sun.crypto.provider.${implementation}`, "void <init>()")(vm), null, name);
}

export const DIGESTS_AND_CHECKSUMS: Patches = {
  "java.util.zip.CRC32": () => checksum(process.getBuiltinModule("node:zlib").crc32),
  "java.util.zip.Adler32": () => checksum(adler32.buf),
  "javax.crypto.Mac": () => ({
    methods: {
      "static Self getInstance(String)": macNamed,
      getProvider: refusal(`${SECURITY}.Provider`, ADVICE.security),
    },
  }),
  [`${SECURITY}.MessageDigest`]: () => ({
    methods: {
      "static Self getInstance(String)": digestNamed,
      getProvider: refusal(`${SECURITY}.Provider`, ADVICE.security),
      getProviderName: (vm: Vm) => vm.heap.intern("SUN"),
    },
  }),
};
