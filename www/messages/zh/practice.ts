import type { PracticeMessages } from "../en/practice.ts";

const board = (name: string): string => (name === "capture" ? "吃子棋" : `${name} 路`);

export const practice: PracticeMessages = {
  title: "练习",
  today: "今日练习",
  startToday: "开始今日练习",
  continueToday: "继续今日练习",
  aboutToday: "每天十题左右：适合你的新题、以前做错的题，还有你自己对局中的失误。",
  doneToday: (right, total) =>
    `今天的练习做完了：${total} 题中一次做对 ${right} 题。${right < total ? "其余的题会换个方向再出现。" : "明天还有新题。"}`,
  progress: "我的进度",
  themes: "专题",
  aboutThemes: (mastered, total) =>
    `共 ${total} 个专题，已掌握 ${mastered} 个。一个专题中有四分之三的题最近一次是一次做对的，就算掌握。`,
  known: (count, total) => `${count} / ${total}`,
  mastered: "已掌握",
  example: (theme) => `例题：${theme}`,
  nextMove: "下一手",
  watchAgain: "再看一遍",
  ownGame: "你的对局",
  grade: (kyu) => `难度：估计约 ${kyu} 级。`,
  willComeBack: "从明天起，这几手会出现在你的每日练习中。",

  ladder: {
    title: "与电脑对弈",
    about: "每格是你对该难度的胜负局数。点选一格即可对弈。",
    board,
    record: (name, level, wins, losses) => `${board(name)}，难度 ${level}：${wins} 胜 ${losses} 负`,
    terms: ({ board: name, level, handicap }) => {
      const extra =
        handicap === 0 ? "" : `，${handicap > 0 ? "受" : "让"} ${Math.abs(handicap)} 子`;
      return `${board(name)}，难度 ${level}${extra}`;
    },
    play: (terms) => `下一盘：${terms}`,
    nextGame: "下一盘",
    sameAgain: "按同样的条件再下一盘就很合适。",
    shouldBeEven: (terms) => `下一盘建议：${terms}，应该势均力敌。`,
    movingOn: (terms) => `可以更进一步了：${terms}。`,
  },
};
