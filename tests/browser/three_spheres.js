// Renders each line of cases.txt, "NAME TEXTURE", into NAME-three.png. NAME.js is the printed
// material, and the texture's loader is the one that `bake --engine threejs` wrote.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { collectProblems, launch, saveDataUrl } from "./chromium.js";

const three = new URL("../node_modules/three/", import.meta.url);
const imports = { three: `${three}build/three.module.js`, "three/addons/": `${three}examples/jsm/` };
const scene = readFileSync(new URL("three_scene.js", import.meta.url), "utf8");
writeFileSync(
  "three.html",
  `<script type="importmap">${JSON.stringify({ imports })}</script>
   <script type="module">${scene}\nwindow.renderCase = renderCase;</script>`,
);

const browser = await launch(["--allow-file-access-from-files"]);
try {
  const page = await browser.newPage();
  const problems = collectProblems(page);
  await page.goto(pathToFileURL("three.html").href);
  for (const line of readFileSync("cases.txt", "utf8").trim().split("\n")) {
    const [name, texture] = line.split(" ");
    saveDataUrl(`${name}-three.png`, await page.evaluate(`renderCase("${name}", "${texture}")`));
  }
  assert.deepEqual(problems, []);
} finally {
  await browser.close();
}
