// The shuffle of docs/audit.md.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const RANGE = 1n << 64n;

export class Dice {
  readonly #key: Uint8Array;
  #rolls = 0;

  /** `entropy` is by seat. */
  constructor(secret: string, entropy: readonly string[]) {
    const mixed = entropy.map(utf8ToBytes).flatMap((text) => [u64(text.length).subarray(4), text]);
    this.#key = hmac(sha256, hexToBytes(secret), concatBytes(utf8ToBytes("dice"), ...mixed));
  }

  shuffle<T>(items: readonly T[]): T[] {
    const deck = [...items];
    for (let place = deck.length - 1; place > 0; place--) {
      const other = this.#below(BigInt(place + 1));
      [deck[place], deck[other]] = [deck[other]!, deck[place]!];
    }
    return deck;
  }

  #below(bound: bigint): number {
    for (;;) {
      const mac = hmac(sha256, this.#key, u64(this.#rolls++));
      const roll = new DataView(mac.buffer, mac.byteOffset).getBigUint64(0);
      if (roll < RANGE - (RANGE % bound)) return Number(roll % bound);
    }
  }
}

function u64(number: number): Uint8Array {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(number));
  return bytes;
}
