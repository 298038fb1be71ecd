import type { ShareMessages } from "../en/share.ts";

export const share: ShareMessages = {
  link: "链接",
  about: {
    review: "链接里包含整份棋谱，打开后停在这一手。",
    set: "链接里包含整个题集，打开即可做题。",
  },
  making: "正在生成链接…",
  failed: "这个浏览器无法生成链接，请改为下载 SGF。",
  copyLink: "复制链接",
  copied: "已复制。",
  copyByHand: "浏览器不允许自动复制。内容已选中，请手动复制。",
  send: "发送…",
  onlyHere: "这个链接只能在本机打开。要让其他设备也能打开，请从网站访问天元，再在那里生成链接。",
  long: (characters) =>
    `这个链接有 ${characters} 个字符，有些软件会把它截断。发送 SGF 文件更稳妥。`,
  qr: "二维码",
  qrOfLink: "链接的二维码",
  fillScreen: "全屏显示",
  scan: "扫码打开棋盘",
  dense: "二维码较密，请靠近扫描。",
  tooLongForQr: "链接太长，无法生成二维码。",
  offlineCopy: "下载单文件版，离线也能用",
  live: {
    title: "实时共享",
    links: { follow: "只能跟随", move: "也能落子" },
    about: {
      follow: "打开这个链接的人会实时看到你的落子、标记和指针。",
      move: "打开这个链接的人还可以翻看棋谱、试下变化，这些变化会加入你的棋谱。",
    },
    kept: "在你停止共享之前，服务器会保存这份棋谱，包括其中的姓名和评注。",
    isLive: "这个棋盘正在实时共享。",
    isElsewhere: "另一份棋谱仍在共享。这一份没有。",
    showLinks: "链接",
    stop: "停止共享",
    trouble: (code) =>
      ({
        unreachable: "没有连接。连接恢复后，别人会重新看到这个棋盘。",
        "too-large": "这份棋谱太大，无法实时共享。",
      })[code] ?? "这个棋盘已停止共享。",
    notStarted: "服务器没有响应，棋盘没有共享。",
    notStopped: "服务器没有响应，棋盘仍在共享。请重试。",
    keepCopy: "保存副本",
  },
};
