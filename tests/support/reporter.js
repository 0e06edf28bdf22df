// Node's usual report, which ends with the failures, and after it the one count.
import { compose } from "node:stream";
import { spec } from "node:test/reporters";

export default async function* report(events) {
  const counts = {};
  async function* withoutSummary() {
    for await (const event of events) {
      const isSummary = event.type === "test:diagnostic" && event.data.file === undefined;
      const [, name, count] = (isSummary && event.data.message.match(/^(\w+) ([\d.]+)$/)) || [];
      if (name) counts[name] = Number(count);
      else yield event;
    }
  }
  yield* compose(withoutSummary(), new spec());
  const { pass, fail, cancelled, skipped, duration_ms } = counts;
  yield `\n${pass} passed, ${fail + cancelled} failed, ${skipped} skipped, in ${Math.round(duration_ms / 1000)} s\n`;
}
