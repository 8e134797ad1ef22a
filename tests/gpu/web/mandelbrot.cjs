// Uses docs/examples/mandelbrot.html in headless Chromium, and holds its pixels against JavaScript's doubles.
// Usage: node mandelbrot.cjs CHROMIUM, from the top of the repository.
const assert = require("node:assert/strict");
const { resolve } = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const PAGE = "docs/examples/mandelbrot.html";
const executablePath = process.argv[2];
const SMALL = { viewport: { width: 208, height: 270 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const QUICK = { x: 1, y: 1, width: 0.25 }; // every orbit here is short
const hashOf = (view) => `#${new URLSearchParams(view)}`;

let browser;
before(async () => (browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] })));
after(() => browser.close());

// Waits for the page to come to rest with a status line that matches.
const settled = (page, hasText) => page.locator("footer:not([data-busy]) p", { hasText }).waitFor();

// The note says this, and neither it nor the status line is cut off.
async function expectNote(page, text) {
  assert.match(await page.locator("[role=alert]").textContent(), text);
  const clipped = await page.locator("p").evaluateAll((lines) => lines.filter((line) =>
    line.scrollHeight > line.clientHeight || line.scrollWidth > line.clientWidth ||
    line.getBoundingClientRect().right > document.documentElement.clientWidth).map((line) => line.textContent));
  assert.deepEqual(clipped, []);
}

function testPage(name, device, hash, use) {
  test(name, async () => {
    const page = await browser.newPage(device);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    page.setDefaultTimeout(300_000);
    // The requests are answered from the checkout and never leave the browser.
    await page.route("http://localhost/**", (route) =>
      route.fulfill({ path: `.${new URL(route.request().url()).pathname}` }));
    await page.goto(`http://localhost/${PAGE}${hash}`);
    await settled(page, "");
    assert.match(await page.getByRole("status").textContent(), /wide/);
    await use(page).finally(() => page.close());
    assert.deepEqual(errors, []);
  });
}

// Runs in the page, whose palette and limits it borrows. Gives each canvas's share of wrong pixels.
async function compareWithDouble() {
  const { colour, ESCAPED, MOST_STEPS } = await import("./mandelbrot/painter.mjs");
  const view = (await import("./mandelbrot/view.mjs")).fromHash(location.hash);
  const { width, height } = document.querySelector("canvas");
  const spacing = view.width / width;
  const expected = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const c = [view.x - view.width / 2 + column * spacing, view.y + (spacing * height) / 2 - row * spacing];
      let [re, im] = c;
      let [steps, norm] = [0, 0];
      for (; steps < MOST_STEPS && norm < ESCAPED; steps++) {
        [re, im, norm] = [re * re - im * im + c[0], 2 * (re * im) + c[1], re * re + im * im];
      }
      expected.push(colour(steps, Math.fround(norm)).join());
    }
  }
  const wrongShare = (id) => {
    const { data } = document.getElementById(id).getContext("2d").getImageData(0, 0, width, height);
    return expected.filter((pixel, i) => pixel !== data.subarray(4 * i, 4 * i + 4).join()).length / expected.length;
  };
  const black = expected.filter((pixel) => pixel === "0,0,0,255").length / expected.length;
  return { colours: new Set(expected).size, black, float: wrongShare("float"), sf64: wrongShare("sf64") };
}

async function checkPicture(page, status) {
  await settled(page, status);
  const found = await page.evaluate(compareWithDouble);
  assert.ok(found.colours > 200 && found.black < 0.01, "the picture should have detail");
  assert.ok(found.float > 0.5, "the zoom should be too deep for float");
  assert.equal(found.sf64, 0);
}

const visit = (page, hash) => page.evaluate((text) => (location.hash = text), hash);

// Waits for the address to hold a view, give or take a few pixels.
const expectView = (page, view) => page.waitForFunction((view) => {
  const fields = new URLSearchParams(location.hash.slice(1));
  const slack = (name) => view.width / (name === "width" ? 1000 : 40);
  return Object.entries(view).every(([name, value]) => Math.abs(fields.get(name) - value) < slack(name));
}, view, { timeout: 60_000 }).catch(() => assert.fail(`${page.url()} should be ${hashOf(view)}`));

// Starts from QUICK. The gesture gets a function from a place, in widths right of and above the centre of the
// sf64 picture, to the screen.
async function expectMove(page, gesture, view) {
  await visit(page, hashOf(QUICK));
  await settled(page, "0.25 wide");
  const { x, y, width, height } = await page.locator("#sf64").boundingBox();
  await gesture((right, up) => [x + width / 2 + right * width, y + height / 2 - up * width]);
  await expectView(page, view);
}

// The view after magnifying QUICK about the place (1/4, 1/16), which stays where it is.
const zoomed = (zoom) => ({ x: 1 + (1 - 1 / zoom) / 16, y: 1 + (1 - 1 / zoom) / 64, width: 0.25 / zoom });
const DRAGGED = { x: 1 - 1 / 16, y: 1 - 1 / 64, width: 0.25 }; // from the centre to that place

testPage("sf64 draws double's pixels, and float does not", SMALL, "", async (page) => {
  await checkPicture(page, "1.8e-6 wide");
  await page.getByLabel("Zoom in").click();
  await page.getByRole("progressbar").waitFor({ state: "visible" });
  assert.match(await page.getByRole("status").textContent(), /^Drawing/);
  await checkPicture(page, "9.0e-7 wide");
  await page.getByRole("progressbar").waitFor({ state: "hidden" });
  await page.setViewportSize({ width: 200, height: 240 });
  await page.waitForFunction(() => document.querySelector("canvas").width === 2 * 184);
  await visit(page, "#width=1e-300");
  await checkPicture(page, "1.0e-13 wide");
  assert.ok(await page.getByLabel("Zoom in").isDisabled());
});

