// Talking to the server. Addresses are relative, so the page works under a proxy's path too.

import { asMember, memberToken, ownToken } from "./memory.js";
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
export async function send(method, path, body = undefined, token = ownToken()) {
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
 * @template {string} Path
 * @param {GetPath<Path>} path
 * @param {string} [token]
 * @returns {Promise<Got<Path>["reply"]>}
 */
export const get = async (path, token) => (await send("GET", path, undefined, token)).json();

/**
 * @template {string} Path
 * @param {PostPath<Path>} path
 * @param {Posted<Path>["body"]} body
 * @param {string} [token]
 * @returns {Promise<Posted<Path>["reply"]>}
 */
export const post = async (path, body, token) => (await send("POST", path, body, token)).json();

/** @type {Api.Server} Filled in before any screen opens. */
export const server = {
  shared: false,
  is_host: false,
  member: null,
  address: null,
  bots: [],
  own_bots: {},
  teams: [],
  games: [],
  broken: {},
};

export async function meetServer() {
  Object.assign(server, await get("server"));
  if (server.is_host || asMember() || !memberToken()) return;
  asMember(true);
  await meetServer();
}

/** Let the user pick a TOML or JSON file, to send to the server. */
export async function chooseUpload() {
  const file = await chooseFile(".toml,.json,.tmj,.tmx");
  if (file === null) return null;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { name: file.name, base64 };
}

/** The server reads the file, as the command line would. */
export async function chooseContent() {
  const file = await chooseUpload();
  return file && { name: file.name, ...(await post("files", file)) };
}
