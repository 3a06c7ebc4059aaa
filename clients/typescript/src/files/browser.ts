// `#files` in a browser, which has no paths: saving is a download.

export async function isFolder(path: string): Promise<boolean> {
  return path === "." || path.endsWith("/");
}

export async function read(path: string): Promise<File> {
  throw new TypeError(`A browser cannot read ${path}. Pass a File.`);
}

export async function save(file: File, place: string): Promise<string> {
  const download = (await isFolder(place)) ? file.name : place;
  // As plain bytes, so that no browser shows it as a page of this origin.
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return download;
}
