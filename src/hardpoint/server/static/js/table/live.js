// The socket on which news of a battle arrives. It reconnects by itself.

const REFUSED = 4000; // close codes from here on mean that trying again is no use
const SLOWEST_RETRY = 8000;

/**
 * @param {string} battle
 * @param {string} token
 * @param {{news: (news: Api.News) => void, connected: (on: boolean) => void, refused: (why: string) => void}} on
 * @param {AbortSignal} signal
 */
export function listen(battle, token, on, signal, retry = 500) {
  if (signal.aborted) return;
  const address = new URL(`api/battles/${battle}/live`, document.baseURI);
  address.protocol = address.protocol.replace("http", "ws");
  const socket = new WebSocket(address);
  const close = () => socket.close();
  let why = "";
  signal.addEventListener("abort", close);
  socket.onopen = () => socket.send(JSON.stringify({ token }));
  socket.onmessage = ({ data }) => {
    /** @type {Api.News | Api.Problem} */
    const news = JSON.parse(data);
    if ("detail" in news) why = news.detail;
    if ("detail" in news || signal.aborted) return;
    retry = 250;
    on.connected(true);
    on.news(news);
  };
  socket.onclose = ({ code }) => {
    signal.removeEventListener("abort", close);
    if (signal.aborted) return;
    if (code >= REFUSED) return on.refused(why);
    on.connected(false);
    setTimeout(() => listen(battle, token, on, signal, Math.min(2 * retry, SLOWEST_RETRY)), retry);
  };
}
