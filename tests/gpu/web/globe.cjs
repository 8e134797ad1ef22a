// Runs docs/examples/globe.mjs on Dawn, and holds it against the textbook formula on doubles.
const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { test } = require("node:test");
const { device } = require("./dawn.cjs");

globalThis.fetch = async (url) => new Response(readFileSync(url)); // Node's own refuses files

const [RADIUS, FLATTENING] = [6378137, 1 / 298.257223563];
const SLACK = 1e-8; // metres: ten ulps at that radius, since JavaScript's sin and cos are not correctly rounded

function earthCentred([latitude, longitude, height]) {
  const [lat, lon] = [latitude, longitude].map((degrees) => degrees * (Math.PI / 180));
  const e2 = FLATTENING * (2 - FLATTENING);
  const toAxis = RADIUS / Math.sqrt(1 - e2 * Math.sin(lat) ** 2);
  const across = (toAxis + height) * Math.cos(lat);
  return [across * Math.cos(lon), across * Math.sin(lon), (toAxis * (1 - e2) + height) * Math.sin(lat)];
}

test("the globe example gives double's offsets, from a millimetre to the far side", async () => {
  const { offsetsFromCamera } = await import("../../../docs/examples/globe.mjs");
  const eye = [-33.8568, 151.2153, 65];
  const places = [eye, [90, 0, 0], [-90, 45, 2835], [0, -180, 0], [0, 0, -10]];
  for (let i = 0; i < 1000; i++) {
    const degrees = 1e-8 * 10 ** (i / 103);
    places.push([eye[0] + degrees * Math.sin(i), eye[1] + degrees * Math.cos(i), eye[2] + 1e3 * degrees]);
  }
  const camera = earthCentred(eye);
  const offsets = await offsetsFromCamera(await device, Float64Array.from(places.flat()), camera);
  places.forEach((place, i) => earthCentred(place).forEach((metres, axis) => {
    const [found, expected] = [offsets[4 * i + axis], metres - camera[axis]];
    assert.ok(Math.abs(found - expected) <= SLACK + 2 ** -24 * Math.abs(expected), `${place}: ${found}, ${expected}`);
  }));
});
