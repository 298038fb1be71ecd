import type { PracticeMessages } from "../en/practice.ts";

const board = (name: string): string => (name === "capture" ? "吃子棋" : `${name} 路`);
const stones = (count: number): string => `受 ${count} 子`;

export const practice: PracticeMessages = {
  today: "今日练习",
  startToday: "开始",
  continueToday: "继续",
  aboutToday: (problems, own) =>
    `${problems} 道题${own > 0 ? `，加上你实战中的 ${own} 个失误` : ""}`,
  left: (done, total) => `共 ${total} 题，已做 ${done} 题`,
  count: (number, total) => `第 ${number} 题，共 ${total} 题`,
  todayIsDone: "今天的练习做完了",
  doneToday: (right, total) =>
    `${total} 题中一次做对 ${right} 题。${right < total ? "其余的题以后还会出现。" : "明天还有新题。"}`,
  example: (theme) => `例题：${theme}`,
  tempting: "不是这里。",
  best: "应该下这里！",
  nextMove: "下一手",
  ownGame: "你的对局",
  grade: (kyu) => `难度：估计约 ${kyu} 级。`,

  ladder: {
    title: "与电脑对弈",
    board,
    stones,
    record: (wins, losses) => `${wins} 胜 ${losses} 负`,
    band: ({ weakest, strongest }) =>
      weakest && strongest
        ? `约 ${weakest} 级到 ${strongest} 级`
        : `${weakest ?? strongest} 级或更${weakest ? "强" : "弱"}`,
    rank: (level, band) => `粗略估计，难度 ${level} 在 19 路上的棋力：${band}。`,
    aboutRanks: "级位只是粗略估计，方法是把各难度每手棋损失的目数与真人棋手相比。",
    terms: ({ board: name, level, handicap }, hadHandicap) => {
      const none = hadHandicap ? "，不让子" : "";
      const extra =
        handicap === 0 ? none : `，${handicap > 0 ? stones(handicap) : `让 ${-handicap} 子`}`;
      return `${board(name)}，难度 ${level}${extra}`;
    },
    play: (terms) => `下一盘：${terms}`,
    nextGame: "下一盘",
    sameAgain: "按同样的条件再下一盘就很合适。",
    shouldBeEven: (terms) => `下一盘建议：${terms}，应该势均力敌。`,
    movingOn: (terms) => `可以更进一步了：${terms}。`,
    takes: (color) => `你将改执${color}。`,
    toPath: "继续闯关",
    endsStep: "赢下这盘，又完成了一步。",
  },
};
