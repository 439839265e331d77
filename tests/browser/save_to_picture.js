// For the benchmark: prints the milliseconds from each save of PRESET to its picture on the page.
// Usage: node save_to_picture.js INPUT PRESET
import { writeFileSync } from "node:fs";
import { launch } from "./chromium.js";
import { ViewPage, startWatch } from "./view_page.js";

const [input, preset] = process.argv.slice(2);
const watch = await startWatch(input);
const browser = await launch();
try {
  const view = await ViewPage.open(browser, "view.html", { width: 1280, height: 720 });
  for (let save = 0; save < 11; ++save) {
    await view.page.waitForTimeout(400 + 7 * save);
    let start = 0;
    await view.afterUpdate(() => {
      start = performance.now();
      writeFileSync(preset, `gradient: [black, "rgb(255 ${20 * save} 0)"]`);
    });
    await view.settle();
    console.log(performance.now() - start);
  }
  await view.close();
} finally {
  await Promise.all([browser.close(), watch.stop()]);
}
