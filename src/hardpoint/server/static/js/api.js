// Talking to the server. Addresses are relative, so the page works under a proxy's path too.

import { hostKey } from "./memory.js";
import { chooseFile } from "./popups.js";

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the server could not be reached
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} body JSON, or a file
 * @param {string} token
 */
export async function send(method, path, body = undefined, token = hostKey()) {
  /** @type {Record<string, string>} */
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  if (!(body instanceof Blob) && body !== undefined) headers["Content-Type"] = "application/json";
  const response = await fetch(`api/${path}`, {
    method,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Refusal("The server cannot be reached. Nothing is lost: try again when it is back.", 0);
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw new Refusal(problem.detail ?? `The server answered ${response.status}.`, response.status);
}

/**
 * @param {string} path
 * @param {string} [token]
 * @returns {Promise<any>}
 */
export const get = async (path, token) => (await send("GET", path, undefined, token)).json();

/**
 * @param {string} path
 * @param {unknown} body
 * @param {string} [token]
 * @returns {Promise<any>}
 */
export const post = async (path, body, token) => (await send("POST", path, body, token)).json();

/** @type {import("./types.js").Server} Filled in before any screen opens. */
export const server = { shared: false, is_host: false, address: null, bots: [], teams: [], games: [], broken: {} };

export async function meetServer() {
  Object.assign(server, await get("server"));
}

/**
 * Let the user pick a TOML or JSON file. The server reads it, as the command line would.
 * @param {string} route
 * @returns {Promise<{name: string} & import("./types.js").Json | null>} from "files", with its `content`
 */
export async function chooseContent(route = "files") {
  const file = await chooseFile(".toml,.json,.tmj");
  if (file === null) return null;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { name: file.name, ...(await post(route, { name: file.name, base64 })) };
}
