// A public site from its screens: the operator's page, reports, the password, the name and the legal link.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { adminFlags, adminToken, Operator } from "../support/operator.js";
import { Challenge } from "../support/strangers.js";
import { devices } from "./support/browser.js";
import { assertAccessible } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const buttons = (visitor) => visitor.texts("button");

describe("a public site", () => {
  const setUp = useBrowser();

  it("carries a player's report to the operator, who closes the lobby", async (t) => {
    const { visit, lobby } = await setUp(t, { flags: adminFlags });
    const [host, other] = [await lobby(), await lobby()];
    await host.join("<b>Rude</b>");
    const ada = await (await visit(devices.smallPhone)).join(host.code, "Ada");
    await ada.menu();
    await ada.press("Report abuse");
    await ada.page.getByLabel("Who?").selectOption({ label: "<b>Rude</b>" });
    await assertAccessible(ada, "the report form");
    await ada.press("Send the report");
    await ada.sees(/Your report has been sent/, ".toast");

    const operator = await (await visit(devices.smallPhone)).open("admin");
    for (const token of ["wröng", adminToken]) {
      await operator.page.getByLabel("Admin token").fill(token);
      await operator.press("Enter");
      await operator.sees(token === adminToken ? /Reports of abuse/ : /not the admin token/);
    }
    await operator.page.reload();
    await operator.sees("<b>Rude</b>", ".admin-reports bdi");
    await becomes(
      async () => (await operator.texts(".admin-lobbies a")).sort(),
      [host.code, other.code].sort(),
    );
    await assertAccessible(operator, "the operator's page");
    await operator.press("Look");
    await operator.sees("Host\n<b>Rude</b>\nAda", ".admin-lobbies bdi");
    await operator.page
      .getByRole("button", { name: `Close ${host.code}` })
      .first()
      .click();
    await operator.press("Close it");
    await operator.sees(/Nobody has reported anything/);
    await ada.sees("This game has closed", "h1");

    await operator.press("Forget the token");
    await operator.page.getByLabel("Admin token").waitFor();
    await operator.page.reload();
    await operator.page.getByLabel("Admin token").waitFor();
  });

  it("takes a report of a challenge's name", async (t) => {
    const { api, visit, lobby } = await setUp(t, { flags: adminFlags });
    const challenge = await Challenge.from(await lobby());
    const rude = await challenge.attempt("Rude");
    await rude.press("start");
    await becomes(async () => (await rude.tryGuess("those")).status, 200);
    await becomes(async () => (await challenge.table()).length, 1);
    const ada = await (await visit()).open(`challenge/${challenge.id}`);
    await ada.press("Report abuse");
    await ada.page.getByLabel("Who?").selectOption({ label: "Rude" });
    await ada.press("Send the report");
    await becomes(
      async () => (await new Operator(api).reports()).map(({ code, name }) => [code, name]),
      [[challenge.id, "Rude"]],
    );
  });

  it("shows none of this unless the operator asks for it", async (t) => {
    const { visit } = await setUp(t);
    const ada = await visit();
    await ada.create("Ada");
    await ada.menu();
    assert.ok(!(await buttons(ada)).includes("Report abuse"));
    assert.deepEqual(await ada.texts(".legal"), []);
    await (await ada.open("admin")).sees("No such page", "h1");
  });

  it("asks for the password when a game is created, and only once", async (t) => {
    const { visit } = await setUp(t, { flags: ["--create-password", "open sesame"] });
    const ada = await (await visit(devices.phone)).open();
    await ada.press("Create a game");
    for (const typed of ["sésame щ", " open sesame "]) {
      await ada.sees(/takes the right password/, "form.stack > .problem");
      await ada.page.getByLabel("Password for new games").fill(typed);
      await ada.page.keyboard.press("Enter");
      await ada.waitFor('form[aria-busy="false"], .waiting');
    }
    await ada.waitFor(".waiting");
    await (await ada.open()).press("Play against bots");
    await ada.waitFor(".keyboard");
  });

  it("has its own name and legal link, and no quick match if that is off", async (t) => {
    const name = "The <Longest> Word Club of Lower Saxony & Friends";
    const flags = [
      "--site-name",
      name,
      "--legal-url",
      "https://example.org/legal?a=1&b=2",
      "--no-quick-match",
    ];
    const { visit, lobby } = await setUp(t, { flags });
    const ada = await (await visit(devices.smallPhone)).open();
    await ada.sees(name, ".logo");
    assert.equal(await ada.page.title(), name);
    assert.ok(!(await buttons(ada)).some((text) => text.startsWith("Play now")));
    await assertAccessible(ada, "a named home page");
    for (const path of ["", `join/${(await lobby()).code}`]) {
      const link = (await ada.open(path)).page.getByRole("link", { name: "Privacy and legal" });
      assert.equal(await link.getAttribute("href"), flags[3]);
    }
    assert.deepEqual(ada.failedRequests, []);
  });

  it("has a manifest that Chromium accepts, under a sub-path too", async (t) => {
    const { visit, proxy } = await setUp(t, { behind: "/games/w" });
    // Only a secure origin can be installed, and localhost is one.
    const base = proxy.url.replace("127.0.0.1", "localhost");
    const { page } = await (await visit(devices.phone, base)).open("join/K7MQ2X");
    const tools = await page.context().newCDPSession(page);
    const { errors, manifest } = await tools.send("Page.getAppManifest");
    assert.deepEqual([errors, manifest.startUrl], [[], `${base}/`]);
    const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
  });
});
