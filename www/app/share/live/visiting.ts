// From the address of a shared board to its screen.

import { asFailure, failure } from "../../../api/errors.ts";
import {
  type BoardRoom,
  enterBoard,
  prepareLive,
  readAddress,
  showGuest,
} from "../../../element/host.ts";
import { liveWords } from "../../../messages/live.ts";
import { GameDocument } from "../../library/document.ts";
import { keepOnce } from "../../library/once.ts";
import { faultScreen } from "../../live/fault.ts";
import { serverOfSite } from "../../live/server.ts";
import { copyOf } from "../../sets/pages.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { inBoardsBar, tool } from "../../widgets/foot-bar.ts";
import { allowPresenting, presentingLooks, presentTool } from "../../widgets/presentation.ts";

function guestScreen(app: App, room: BoardRoom): Screen {
  const keep = async (): Promise<void> => {
    const document = new GameDocument([copyOf(app.board.game)], "review");
    await app.library.get("game");
    await keepOnce(app.library, document);
    app.open(document);
  };
  return {
    name: "review",
    looks: presentingLooks,
    enter(signal) {
      showGuest(app.board, room, (game, controller) => app.show(game, controller));
      allowPresenting(app, signal);
    },
    slots: () => inBoardsBar([tool(app.words.share.live.keepCopy, "file", keep), presentTool(app)]),
  };
}

export async function visitScreen(app: App, fragment: string): Promise<Screen> {
  await prepareLive(app.language);
  try {
    const server = serverOfSite();
    if (!server) {
      throw failure("no-server", "this copy has no server");
    }
    return guestScreen(app, await enterBoard(readAddress(server + fragment)));
  } catch (thrown) {
    const { code } = asFailure(thrown, "bad-address");
    return faultScreen(app, code, () => {
      const say = liveWords(app.language).shared;
      return { "no-room": say.ended, "no-seat": say.wrongLink }[code];
    });
  }
}
