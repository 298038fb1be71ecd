import type { IosMessages } from "../en/ios.ts";

export const ios: IosMessages = {
  safari: {
    notice: "连续七天不来，Safari 就会删除你的棋局。",
    offer: "保住我的棋局…",
    title: "保住你的棋局",
    why: "连续七天不来，Safari 就会删除棋局；把天元添加到主屏幕就不会。那里的存储和 Safari 是分开的，所以请把棋局和学习进度带过去。",
    steps: [
      "点“复制我的棋局”。",
      "在 Safari 的“共享”菜单里选“添加到主屏幕”。",
      "从主屏幕打开天元，选“搬来我的棋局”。",
    ],
  },
  homeScreen: {
    notice: "在 Safari 里用过天元吗？这个应用有自己的存储，一开始是空的。",
    offer: "搬来我的棋局…",
    title: "从 Safari 搬来棋局",
    why: "连续七天不来，Safari 就会删除棋局，这个应用不会。",
    steps: [
      "在 Safari 里打开天元，在菜单里选“保住我的棋局”，再点“复制我的棋局”。",
      "回到这里，点“粘贴我的棋局”。",
    ],
  },
  copy: "复制我的棋局",
  paste: "粘贴我的棋局",
  links: "朋友发来的链接仍会在 Safari 里打开。要在应用里打开，请复制链接，粘贴到菜单的“打开…”里。",
  outcomes: {
    copied: "已复制。请到主屏幕上的天元里继续。",
    downloaded: "已下载。请在主屏幕上的天元里从备份恢复。",
    partial: "有些棋局读不出来，其余的可以带走了。",
    notCopied: "无法复制棋局，请改为下载备份。",
    notDownloaded: "无法生成备份。",
    notPasted: "没有粘贴到棋局。请先在 Safari 里复制，或在那里下载备份。",
  },
};
