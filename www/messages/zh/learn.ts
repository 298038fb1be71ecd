import type { LearnMessages } from "../en/learn.ts";

export const learn: LearnMessages = {
  title: "学下围棋",
  about: "从第一颗棋子到第一盘棋，一小步一小步，在棋盘上边下边学。",
  start: "开始第一课",
  sets: "我的题集",
  solvedInSet: (count) => `已做对 ${count} 题`,
  noSuchLesson: "没有找到这一课。如果是老师自编的课，请先打开课程文件。",

  step: (number, total) => `第 ${number} 步，共 ${total} 步`,
  back: "上一步",
  skip: "跳过这一步",
  next: "下一步",
  watch: "看演示",
  replay: "再看一遍",
  why: "看看为什么",
  hintAt: (move) => (move === "pass" ? "提示：这里不必落子。" : `提示：试试圈出的 ${move}。`),
  retry: "再试一次",
  right: "答对了！",
  wrong: "还不对。",

  games: {
    title: "吃子棋等双人游戏",
    capture: "吃子棋",
    aboutCapture: "比比谁先提到子。学完前三课就能下。",
    target: (count) => `先提 ${count} 子胜`,
    stones: "子多为胜",
    aboutStones: "下到双方都停一手，棋盘上谁的子多谁获胜。",
    mostStones: "比谁子多",
  },

  teachers: {
    title: "教师专区",
    about: "要给学生出自己的题，请在“教学”中制作题集。以前写的课程文件可以在这里打开。",
    open: "打开课程文件",
    cleared: "学习进度已清除。",
    reset: "清除学习进度",
    aboutReset:
      "这个浏览器里的学习之路、练习、水平、名字和题集进度都会清零。已保存的棋局不受影响。",
    keep: "保留进度",
    confirmReset: "从头再来",
  },
};
