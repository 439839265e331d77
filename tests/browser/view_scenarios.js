// Usage: node view_scenarios.js SCENARIO. tests/cli/view_test.cpp runs each one.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { launch } from "./chromium.js";
import { ViewPage, rampkit, startWatch } from "./view_page.js";

const corners = "grid: [[red, white], [black, blue]]\n";
const near = (value, expected, margin) => assert.ok(Math.abs(value - expected) <= margin, `${value} is not ${expected}`);

async function viewOf(browser, ...words) {
  rampkit("view", ...words);
  return ViewPage.open(browser, "view.html");
}

async function switches(browser) {
  writeFileSync("a.yaml", corners);
  const view = await viewOf(browser, "a.yaml");
  await view.assertMatches("a.yaml");
  for (const model of ["mmd-toon", "matcap", "lightwarp", "phong"]) {
    await view.page.selectOption("#model", model);
    await view.assertMatches("a.yaml", "--model", model);
  }
  await view.page.fill("#param-albedo", "#c98a4b");
  await view.page.getByLabel("gloss value").fill("3");
  const tinted = ["a.yaml", "--model", "phong", "--set", "albedo=#c98a4b", "--set", "gloss=3"];
  await view.assertMatches(...tinted);
  await view.choose("workflow", "gamma");
  await view.assertMatches(...tinted, "--workflow", "gamma");
  await view.page.click("#reset-params");
  await view.page.selectOption("#model", "");
  await view.assertMatches("a.yaml", "--workflow", "gamma");
  assert.equal(view.requests.length, 1, "the page itself is the only request");
  await view.close();

  writeFileSync("b.yaml", "size: 4x1\nmodel: lambert-ramp\ngradient: ['#444', red, lime, white]");
  const tiny = await viewOf(browser, "b.yaml");
  await tiny.choose("wrap", "repeat");
  await tiny.assertMatches("b.yaml", "--wrap", "repeat");
  await tiny.choose("filter", "point");
  assert.ok((await tiny.agreement(["b.yaml", "--wrap", "repeat", "--filter", "point"])) > 0.999);
  await tiny.close();
}

