import type { WhyMessages } from "../en/why.ts";

const side = { black: "黑棋", white: "白棋" };

export const why: WhyMessages = {
  working: "正在查看整盘棋…",
  tooLong: "这个变化超过 1,000 手，太长了，无法讲解。",
  variation: "这里讲解的是你刚才所在的变化图，不是实战。",
  noMoves: "还没有可以讲解的着手。",
  clean: (color) => `${side[color]}没有明显损目的着手。`,
  cleanLoss: "胜负在于细微之处，天元无法确定。",
  choose: (count, color) => `${side[color]}损失最大的是下面 ${count} 手。点选可以看到原因。`,
  at: (move) => (move === 0 ? "开局时：" : `第 ${move} 手之后：`),
  lead: (color, points) => (color ? `${side[color]}领先约 ${points} 目。` : "形势接近。"),

  played: (color, point, loss) =>
    `${side[color]}${point ? `下在 ${point}` : "停了一手"}，${loss ? `损失约 ${loss} 目` : "是失误"}。`,
  better: (point) => (point ? `下在 ${point} 更好。` : "停一手更好。"),
  bigger: (point) => `更大的一手在 ${point}。`,
  task: (color) => `${side[color]}先，请找出更好的一手。`,
  weighing: "正在判断这手棋…",
  same: "这就是实战的那一手。",
  found: "对，就是这一手！",
  asGood: (point) => `对，这手棋和${point ? ` ${point} ` : "停一手"}差不多好。`,
  costly: (loss) => (loss ? `这样下损失约 ${loss} 目。` : "这样下不行。"),
  answered: (color, point) => `${side[color]}会下在 ${point}。`,

  graph: "全局的形势变化",
  whose: "查看失误",
  move: (move) => `第 ${move} 手`,
  cost: (loss) => `约 ${loss} 目`,
  cancel: "取消",
  showProof: "演示",
  tryAgain: "再试一次",
  showAnswer: "看答案",
  nextMistake: "下一处失误",
  save: "写入棋谱",
  saved: "已作为解说和变化写入棋谱。",
  back: "返回棋局",
};
