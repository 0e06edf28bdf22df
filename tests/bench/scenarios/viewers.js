// A crowd that plays along. The players, the crowd's streams and its requests have a generator each, so that none is
// timed behind another's work.
import { cell, figure, none } from "../driver/figures.js";
import { fetchText } from "../driver/servers.js";

const players = 200;
const crowd = 10_000;
const secondsPerGuess = 10;
const recapWindowSeconds = 10;
/** With their streams, as many as the limit of 20,000 open files leaves room for. */
const ownConnections = 8_500;

/** @type {import("../driver/figures.js").Scenario} */
export const viewers = {
  title: "10,000 viewers and 200 players, each guessing every 10 s",
  runs: 3,
  subjects: ["sqlite"],

  async run(trial, subject) {
    const { server, load } = await trial.serve(subject);
    const { code } = await load.seat(1, players, { withCrowd: true });
    await load.listen(1);
    const lobby = async () => JSON.parse(await fetchText(server.port, `/api/v1/lobbies/${code}`));
    const [screens, hands] = [await trial.generator(server), await trial.generator(server)];
    const { watch, seq } = await lobby();
    for (const generator of [screens, hands]) await generator.becomeCrowd(watch, crowd);
    const bytesBefore = server.program.memoryBytes();
    await screens.attend();

    const seconds = trial.seconds(secondsPerGuess);
    const [report, cheered, seen] = await Promise.all([
      trial.measure(server, () => load.play(players / secondsPerGuess, seconds)),
      hands.play(crowd / secondsPerGuess, seconds),
      screens.follow(seconds + 1),
    ]);
    const lost = ((await lobby()).seq - seq) * crowd - seen.otherDeliveries + report.undelivered;
    const perViewer = (server.program.memoryBytes() - bytesBefore) / crowd;

    await Promise.all([load.advance(players * 6, players * 6), screens.follow(3)]);
    await hands.spreadOver(ownConnections);
    const [meanwhile, recaps] = await Promise.all([
      load.play(players / secondsPerGuess, recapWindowSeconds),
      hands.askForRecap(1),
      screens.follow(recapWindowSeconds),
    ]);
    if (recaps.windowSeconds > recapWindowSeconds)
      throw new Error("the recaps outlasted the players' window");
    return {
      ...report,
      lost,
      perViewer,
      viewerP99: cheered.replyP99,
      recapSeconds: recaps.windowSeconds,
      recapMax: meanwhile.replyMax,
    };
  },

  figures: (of) => [
    figure("Events lost", of("sqlite", "lost"), "", none),
    figure("p99 reply to a player", of("sqlite", "replyP99"), "ms", { atMost: 25 }),
    figure("p99 reply to a viewer", of("sqlite", "viewerP99"), "ms"),
    figure("Memory per viewer", of("sqlite", "perViewer"), "B", { atMost: 1000 }),
    figure("Until all have the recap", of("sqlite", "recapSeconds"), "s"),
    figure("Slowest reply to a player meanwhile", of("sqlite", "recapMax"), "ms", { atMost: 25 }),
  ],

  table: (of) => [
    ["Figure", "Result"],
    ["p99 reply to a player", cell(of("sqlite", "replyP99"), "ms")],
    ["p99 reply to a viewer", cell(of("sqlite", "viewerP99"), "ms")],
    ["Memory per viewer", cell(of("sqlite", "perViewer"), "B")],
    ["Until all have the recap", cell(of("sqlite", "recapSeconds"), "s")],
    ["Slowest reply to a player meanwhile", cell(of("sqlite", "recapMax"), "ms")],
  ],
};
