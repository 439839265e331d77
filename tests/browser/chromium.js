import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { chromium } from "playwright-core";

/** Starts the system's Chromium, with WebGL on the CPU and no traffic of its own. */
export function launch(/** @type {string[]} */ flags = []) {
  return chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...flags],
  });
}

/** Collects what a page's console and scripts complain of. */
export function collectProblems(/** @type {import("playwright-core").Page} */ page) {
  /** @type {string[]} */
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error") problems.push(message.text());
  });
  return problems;
}

export function saveDataUrl(/** @type {string} */ file, /** @type {string} */ url) {
  writeFileSync(file, Buffer.from(url.slice(url.indexOf(",") + 1), "base64"));
}
