import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { tags } from "../support/catalogues.js";
import { Client, expect, refused } from "../support/client.js";
import { sharedServer } from "../support/scenes.js";
import { binary, launch, scratchFolder } from "../support/server.js";
import { requestText, Wire } from "../support/wire.js";

const pages = ["/", "/play", "/solo", "/join/K7MQ2X", "/tv/K7MQ2X", "/watch/someone"];
const partList = readFileSync(new URL("../../cmake/Client.cmake", import.meta.url), "utf8");
const onDemand = Array.from(partList.matchAll(/^ +([\w-]+)=/gm), ([, name]) => `${name}.js`);
const catalogues = tags.flatMap((tag) => [`words-${tag}.js`, `later-${tag}.js`]);
const files = ["index.html", "app.css", "app.js", "too-old.js", "icon.svg", ...onDemand, ...catalogues];
const types = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

describe("pages and headers", () => {
  const server = sharedServer();
  const get = (path, headers) => server.api.call("GET", path, { headers });

  test("each page finds its files from its own address, under any sub-path", async () => {
    for (const path of pages) {
      const { status, headers, text } = await get(path);
      assert.deepEqual([status, headers["content-type"]], [200, "text/html; charset=utf-8"]);
      const base = new URL(text.match(/<base href="([^"]*)"/)[1], `http://proxy.test/games/w${path}`);
      assert.equal(base.pathname, "/games/w/");
      const links = [...text.matchAll(/<(?:script|link|img)\b[^>]*\b(?:src|href)="([^"]*)"/g)];
      assert.ok(links.length > 0);
      for (const [, link] of links) {
        const { href, pathname } = new URL(link, base);
        assert.ok(href.startsWith(base.href), href);
        await expect(200, get(pathname.slice("/games/w".length)));
      }
    }
  });

  test("a page with a final slash leads to the page, keeping a proxy's sub-path and the query", async () => {
    for (const path of pages.slice(1)) {
      const { status, headers } = await get(`${path}/?a=1`);
      const { href } = new URL(headers.location, `http://proxy.test/games/w${path}/?a=1`);
      assert.deepEqual([status, href], [308, `http://proxy.test/games/w${path}?a=1`]);
    }
  });

  test("a wrong address is a page to a browser and a problem to a program, with one status", async () => {
    const wrong = ["/nope", "/nope/", "/join", "/tv/", "/Solo", "/a/b/c/d?e=/", "/a//b", "/join/%ZZ", "/?%"];
    for (const path of wrong) {
      const [status, code] = path.includes("%") ? [400, "bad_request"] : [404, "not_found"];
      await refused(get(path), status, code);
      await refused(get(path, { accept: "*/*" }), status, code);
      const page = await get(path, { accept: "text/html,application/xhtml+xml,*/*;q=0.8" });
      assert.deepEqual(
        [path, page.status, page.headers["content-type"]],
        [path, status, "text/html; charset=utf-8"],
      );
      assert.match(page.headers["content-security-policy"], /default-src 'none'/);
      const base = new URL(page.text.match(/<base href="([^"]*)"/)[1], `http://proxy.test/games/w${path}`);
      assert.equal(base.pathname, "/games/w/", path);
    }
    await refused(server.api.call("POST", "/nope", { headers: { accept: "text/html" } }), 404, "not_found");
  });

  test("every file of the bundle is served with its type", async () => {
    for (const name of files) {
      const { status, headers } = await get(`/static/${name}`);
      assert.deepEqual(
        [name, status, headers["content-type"].split(";")[0]],
        [name, 200, types[name.split(".").at(-1)]],
      );
    }
  });

  test("a page asks for scripts and styles at addresses that no other build has", async () => {
    const text = async (path) => (await get(path)).text;
    const parts = ["app.js", "too-old.js", "app.css"];
    const page = await text("/");
    const [, version] = page.match(/\?v=(\w+)/);
    for (const name of [...parts, "words-en.js"])
      assert.ok(page.includes(`"static/${name}?v=${version}"`), name);
    const hashed = [parts[0], ...onDemand, ...catalogues, ...parts.slice(1)];
    const contents = await Promise.all(hashed.map((name) => text(`/static/${name}?v=${version}`)));
    for (const name of onDemand)
      assert.ok(contents[hashed.indexOf(name)].includes(`"./app.js?v=${version}"`), name);
    const unversioned = contents.join("").replaceAll(`?v=${version}`, "");
    assert.equal(version, createHash("sha256").update(unversioned).digest("hex").slice(0, version.length));
  });

  test("pages come gzipped only to those who accept it, and are revalidated by ETag", async () => {
    const tags = new Set();
    for (const path of ["/", "/join/K7MQ2X", `/static/${files.find((name) => name.endsWith(".js"))}`]) {
      const plain = await get(path);
      const packed = await get(path, { "accept-encoding": "br, gzip" });
      assert.deepEqual(
        [plain.headers["content-encoding"], packed.headers["content-encoding"]],
        [undefined, "gzip"],
      );
      assert.equal(gunzipSync(packed.bytes).toString(), plain.text);
      assert.equal((await get(path, { "accept-encoding": "gzip;q=0" })).text, plain.text);
      assert.match(packed.headers.vary, /Accept-Encoding/i);
      assert.equal(packed.headers["cache-control"], "no-cache");

      const { etag } = packed.headers;
      for (const held of [etag, `"other", ${etag}`, etag.replace(/^(W\/)?/, "W/")]) {
        const reply = await get(path, { "accept-encoding": "gzip", "if-none-match": held });
        assert.deepEqual([reply.status, reply.text, reply.headers.etag], [304, "", etag]);
      }
      await expect(200, get(path, { "if-none-match": '"other"' }));
      tags.add(etag);
    }
    assert.equal(tags.size, 3);
  });

  test("no path leads out of static/", async () => {
    for (const path of [
      "/static/../README.md",
      "/static/%2e%2e/README.md",
      "/static/",
      "/static/index.html%00",
    ]) {
      const wire = await Wire.open(server.port);
      await wire.send(requestText(`GET ${path} HTTP/1.1`));
      await refused(wire.reply(), 404, "not_found");
      wire.close();
    }
  });

  test("pages may load only their own files, and cannot be framed", async () => {
    for (const path of pages) {
      const { headers } = await get(path);
      const own = ["script-src", "img-src", "connect-src", "manifest-src", "base-uri", "form-action"];
      const styles = /^\/(tv|watch)/.test(path) ? "style-src 'self' 'unsafe-inline'" : "style-src 'self'";
      assert.deepEqual(
        headers["content-security-policy"].split("; ").sort(),
        [
          "default-src 'none'",
          "frame-ancestors 'none'",
          styles,
          ...own.map((name) => `${name} 'self'`),
        ].sort(),
      );
      assert.match(headers["referrer-policy"], /^(no-referrer|same-origin)$/);
    }
  });

  test("no reply can be sniffed as another type or sets a cookie", async () => {
    const ada = await server.api.create();
    const paths = ["/", "/nothing", ...["", "/results.csv", "/qr.svg"].map((route) => ada.path + route)];
    for (const { headers } of [...(await Promise.all(paths.map((path) => get(path)))), await ada.follow()]) {
      assert.deepEqual([headers["x-content-type-options"], headers["set-cookie"]], ["nosniff", undefined]);
    }
  });

  test("a reply that carries a token is never stored", async () => {
    const { headers } = await server.api.call("POST", "/api/v1/lobbies");
    assert.match(headers["cache-control"], /no-store/);
  });

  test("a page of any origin may call the API and read its replies", async () => {
    const api = new Client(server.url, { headers: { origin: "https://elsewhere.test" } });
    const ada = await api.create();
    const preflight = await api.call("OPTIONS", `${ada.path}/settings`, {
      headers: {
        "access-control-request-method": "PATCH",
        "access-control-request-headers": "authorization",
      },
    });
    assert.equal(preflight.status, 204);
    assert.match(preflight.headers["access-control-allow-methods"], /PATCH/);
    for (const name of [/authorization/i, /content-type/i, /idempotency-key/i, /if-none-match/i]) {
      assert.match(preflight.headers["access-control-allow-headers"], name);
    }
    const snapshot = await ada.call("GET", "");
    for (const name of [/etag/i, /retry-after/i]) {
      assert.match(snapshot.headers["access-control-expose-headers"], name);
    }
    for (const { headers } of [preflight, snapshot, await ada.tryGuess("crane"), await ada.follow()]) {
      assert.equal(headers["access-control-allow-origin"], "*");
      assert.equal(headers["access-control-allow-credentials"], undefined);
    }
  });
});

test("the binary alone in an empty folder serves its pages and knows its words", async (t) => {
  const folder = scratchFolder();
  copyFileSync(binary, join(folder, "wordrace"));
  const flags = ["--host", "127.0.0.1", "--port", "0", "--store", "memory"];
  const { child, printed } = launch("./wordrace", flags, { cwd: folder });
  t.after(() => child.kill());
  const api = new Client(`http://127.0.0.1:${(await printed(/Local: +http:\/\/\S+:(\d+)\/?\n/))[1]}`);
  assert.match(await expect(200, api.call("GET", "/")), /<base /);
  const ada = await api.create({ settings: { pause_seconds: 0 } });
  await ada.press("start");
  assert.equal((await ada.guess("crane")).row, 1);
  assert.deepEqual(readdirSync(folder), ["wordrace"]);
});
