// Requests to the server. Every URL is relative, and so carries the token.

/** A request that failed. `status` is 0 if the server did not answer. */
export class RequestError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @template T
 * @param {string} path
 * @param {RequestInit} options
 * @param {(response: Response) => Promise<T>} readBody
 */
async function sendRequest(path, options, readBody) {
  try {
    const response = await fetch(`api/${path}`, options);
    if (response.ok) return await readBody(response);
    throw new RequestError(response.status, await response.text());
  } catch (error) {
    throw error instanceof RequestError ? error : new RequestError(0, "The server does not answer.");
  }
}

/** @param {string} path */
export function fetchJson(path) {
  return sendRequest(path, {}, (response) => response.json());
}

/** @param {string} path */
export function fetchBytes(path) {
  return sendRequest(path, {}, (response) => response.bytes());
}

/**
 * @param {string} path
 * @param {object} body
 */
export function postJson(path, body) {
  const options = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  return sendRequest(path, options, (response) => response.json());
}

/** @param {unknown} error */
export function describeError(error) {
  return error instanceof Error ? error.message : String(error);
}
