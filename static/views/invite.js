// The code, the QR code and the links.
import { h } from "../lib/dom.js";
import { labelledButton } from "../lib/icons.js";
import { urlOf } from "../lib/navigation.js";
import { copy, hasShareSheet, share, withCardLanguage } from "../lib/share.js";
import { ownPlayer } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { toggle } from "./fields.js";
import { maskSwitch } from "./preferences.js";

/** @import { Invitation } from "../lobby/invitation.js" */
/** @import { Seated } from "../lobby/seated.js" */

/** @param {Invitation} invitation */
export const codeTiles = ({ code }) =>
  h(
    "p.code",
    { role: "img", translate: "no", "aria-label": t.invite.code([...code].join(" ")) },
    [...code].map((character) => h("span", character)),
  );

/** @param {Invitation} invitation */
export const qrCode = ({ qrUrl }) => h("img.qr", { src: qrUrl, alt: t.invite.qr, width: 160, height: 160 });

/** @param {Invitation} invitation */
export const whereToJoin = (invitation) =>
  h("p.where", t.invite.joinAt, " ", h("strong", { translate: "no" }, invitation.site));

/** @param {Seated} seated */
function otherScreens(seated) {
  const { invitation, seat, lobby } = seated;
  const watch = `watch/${lobby.watch}`;
  const tv = urlOf(seat.codeHidden ? `${watch}?tv` : `tv/${seat.code}`);
  return h(
    "details",
    h("summary", t.invite.screens),
    h(
      "div.stack",
      h("p.muted", t.invite.screensHint),
      h(
        "div.buttons",
        h("a.button", { href: tv, target: "_blank", rel: "noopener" }, t.invite.openTv),
        labelledButton("copy", t.invite.copyWatch, () => copy(withCardLanguage(invitation.linkTo(watch)))),
        labelledButton("copy", t.invite.copyOverlay, () => copy(invitation.linkTo(`${watch}?transparent`))),
        ownPlayer(lobby)?.playing &&
          labelledButton("copy", t.invite.copyBoard, () =>
            copy(invitation.linkTo(`${watch}?board=${seat.player}`)),
          ),
      ),
      toggle(t.invite.hideCode, seat.codeHidden, (hidden) => seated.hideCode(hidden)),
      maskSwitch(),
    ),
  );
}

/** @param {Seated} seated */
export function invite(seated) {
  const { invitation, seat, lobby } = seated;
  const passOn = hasShareSheet()
    ? labelledButton("share", t.invite.shareLink, () => share(withCardLanguage(invitation.url)))
    : labelledButton("copy", t.invite.copyLink, () => copy(withCardLanguage(invitation.url)));
  return [
    h(
      "div.invite",
      h(
        "div.stack",
        seat.codeHidden ? h("p.muted", t.invite.hidden) : [whereToJoin(invitation), codeTiles(invitation)],
        lobby.settings.locked && h("p.notice", t.invite.locked),
        h("div.buttons", passOn),
      ),
      !seat.codeHidden && qrCode(invitation),
    ),
    otherScreens(seated),
  ];
}
