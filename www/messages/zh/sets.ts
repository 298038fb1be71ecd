import type { SetMessages } from "../en/sets.ts";

export const sets: SetMessages = {
  untitled: "未命名题集",
  count: (number, total) => `第 ${number} 页，共 ${total} 页`,
  allPages: "所有页",
  previousPage: "上一页",
  nextPage: "下一页",
  next: "继续",
  finish: "完成",
  more: "显示更多",
  showAnswer: "看答案",
  justLook: "看看这个局面。可以在棋盘上试下。",
  firstLineCounts: "这个文件没有标出正解，因此以第一个变化为正解。",
  outcomes: {
    right: "一次做对",
    later: "后来做对",
    shown: "看了答案",
    missed: "没做出",
    skipped: "跳过",
  },
  tally: ({ right, later, shown, skipped }) => {
    const parts = [
      `一次做对 ${right} 题`,
      later && `后来做对 ${later} 题`,
      shown && `看了答案 ${shown} 题`,
      skipped && `还没做出 ${skipped} 题`,
    ];
    return `共 ${right + later + shown + skipped} 题：${parts.filter(Boolean).join("，")}。`;
  },
  startAgain: "从头再做",
  cleared: "姓名和成绩已清除，可以从头再做。",
  openAsRecord: "在复盘中打开（含答案）",
  editInTeach: "在教学中编辑",
  tooManyPages: (most) => `一个题集最多 ${most} 页。请另建一个题集，用“添加一页”挑选其中一部分。`,

  handIn: {
    title: "交作业",
    name: "你的姓名",
    make: "生成作业码",
    ready: (name) => `${name}的作业`,
    howToSend: "把这个二维码给老师扫，或把链接发给老师。现在还没有发出任何内容。",
    isYours: "这个链接是你自己的作业。请把它发给老师，老师就能看到你的成绩。",
    notForExams: "这只用于反馈，不适合考试：答案就在题集里，姓名也可以随意填写。",
  },
};
