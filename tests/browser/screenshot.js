// For the manual. Usage: node screenshot.js PAGE PICTURE
import { launch } from "./chromium.js";
import { ViewPage } from "./view_page.js";

const browser = await launch();
try {
  const view = await ViewPage.open(browser, process.argv[2], { width: 1100, height: 640 });
  await view.page.getByLabel("Compare with iridescent").click();
  await view.choose("shape", "knot");
  const [x, y] = await view.onBall(0.1, 0.8);
  await view.page.mouse.move(x, y);
  await view.page.waitForTimeout(2000); // for the cards
  await view.page.screenshot({ path: process.argv[3] });
} finally {
  await browser.close();
}
