// Requests to the server, as this tab's seat.

/** In milliseconds. A phone that has lost its network may otherwise wait for minutes. */
const PATIENCE = 15_000;

/** The server's answer to a request that it would not carry out. */
export class Failure extends Error {
  constructor(status, { message, problems = [] }) {
    super([message, ...problems].join(" "));
    this.status = status;
  }
}

/** A browser may have joined several seats. A tab keeps its own, and a new tab takes the latest. */
let seat = sessionStorage.getItem("seat") ?? localStorage.getItem("seat") ?? "";

export const seatId = () => seat;

/** The paths are relative, since a proxy may serve the table under a path of its own. */
export const urlOf = (path, query = {}) => `${path}?${new URLSearchParams({ ...query, seat })}`;

/** It throws a Failure if the server says no, and any other error if it cannot be reached. */
export async function request(path, query, options = {}) {
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(urlOf(path, query), { ...options, signal });
  if (response.ok) return response;
  throw new Failure(response.status, await response.json());
}

export function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(path, {}, { method: "POST", headers, body: JSON.stringify(body) });
}

/** Trades an invitation's token for a cookie, which no script can read. */
export async function join(token) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(token)}` };
  const response = await request("api/session", {}, { method: "POST", headers });
  seat = (await response.json()).id;
  for (const storage of [sessionStorage, localStorage]) storage.setItem("seat", seat);
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
