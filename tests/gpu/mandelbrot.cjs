// Opens docs/examples/mandelbrot.html in headless Chromium and holds its pixels against JavaScript's doubles.
// Usage: node mandelbrot.cjs CHROMIUM [SCREENSHOT], from the top of the repository.
const assert = require("node:assert/strict");
const { resolve } = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const PAGE = "docs/examples/mandelbrot.html";
const [executablePath, screenshot] = process.argv.slice(2);

// Runs in the page, whose palette and limits it borrows. Gives each canvas's share of wrong pixels.
function compareWithDouble() {
  const { x, y, width } = currentView();
  const size = document.querySelector("canvas").width;
  const expected = [];
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const c = [x - width / 2 + column * (width / size), y + width / 2 - row * (width / size)];
      let [re, im] = c;
      let [steps, norm] = [0, 0];
      for (; steps < MOST_STEPS && norm < ESCAPED; steps++) {
        [re, im, norm] = [re * re - im * im + c[0], 2 * (re * im) + c[1], re * re + im * im];
      }
      expected.push(colour(steps, Math.fround(norm)).join());
    }
  }
  const wrongShare = (id) => {
    const { data } = document.getElementById(id).getContext("2d").getImageData(0, 0, size, size);
    return expected.filter((pixel, i) => pixel !== data.subarray(4 * i, 4 * i + 4).join()).length / size ** 2;
  };
  return { width, size, colours: new Set(expected).size, float: wrongShare("float"), sf64: wrongShare("sf64") };
}

// Waits for the page to come to rest with a status line that matches.
const settled = (page, hasText) => page.locator("[aria-busy=false]", { hasText }).waitFor({ timeout: 300_000 });

async function checkPicture(page, status) {
  await settled(page, status);
  const found = await page.evaluate(compareWithDouble);
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  console.log(`mandelbrot: ${found.size} x ${found.size} pixels, ${found.width} wide: ` +
              `${percent(found.float)} differ from double with float, ${percent(found.sf64)} with sf64`);
  assert.ok(found.colours > 200, "the picture should have detail");
  assert.ok(found.float > 0.5, "the zoom should be too deep for float");
  assert.equal(found.sf64, 0);
}

async function main() {
  const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });
  try {
    const page = await browser.newPage({ viewport: { width: screenshot ? 932 : 240, height: 600 } });
    // The requests are answered from the checkout and never leave the browser.
    await page.route("http://localhost/**", (route) =>
      route.fulfill({ path: `.${new URL(route.request().url()).pathname}` }));
    await page.goto(`http://localhost/${PAGE}`);
    await settled(page, "");
    assert.match(await page.getByRole("status").textContent(), /wide/);
    await checkPicture(page, "1.8e-6 wide");
    if (screenshot) {
      await page.addStyleTag({ content: "body { background: none }" });
      await page.locator("main").screenshot({ path: screenshot, omitBackground: true });
      return;
    }
    await page.click("#sf64");
    await checkPicture(page, "4.5e-7 wide");
    await page.goto(`http://localhost/${PAGE}#width=1e-13`);
    await checkPicture(page, "1.0e-13 wide");
    await page.goto(`http://localhost/${PAGE}#width=wide`);
    await settled(page, "must be numbers");
    await page.goto(pathToFileURL(resolve(PAGE)).href);
    await settled(page, "http.server");
  } finally {
    await browser.close();
  }
}

main().catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
