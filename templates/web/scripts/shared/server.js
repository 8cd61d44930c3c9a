// Talking to the local server that serves this page.

/**
 * Sends JSON, or a file as it is. Throws an Error that has the server's own words if that refuses.
 * @param {string} path
 * @param {object} data
 * @returns {Promise<any>}
 */
export async function post(path, data = {}) {
  const body = data instanceof Blob ? data : JSON.stringify(data);
  const response = await fetch(path, { method: "POST", body }).catch(() => {
    throw new Error("bagkit has stopped. Start it again, and this page will carry on.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * Follows server-sent events. A browser allows few connections to one server, so a hidden tab gives its own up.
 * @param {string} path
 * @param {(state: any) => void} onState
 * @param {() => void} onLost
 */
export function follow(path, onState, onLost) {
  /** @type {EventSource | undefined} */
  let events;
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(path);
    events.onmessage = (event) => onState(JSON.parse(event.data));
    events.onerror = onLost;
  }
  document.addEventListener("visibilitychange", listen);
  listen();
}
