// `#files` in Node: paths on the disk.

import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, sep } from "node:path";

export async function isFolder(path: string): Promise<boolean> {
  if (path.endsWith("/") || path.endsWith(sep)) return true;
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

export async function read(path: string): Promise<File> {
  return new File([new Uint8Array(await readFile(path))], basename(path));
}

export async function save(file: File, place: string): Promise<string> {
  const path = (await isFolder(place)) ? join(place, file.name) : place;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, new Uint8Array(await file.arrayBuffer()));
  return path;
}
