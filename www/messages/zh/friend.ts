import type { FriendMessages } from "../en/friend.ts";

export const friend: FriendMessages = {
  opponent: "远方的朋友",
  needsServer:
    "实时对弈需要天元服务器，而这份天元没有。在这里和远方的朋友下，要每下一手发一个链接。",
  linkEachMove: "不用服务器：每下一手发一个链接",
  byChance: "猜先",
  name: "你的名字（可不填）",
  giveName: "显示",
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

  invite: "邀请朋友",
  moveSeat: "换一台设备继续",
  shareRecord: "改为分享带我的批注的棋谱",
  keepAsRecord: "保存为棋谱",
  review: "复盘",
  cannotOpen: "这是实时对局的链接，需要天元服务器，而这份天元没有。",
  toBoard: "回到棋盘",
  links: {
    invite: { title: "邀请朋友", about: "发送这个链接，或出示二维码。谁打开它，谁就和你对弈。" },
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
    sendEnding: "点“分享”可以让对方看到终局。",
    playBoth: "复制一份，自己下双方",
  },
};
