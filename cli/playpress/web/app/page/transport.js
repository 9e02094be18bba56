// The way to the engine: here, the server of ../server.py, which describes the format.
// A static site puts another file in this one's place, so no other script may know of a server.

const NEWLINE = 10;
// The server's limit. It may close the connection on a longer body, before its refusal can be read.
const MOST_BYTES = 200_000_000;

/** @type {import("./types").Ask} */
export async function ask(kind, request, { files = [], onProgress, signal } = {}) {
  const head = { request: { ask: kind, ...request }, files: files.map((file) => [file.name, file.size]) };
  const body = new Blob([JSON.stringify(head), "\n", ...files]);
  if (body.size > MOST_BYTES) throw new Error("too_large");
  const response = await fetch("ask", { method: "POST", body, signal }).catch(() => null);
  if (!response?.body) throw new Error("server_gone");
  if (!response.ok) throw new Error("failed");

  const reader = response.body.getReader();
  /** @type {BlobPart[]} */
  const chunks = [];
  /** @type {BlobPart[]} */
  let line = [];
  let last = null;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    let chunk = next.value;
    for (let end; !last && (end = chunk.indexOf(NEWLINE)) >= 0; chunk = chunk.subarray(end + 1)) {
      const message = JSON.parse(await new Blob([...line, chunk.subarray(0, end)]).text());
      line = [];
      if ("progress" in message) onProgress?.(message.progress);
      else last = message;
    }
    (last ? chunks : line).push(chunk);
  }
  if (!last?.reply) throw new Error("failed");

  const bytes = new Blob(chunks);
  let start = 0;
  /** @type {[string, number][]} */
  const sizes = last.files;
  return {
    reply: last.reply,
    files: sizes.map(([name, size]) => new File([bytes.slice(start, (start += size))], name)),
  };
}
