import type { TimeControl } from "../../generated/live.js";
import type { FriendMessages } from "../en/friend.ts";

function span(seconds: number): string {
  return seconds > 0 && seconds % 60 === 0 ? `${seconds / 60} 分钟` : `${seconds} 秒`;
}

function clock(control: TimeControl): string {
  const main = `每方 ${span(control.main)}`;
  switch (control.kind) {
    case "absolute":
      return `${main}。`;
    case "fischer":
      return `${main}，每手加 ${span(control.increment)}。`;
    case "byoyomi":
      return `${main}，${control.periods} 次 ${span(control.period)}读秒。`;
    case "canadian":
      return `${main}，之后每 ${span(control.period)}须下 ${control.stones} 手。`;
  }
}

export const friend: FriendMessages = {
  opponent: "远方的朋友",
  needsServer:
    "实时对弈需要天元服务器，而这份天元没有。选“远方的朋友”，可以改为每下一手发一个链接。",
  linkEachMove: "不用服务器：每下一手发一个链接",
  byChance: "猜先",
  name: "你的名字（可不填）",
  giveName: "确定",
  hints: "双方都可以用提示和形势判断",
  clock: "用时",
  clocks: {
    none: "不计时",
    quick: "快棋：3 分钟，每手加 5 秒",
    steady: "常规：10 分钟，每手加 10 秒",
    long: "慢棋：30 分钟，5 次 30 秒读秒",
    absolute: "包干制…",
    fischer: "加秒制…",
    byoyomi: "读秒制…",
    canadian: "加拿大读秒…",
  },
  clockFields: {
    main: "每方分钟数",
    increment: "每手加秒",
    period: "每次读秒秒数",
    periods: "读秒次数",
    stones: "每次读秒须下手数",
  },
  badClock: "无法按这个设置计时。时间须在 1 秒到 30 天之间，次数须在 1 到 100 之间。",
  getLink: "获取链接",
  making: "正在创建对局…",

  terms: { rules: (name) => `规则：${name}。`, clock, hints: "可以用提示。" },
  absence: {
    clockRuns: (name) => `你和${name}的对局正在计时，轮到你了。`,
    joined: (name) => `${name}已加入你的对局。`,
    waits: (name) => `${name}在实时对局里等你。`,
    over: (name) => `你和${name}的对局已结束。`,
    rematch: (name) => `你和${name}的新一局已开始。`,
  },
  arrival: {
    ownInvitation: "那是你自己发出的邀请，要由你的朋友打开。",
    ownGame: "你是这盘棋的对局者。",
    toOwnSeat: "回到我的位置",
    taken: "这个位置已经有人了，所以你在观战。",
    itIsMine: "那就是我",
  },

  invite: "邀请朋友",
  moveSeat: "换一台设备继续",
  shareRecord: "改为分享带我的批注的棋谱",
  keepAsRecord: "保存为棋谱",
  review: "复盘",
  cannotOpen: "这是实时对局的链接，需要天元服务器，而这份天元没有。",
  toBoard: "回到棋盘",
  links: {
    invite: { title: "邀请朋友", about: "发送这个链接，或出示二维码。谁先打开它，谁就和你对弈。" },
    watch: { title: "邀请观战", about: "打开这个链接的人可以观战，但不能落子。" },
    seat: {
      title: "换一台设备继续",
      about: "在你的另一台设备上打开这个链接。请勿外传：拿到它的人可以替你落子。",
    },
    play: {
      title: "分享",
      about: "把这个链接发给对方。对方下完会发回一个新链接，打开它，这盘棋就接着下。",
    },
  },

  byLink: {
    youPlay: { black: "链接对弈，你执黑。", white: "链接对弈，你执白。" },
    iPlay: { black: "我执黑", white: "我执白" },
    send: "请点“分享”，把链接发给对方。",
    awaitReply: "发出链接后，等对方发回新链接，再打开它。",
    sendEnding: "点“分享”可以让对方看到终局。",
    playBoth: "复制一份，自己下双方",
  },
};
