import type { LevelMessages, PathMessages } from "../en/path.ts";

export const path: PathMessages = {
  stages: {
    rules: { title: "基本规则", picture: "你的棋子拼出了一只小猫！" },
    capturing: { title: "追与逃", picture: "你的棋子拼出了一条鱼！" },
    "first-game": { title: "下完一盘棋", picture: "你的棋子拼出了一只熊猫！" },
    tactics: { title: "吃子技巧", picture: "你的棋子拼出了一只螃蟹！" },
    cutting: { title: "切断与对杀", picture: "你的棋子拼出了一只蝴蝶！" },
    life: { title: "棋的死活", picture: "你的棋子拼出了一只兔子！" },
    size: { title: "棋的大小", picture: "你的棋子拼出了一头鲸鱼！" },
    opening: { title: "布局", picture: "你的棋子拼出了一艘帆船！" },
    fighting: { title: "进阶战斗", picture: "你的棋子拼出了一枚火箭！" },
  },
  holds: (lessons, themes, games) =>
    `${lessons > 0 ? `${lessons} 节课，` : ""}${themes} 组题，${games} 盘棋`,
  stepsDone: (done, total) => `共 ${total} 步，已完成 ${done} 步`,
  youKnowThis: "这些你已经会了",
  costsMost: (weakness, games, total) => `${total} 盘棋中有 ${games} 盘因“${weakness}”吃亏`,

  kinds: { lesson: "课程", problems: "做题", game: "与电脑对弈" },
  beat: (level, _, name) => `赢电脑（${name}，难度 ${level}）`,
  known: (count, total) => `已做对 ${count} / ${total}`,
  done: "已完成",
  skipped: "已跳过",
  skip: "跳过",
  skipStage: "全部跳过",

  nextStep: "下一步",
  next: {
    lesson: (title) => `下一课：${title}`,
    problems: (title) => `接着做题：${title}`,
    game: (title) => `下一步：${title}`,
  },
  atEnd: "你已经走完了全程。每一步都可以再来一次。",
  finished: {
    lesson: (title) => `学完了：${title}`,
    problems: (title) => `做完了：${title}`,
    game: (title) => `做到了：${title}`,
  },
  score: (right, total) => `${total} 题中一次做对 ${right} 题。`,
  anotherRound: "再来一组？",
  lacking: (count) => `再有 ${count} 题一次做对，这一步就完成了。`,
  whatWillItBe: (steps) => `会拼出什么呢？再完成 ${steps} 步就知道了。`,
  again: "再摆一遍",

  bar: { mistakes: "失误", opponents: "对手", level: "水平", forTwo: "双人", teachers: "教师" },
};

export const level: LevelMessages = {
  alreadyPlay: "我已经会下",
  takenForBeginner: "课程和题目目前还是按初学者安排的。",
  title: "我的水平",
  about: (questions) => `做 ${questions} 道题，看看从哪里开始。做对了题目会变难，错几道很正常。`,
  find: "测一测",
  goOn: (number, total) => `接着做第 ${number} 题（共 ${total} 题）`,
  orChoose: "也可以自己选",
  option: (kyu, isFirst) => `${kyu} 级${isFirst ? "：初学" : ""}`,
  keep: "就用这个水平",
  adapts: "之后水平会随你的答题情况调整。它只用来选题，不是正式级位。",
  finding: "水平测试",
  dontKnow: "不会做",
  seeLevel: "查看结果",
  placed: (kyu) => `你的题目从 ${kyu} 级左右开始，随时可以在“水平”里更改。`,
};