testPage("mouse, keys and buttons", SMALL, hashOf(QUICK), async (page) => {
  const { mouse, keyboard } = page;
  await expectMove(page, (at) => mouse.click(...at(1 / 4, 1 / 16)), zoomed(2));
  await page.goBack();
  await settled(page, "0.25 wide");
  await expectMove(page, (at) => mouse.dblclick(...at(1 / 4, 1 / 16)), zoomed(4));
  await expectMove(page, () => mouse.wheel(0, -400), zoomed(4));
  await expectMove(page, () => mouse.wheel(0, 200), zoomed(1 / 2));
  await expectMove(page, async (at) => {
    await keyboard.down("Shift");
    await mouse.click(...at(1 / 4, 1 / 16));
    await keyboard.up("Shift");
  }, zoomed(1 / 2));
  await expectMove(page, async (at) => {
    await mouse.move(...at(0, 0));
    await mouse.down();
    await mouse.move(...at(1 / 4, 1 / 16), { steps: 4 });
    await mouse.up();
  }, DRAGGED);
  const keys = { "+": { width: 0.125 }, "-": { width: 0.5 }, ArrowLeft: { x: 1 - 1 / 32 }, ArrowUp: { y: 1 + 1 / 32 } };
  for (const [key, change] of Object.entries(keys)) {
    await expectMove(page, () => keyboard.press(key), { ...QUICK, ...change });
  }
  await expectMove(page, () => keyboard.press("0"), { width: 1.8e-6 });
});

testPage("a drag or a held key that pauses makes one entry in the history", SMALL, hashOf(QUICK), async (page) => {
  const { mouse, keyboard } = page;
  await expectMove(page, async (at) => {
    await mouse.move(...at(0, 0));
    await mouse.down();
    await mouse.move(...at(1 / 8, 0));
    await expectView(page, { ...QUICK, x: 1 - 1 / 32 });
    await mouse.move(...at(1 / 4, 1 / 16));
    await mouse.up();
  }, DRAGGED);
  for (const x of [DRAGGED.x - 1 / 32, DRAGGED.x - 1 / 16]) {
    await keyboard.down("ArrowLeft");
    await expectView(page, { ...DRAGGED, x });
  }
  for (const view of [DRAGGED, QUICK]) {
    await page.goBack();
    await expectView(page, view);
  }
});

testPage("a phone", PHONE, hashOf(QUICK), async (page) => {
  const boxes = await page.locator("figcaption, canvas, button, footer p").evaluateAll((parts) =>
    parts.map((part) => part.getBoundingClientRect().toJSON()));
  for (const [i, a] of boxes.entries()) {
    assert.ok(a.left >= 0 && a.top >= 0 && a.right <= 360 && a.bottom <= 640, "everything fits the screen");
    const overlaps = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    assert.ok(!boxes.slice(0, i).some(overlaps), "nothing hides anything else");
  }
  const session = await page.context().newCDPSession(page);
  const swipe = async (...stages) => {
    for (const [i, fingers] of [...stages, []].entries()) {
      const type = i === 0 ? "touchStart" : fingers.length ? "touchMove" : "touchEnd";
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  };
  const apart = (at, half) => [at(1 / 4 - half, 1 / 16), at(1 / 4 + half, 1 / 16)];
  await expectMove(page, (at) => page.touchscreen.tap(...at(1 / 4, 1 / 16)), zoomed(2));
  await expectMove(page, (at) => swipe([at(0, 0)], [at(1 / 8, 0)], [at(1 / 4, 1 / 16)]), DRAGGED);
  await expectMove(page, (at) => swipe(apart(at, 0.05), apart(at, 0.2)), zoomed(4));
  await expectMove(page, (at) => swipe(apart(at, 0.2), apart(at, 0.1)), zoomed(1 / 2));
  await expectMove(page, () => page.getByLabel("Zoom out").tap(), { ...QUICK, width: 0.5 });
  await expectMove(page, () => page.getByRole("button", { name: "Reset" }).tap(), { width: 1.8e-6 });
});

testPage("the address", SMALL, "#width=abc", async (page) => {
  const { HOME } = await import("../../../docs/examples/mandelbrot/view.mjs");
  await checkPicture(page, "1.8e-6 wide");
  await expectView(page, HOME);
  await page.setViewportSize(PHONE.viewport);
  await expectNote(page, /mistyped or cut off/);

  // These do not wait for their pictures, which are slow.
  for (const hash of ["#x=", "#width=0", "#top", "#x=-0.77", "#x=1&y=1", "#x=1&y=1&wid", "#x=1&y=1&width=1e-"]) {
    await visit(page, hashOf(QUICK));
    await page.getByRole("alert").waitFor({ state: "hidden" });
    await visit(page, hash);
    await expectView(page, HOME);
    await expectNote(page, /mistyped or cut off/);
  }
  const answers = [
    ["#width=123695", { width: 8 }, /nothing further out/],
    ["#x=1&y=1&width=1e-300", { width: 1e-13 }, /53 bits/],
    ["#width=1e+2", { width: 8 }, /nothing further out/],
    ["#x=1e+300&y=-1e308&width=0.03e%2B1", { x: 2, y: -2, width: 0.3 }, /^$/],
  ];
  for (const [hash, view, note] of answers) {
    await visit(page, hash);
    await expectView(page, view);
    await expectNote(page, note);
  }
  await page.getByLabel("Zoom in").click();
  await expectView(page, { x: 2, y: -2, width: 0.15 });
  await page.goto(pathToFileURL(resolve(PAGE)).href);
  await settled(page, "Stopped");
  await expectNote(page, /http.server/);
});
