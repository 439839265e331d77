/** @import { PageData } from "../types" */
import { element } from "./dom.js";

/**
 * A page opened from a file may not fetch, but it may run a script that lies beside it.
 * @type {(url: string) => Promise<any>} what the script gives `rampkitFeed`, or null
 */
function loadFeed(url) {
  return new Promise((resolve) => {
    const script = element("script", { src: `${url}?${Date.now()}` });
    Object.assign(window, { rampkitFeed: resolve });
    script.onload = script.onerror = () => {
      script.remove();
      resolve(null);
    };
    document.head.append(script);
  });
}

/**
 * Hands on each new revision that `rampkit view --watch` writes, and returns when it has ended.
 * @type {(data: PageData, onData: (data: PageData) => void) => Promise<void>}
 */
export async function followFeed({ feed, revision }, onData) {
  for (let latest; (latest = await loadFeed(`${feed}.revision.js`)); ) {
    const data = latest === revision ? null : await loadFeed(`${feed}.data.js`);
    if (data) {
      revision = data.revision;
      onData(data);
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