async function gallery(browser) {
  writeFileSync("deep.yaml", `depth: 16\n${corners}`);
  writeFileSync("bright.yaml", "depth: half\ngradient: [navy, {color: orange, intensity: 3}]");
  writeFileSync("atlas.yaml", "rows: [{gradient: [black, red]}, {gradient: ['#00f0', lime]}]");
  const view = await viewOf(browser, "deep.yaml", "bright.yaml", "atlas.yaml");
  await view.assertMatches("deep.yaml");
  await view.page.keyboard.press("]");
  await view.assertMatches("bright.yaml");
  await view.page.getByTitle("atlas").click();
  await view.page.getByLabel("row value").fill("1");
  await view.assertMatches("atlas.yaml", "--set", "row=1");
  await view.page.getByLabel("Compare with deep").click();
  assert.equal(await view.agreement(["atlas.yaml", "--set", "row=1"], -1, 0), 1);
  assert.equal(await view.agreement(["deep.yaml"], 0, 1), 1);
  await view.page.focus("#wipe-at");
  await view.page.keyboard.press("Home");
  await view.assertMatches("deep.yaml");

  await view.page.setViewportSize({ width: 340, height: 640 });
  await view.settle();
  assert.ok(await view.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await view.close();
}

async function pointer(browser) {
  writeFileSync("a.yaml", corners);
  const view = await viewOf(browser, "a.yaml");
  const { mouse, keyboard } = view.page;
  const moveTo = async (x, y) => mouse.move(...(await view.onBall(x, y)).slice(0, 2));
  await moveTo(0.5, 0.5);
  await mouse.down();
  await moveTo(-0.6, 0);
  await mouse.up();
  const dragged = await view.light();
  dragged.split(",").forEach((part, i) => near(Number(part), [-0.6, 0, 0.8][i], 0.02));
  assert.ok((await view.agreement(["a.yaml", "--light", dragged])) > 0.99);

  // There, ndotl is 0.28 and ndotv 0.8, so u is 0.64 and v is 0.9.
  await moveTo(0.6, 0);
  const [column, row] = (await view.page.textContent("output")).match(/\d+/g).map(Number);
  near(column, 0.64 * 256, 3);
  near(row, 0.1 * 256, 3);

  const plain = await view.pixels();
  const picture = view.page.locator(".picture").first();
  const { width, height } = await picture.boundingBox();
  await picture.hover({ position: { x: 0.64 * width, y: 0.1 * height } });
  const marked = await view.pixels();
  const at = ({ radius, codes }, x) => codes.slice(4 * (2 * radius * radius + Math.round((1 + x) * radius))).slice(0, 3);
  assert.notDeepEqual(at(marked, 0.6), at(plain, 0.6));
  assert.deepEqual(at(marked, -0.3), at(plain, -0.3));

  await view.page.focus("#canvas");
  await keyboard.press("ArrowUp");
  assert.ok(Number((await view.light()).split(",")[1]) > 0.05);
  const pictures = new Set();
  for (const key of ["1", "2", "Shift+ArrowLeft", "3"]) {
    await keyboard.press(key);
    const { codes } = await view.pixels();
    assert.ok(codes.filter((code, i) => i % 4 === 3 && code === 255).length > codes.length / 16, "a quarter is covered");
    pictures.add(codes.filter((_, i) => i % 4 === 3).join());
  }
  assert.equal(pictures.size, 4, "each has its own outline");
  await view.close();
}

/** The expected shares are areas of the unit square. */
async function hatching(browser) {
  writeFileSync("a.yaml", corners);
  writeFileSync("slid.yaml", `model: m.model.yaml\n${corners}`);
  writeFileSync("m.model.yaml", "params: {k: 0.5}\nu: k * ndotl\nv: 0.5 * shadow\ncolor: ramp");
  writeFileSync("atlas.yaml", "size: 64x3\nrows: [[black, red], [black, lime], [black, blue]]");
  const view = await viewOf(browser, "a.yaml", "slid.yaml", "atlas.yaml", "sketch");
  const unread = async () => {
    await view.settle();
    const readout = await view.page.textContent("output");
    return readout.includes("all of it") ? 0 : Number(readout.match(/(\d+)% unread/)[1]);
  };
  const hatchAlpha = (v) => view.page.locator(".picture canvas").nth(1).evaluate(
    (canvas, up) => canvas.getContext("2d").getImageData(300, (1 - up) * canvas.height, 1, 1).data[3], v);
  near(await unread(), 50, 1);
  assert.equal(await hatchAlpha(0.8), 0, "fake-brdf reads the upper half");
  assert.ok((await hatchAlpha(0.2)) > 0, "and not the lower");
  await view.page.selectOption("#model", "matcap");
  near(await unread(), 100 - 25 * Math.PI, 1.5);
  await view.choose("filter", "point");
  near(await unread(), 100 - 25 * Math.PI, 1.5);
  await view.choose("filter", "");
  await view.page.selectOption("#model", "");

  await view.page.getByTitle("slid").click();
  near(await unread(), 75, 1);
  await view.page.getByLabel("k value").fill("0.2");
  near(await unread(), 90, 1);
  await view.choose("wrap", "repeat");
  near(await unread(), 80, 1);
  for (const name of ["atlas", "sketch"]) {
    await view.page.getByTitle(name).click();
    assert.equal(await unread(), 0);
  }
  await view.close();
}

async function text(browser) {
  const markup = `</script><!--<script>"'\\ <img src=x onerror=alert(1)> {{script}} & \u2028 é`;
  const name = `<b onclick="x">'&amp;{{data}}`;
  writeFileSync("m.model.yaml", `description: ${JSON.stringify(markup)}\nu: nx\ncolor: ramp`);
  writeFileSync(`${name}.yaml`, `description: ${JSON.stringify(markup)}\nmodel: m.model.yaml\n${corners}`);
  const view = await viewOf(browser, `${name}.yaml`, "sketch");
  assert.equal(await view.page.textContent("#title"), name);
  assert.equal(await view.page.textContent("#description"), markup);
  assert.equal(await view.page.textContent("#model-description"), markup);
  assert.equal(await view.page.locator("img, [onclick]").count(), 0);
  await view.close();
}

/** A preset is shown with the sidecar of the texture that its project bakes it to. */
async function imported(browser) {
  writeFileSync("rampkit.yaml", "presets: a.yaml\noutput: Assets\nengine: unity");
  writeFileSync("a.yaml", "size: 16x4\ngradient: [black, red, white]");
  rampkit("bake");
  const watcher = await startWatch("a.yaml");
  try {
    const view = await ViewPage.open(browser, "view.html");
    assert.equal(await view.page.locator(".findings .error").count(), 0);
    const meta = readFileSync("Assets/a.png.meta", "utf8");
    await view.afterUpdate(() =>
      writeFileSync("Assets/a.png.meta", meta.replace("wrapU: 1", "wrapU: 0").replace("textureCompression: 0", "textureCompression: 1")));
    assert.match(await view.page.locator(".findings .error").first().textContent(), /wrap.*Repeat/);
    await view.assertMatches("a.yaml");
    await view.choose("source", "imported");
    await view.assertMatches("Assets/a.png", "--as-imported");
    assert.ok((await view.agreement(["a.yaml"])) < 0.95);
    await view.close();
  } finally {
    await watcher.stop();
  }
}

async function watch(browser) {
  const preset = (colors) => `model: m.model.yaml\ngradient: [${colors}]`;
  writeFileSync("m.model.yaml", "u: 0.5 * ndotl + 0.5\ncolor: ramp");
  writeFileSync("a.yaml", preset("black, white"));
  const watcher = await startWatch("a.yaml", "-o", "a #1.html");
  try {
    const view = await ViewPage.open(browser, "a #1.html");
    await view.page.focus("#canvas");
    await view.page.keyboard.press("ArrowLeft");
    const light = await view.light();
    const assertShown = async () => assert.ok((await view.agreement(["a.yaml", "--light", light])) > 0.999);

    await view.afterUpdate(() => {
      writeFileSync("a.tmp", preset("navy, gold"));
      renameSync("a.tmp", "a.yaml");
    });
    await assertShown();
    await view.afterUpdate(() => writeFileSync("m.model.yaml", "u: ndotl\ncolor: 0.5 * ramp"));
    await assertShown();

    const lastGood = await view.pixels();
    await view.afterUpdate(() => writeFileSync("a.yaml", preset("navy, glod")));
    assert.match(await view.page.textContent("#errors"), /a\.yaml:2:\d+: .*glod/);
    assert.deepEqual(await view.pixels(), lastGood);
    assert.match(watcher.errors, /glod/);
    await view.afterUpdate(() => writeFileSync("a.yaml", preset("maroon, pink")));
    assert.ok(await view.page.isHidden("#errors"));
    await assertShown();

    const ended = view.page.getByText("The watch has ended").waitFor();
    assert.equal(await watcher.stop(), 0);
    await ended;
    await view.page.close();
    // A busy machine may miss the farewell, and ask once for a script that is gone.
    assert.deepEqual(view.problems.filter((problem) => !problem.includes("ERR_FILE_NOT_FOUND")), []);
  } finally {
    await watcher.stop();
  }
  assert.deepEqual(readdirSync(".").filter((name) => name.startsWith(".")), []);
  rampkit("view", "a.yaml");
  assert.equal(readFileSync("a #1.html", "utf8"), readFileSync("view.html", "utf8"));
}

const chromium = await launch();
try {
  await { switches, gallery, pointer, hatching, text, imported, watch }[process.argv[2]](chromium);
} finally {
  await chromium.close();
}
