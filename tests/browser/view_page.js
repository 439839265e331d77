// Drives a page that `rampkit view` wrote. Runs in a scratch folder, with rampkit on the PATH.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { collectProblems } from "./chromium.js";

export const rampkit = (...words) => execFileSync("rampkit", words, { encoding: "utf8" });

/** Resolves once the watch has written its page. */
export async function startWatch(...words) {
  const child = spawn("rampkit", ["view", "--watch", ...words]);
  const watch = {
    errors: "",
    async stop() {
      child.kill("SIGINT");
      return child.exitCode ?? (await once(child, "exit"))[0];
    },
  };
  child.stderr.on("data", (text) => (watch.errors += text));
  await new Promise((resolve, reject) => {
    child.stdout.on("data", (text) => text.includes("watching") && resolve());
    child.on("exit", () => reject(new Error(watch.errors)));
  });
  return watch;
}

export class ViewPage {
  static async open(browser, file, viewport = { width: 1100, height: 440 }) {
    const page = await browser.newPage({ viewport });
    const view = Object.assign(new ViewPage(), { page, problems: collectProblems(page), requests: [] });
    page.on("request", (request) => view.requests.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    await page.waitForSelector("body[data-revision]");
    return view;
  }

  async close() {
    await this.page.close();
    assert.deepEqual(this.problems, []);
  }

  /** Waits until what has been asked for is drawn. */
  async settle() {
    await this.page.waitForSelector("body[aria-busy=false]");
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  choose(name, value) {
    return this.page.check(`input[name=${name}][value="${value}"]`, { force: true });
  }

  /** Runs `edit`, and waits until the page has drawn what came of it. */
  async afterUpdate(edit) {
    const before = await this.page.getAttribute("body", "data-revision");
    edit();
    await this.page.waitForFunction((revision) => document.body.dataset.revision !== revision, before);
  }

  /** Where a point of the unit ball is in the window. */
  async onBall(x, y) {
    const box = await this.page.locator("#canvas").boundingBox();
    const radius = Math.round(0.44 * Math.min(box.width, box.height));
    return [box.x + box.width / 2 + x * radius, box.y + box.height / 2 - y * radius, radius];
  }

  /** The codes in the square around the ball, or those of a PNG file. */
  async pixels(file) {
    await this.settle();
    const [, , radius] = await this.onBall(0, 0);
    const text = await this.page.evaluate(async ([size, png]) => {
      const bytes = png && Uint8Array.from(atob(png), (c) => c.charCodeAt(0));
      const source = png ? await createImageBitmap(new Blob([bytes])) : document.getElementById("canvas");
      const context = new OffscreenCanvas(size, size).getContext("2d");
      context.drawImage(source, (size - source.width) / 2, (size - source.height) / 2);
      return context.getImageData(0, 0, size, size).data.join();
    }, [2 * radius, file && readFileSync(file, "base64")]);
    return { radius, codes: text.split(",").map(Number) };
  }

  /** The share of the ball between two values of x that is within 2 codes of `rampkit preview`. */
  async agreement(words, from = -1, to = 1) {
    const { radius, codes } = await this.pixels();
    rampkit("preview", ...words, "--size", `${2 * radius}`, "--samples", "1", "-o", "preview.png");
    const expected = (await this.pixels("preview.png")).codes;
    let [inside, agreeing] = [0, 0];
    for (let pixel = 0; pixel < codes.length / 4; ++pixel) {
      const [x, y] = [pixel % (2 * radius), Math.floor(pixel / (2 * radius))].map((at) => (at + 0.5) / radius - 1);
      if (Math.hypot(x, y) > 0.98 || x < from || x > to) continue;
      ++inside;
      agreeing += [0, 1, 2, 3].every((i) => Math.abs(codes[4 * pixel + i] - expected[4 * pixel + i]) <= 2);
    }
    return agreeing / inside;
  }

  async assertMatches(...words) {
    assert.equal(await this.agreement(words), 1, `differs from: rampkit preview ${words.join(" ")}`);
  }

  async light() {
    await this.settle();
    return (await this.page.textContent("#light")).split(" ")[1];
  }
}
