import type { LibraryMessages } from "../en/library.ts";

function notStored(count: number, trouble?: string): string {
  return `有 ${count} 项没有存入，因为${trouble === "full" ? "浏览器的存储空间已满" : "浏览器没能保存"}。`;
}

export const library: LibraryMessages = {
  none: "下过或打开过的棋局会保存在这里。",
  search: "按名字、日期、棋盘或胜负搜索",
  noneFound: "没有符合的棋局。",
  foundIn: (number, title, more) =>
    `第 ${number} 局${title && `：${title}`}${more > 0 ? `，另有 ${more} 局` : ""}`,
  more: (count) => `显示更多（${count}）`,
  remove: (title) => `删除${title}`,
  deleted: (title) => `已删除：${title}`,
  bin: (count, days) => `最近 ${days} 天删除的棋局（${count}）`,
  putBack: "恢复",
  notChanged: "浏览器没能保存，所以没有改动。",
  cannotRead: "这局棋无法读取。从备份恢复，或重新打开它的文件，就可以修复。",
  working: "正在处理…",
  keptForGood: "棋局只保存在这个浏览器里。浏览器已同意长期保留，除非你清除它的数据。",
  mayBeCleared:
    "棋局只保存在这个浏览器里，可能被它清除：Safari 在七天没有访问后就会清除。请留好备份。",
  lostOnClosing: "未保存的内容在关闭页面后就会丢失。备份文件会包含这些内容。",
  entry: {
    untitled: { play: "双人对弈", review: "棋谱", teach: "未命名题集", learn: "要做的题集" },
    computer: (level) => `电脑，难度 ${level}`,
    byLink: "链接对弈",
    live: "实时对局",
    invited: "朋友还没有进来",
    theirLiveMove: "等对方下",
    counting: "等待点目",
    cutOff: "不完整",
    won: "你赢了。",
    lost: "你输了。",
    yourMove: "该你下了",
    theirMove: "发出链接后，等对方下",
    moves: (count) => `${count} 手`,
    pages: (count) => `${count} 页`,
    games: (count) => `${count} 局`,
  },
  files: {
    added: ({ added, known, unsaved }) =>
      [
        added > 0 && `已添加 ${added} 个文件。`,
        known > 0 && `有 ${known} 个文件原来就有。`,
        unsaved > 0 && notStored(unsaved),
      ]
        .filter(Boolean)
        .join(""),
    edited: "这份棋谱已在“我的棋局”中，打开的是你修改过的版本。",
    badLesson(fault) {
      const step = fault.match(/^in step (\d+)/)?.[1];
      return `课程文件${step ? `的第 ${step} 步` : ""}有误（${fault}）`;
    },
    openOriginal: "打开原始棋谱",
  },
  backup: {
    make: "下载备份",
    restore: "从备份恢复…",
    made: (missing) =>
      missing > 0
        ? `备份已下载，但有 ${missing} 局无法读取，没有包含在内。`
        : "备份已下载，包含棋局、题集、学习进度和成绩。",
    tooMuch: "内容太多，一个备份放不下。请把最大的棋谱下载为 SGF，再从这里删除。",
    partial: "浏览器没有给出其余内容，所以备份里只有你最近的改动。",
    failed: "无法生成备份。",
    restored({ added, updated, beside, sets, exercises, handIns, damaged, unsaved, trouble }) {
      const news = [
        added + updated > 0 && `${added + updated} 局棋`,
        sets > 0 && `${sets} 个题集`,
        exercises > 0 && `${exercises} 道习题的进度`,
        handIns > 0 && `${handIns} 份作业`,
      ].filter(Boolean);
      const sentences = [
        news.length > 0 && `已恢复：${news.join("、")}。`,
        beside > 0 && `有 ${beside} 项在这里也改动过，两个版本都已保留。`,
        unsaved > 0 && notStored(unsaved, trouble),
        damaged > 0 && `有 ${damaged} 项已损坏，已略去。`,
      ];
      return sentences.filter(Boolean).join("") || "备份里的内容这里都已经有了。";
    },
    faults: {
      "backup-damaged": "备份不完整或已损坏。",
      "backup-newer": "备份来自更新版本的天元。请刷新页面以更新。",
      "backup-too-large": "备份不能超过 250 MB。",
    },
  },
  link: {
    older: "那个链接比本局的进度旧，现在显示的是最新的局面。",
    openApart: "作为棋谱打开",
    contradicts: "这个链接改动了已经应过的着手，你的棋局保持不变。请把你的链接再发给对方一次。",
  },
};
