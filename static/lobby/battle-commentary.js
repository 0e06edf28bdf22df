// A battle's sounds and sentences. Health changes every few seconds, so its news is gathered and said seldom.
import { announce } from "../lib/notices.js";
import { play } from "../lib/sound.js";
import { t } from "../strings.js";
import { howWordEnded } from "../word/masking.js";
import { joinSentences, whyWatching } from "./explanations.js";
import { givenLetters } from "./given-letters.js";
import { hasMovedOn, isBattle, lengthOf, nameOf, ownPlayer, takesPart } from "./selectors.js";

/** @import { Session } from "./session.js" */
/** @import { Lobby } from "./types.js" */

const NEWS_GAP_MS = 12_000;
/** Time to hear one's own row. */
const OWN_ROW_MS = 4000;
const HIT_SOUND_GAP_MS = 1000;
/** Time's drain is mentioned only as health falls through each of these steps. */
const HEALTH_STEP = 25;

/** The word that is over and the one that follows, whichever of them is heard of first. @param {Session} session */
function ownWords({ moments: { lastWord } }, /** @type {Lobby} */ lobby) {
  const me = ownPlayer(lobby);
  const puzzle = me?.puzzle ?? 0;
  const ended = lastWord?.answer && (lastWord.puzzle ?? 0) >= puzzle - 1 && lastWord.answer;
  return joinSentences(
    puzzle === 1 && !ended && t.spoken.battle,
    ended && howWordEnded(ended, lastWord.solved),
    puzzle !== lastWord?.puzzle && t.spoken.word(puzzle, lengthOf(lobby, me)),
    puzzle !== lastWord?.puzzle && givenLetters(lobby),
  );
}

/** @param {Session} session */
export function commentOnBattles(session) {
  const { moments } = session;
  let heard = { lastWord: moments.lastWord, hit: 0, blow: 0, health: 100 };
  let untold = { hitBy: "", out: /** @type {string[]} */ ([]) };
  let quietUntil = 0;
  let hitSoundAt = 0;

  /** @param {Lobby} lobby */
  function playBlows(lobby) {
    const [latest] = moments.hits;
    const own = moments.blows.get(lobby.you?.id ?? 0);
    if (own && own.serial !== heard.blow) {
      heard.blow = own.serial;
      if (own.change > 0) play("heal");
      if (own.by !== own.player) {
        untold.hitBy = nameOf(lobby, own.by);
        play("hit");
      }
    }
    if (lobby.you || !latest || latest.serial === heard.hit) return;
    heard.hit = latest.serial;
    if (performance.now() < hitSoundAt) return;
    hitSoundAt = performance.now() + HIT_SOUND_GAP_MS;
    play("hit");
  }

  /** @param {Lobby} lobby */
  function tellNews(lobby) {
    const health = ownPlayer(lobby)?.health;
    const hasFallen = health && Math.ceil(health / HEALTH_STEP) < Math.ceil(heard.health / HEALTH_STEP);
    const left = lobby.players.filter((player) => takesPart(lobby, player)).length;
    const news = joinSentences(
      health && untold.hitBy ? t.spoken.hitBy(untold.hitBy) : "",
      health && (untold.hitBy || hasFallen) ? t.spoken.health(health) : "",
      untold.out.length > 0 && t.spoken.out(untold.out, left),
    );
    if (!news || performance.now() < quietUntil) return;
    announce(news);
    quietUntil = performance.now() + NEWS_GAP_MS;
    heard.health = health ?? 0;
    untold = { hitBy: "", out: [] };
  }

  session.onChange((before, after) => {
    if (!before || !isBattle(after) || after.phase !== "playing") return;
    if (hasMovedOn(before, after)) {
      heard = { ...heard, lastWord: null, health: 100 };
      untold = { hitBy: "", out: [] };
      return;
    }
    const [was, me] = [ownPlayer(before), ownPlayer(after)];
    const wereIn = new Set(before.players.filter(({ out }) => !out).map(({ id }) => id));
    const fallen = after.players.filter(({ id, out }) => out && wereIn.has(id));
    const hasEndedWord = heard.lastWord !== moments.lastWord;
    const isNewWord = me?.puzzle !== was?.puzzle || (after.you?.given && !before.you?.given);
    heard.lastWord = moments.lastWord;

    if (fallen.length > 0) play("out");
    if (hasEndedWord && moments.lastWord?.solved) play("solved");
    playBlows(after);
    untold.out.push(...fallen.filter((player) => player !== me).map(({ name }) => name));
    const own =
      me && fallen.includes(me)
        ? whyWatching(after)
        : (hasEndedWord || isNewWord) && ownWords(session, after);
    if (own) announce(own);
    if (own || me?.rows.length !== was?.rows.length)
      quietUntil = Math.max(quietUntil, performance.now() + OWN_ROW_MS);
    tellNews(after);
  });
}
