/**
 * Forty random characters, for an idempotency key or for entropy. Unlike `crypto.randomUUID`, it
 * also works on a page that came over plain http.
 */
export function randomText(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
