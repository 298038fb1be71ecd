import type { TeachMessages } from "../en/teach.ts";
import { zh as board } from "./board.ts";

const { side } = board;
const list = (names: string[]): string => names.join("、");

export const zh: TeachMessages = {
  newPosition: "新棋盘",
  newPositionNote: "现在的局面会保存在最近的棋局中。",
  present: "演示",
  stopPresenting: "退出演示",
  clicker: "按 Page Down 前进，按 Page Up 后退。",
  caption: "添加说明或问题…",
  crop: "只显示有棋子的局部",
  numberMoves: "显示手数",

  search: {
    title: "演示数气与数空",
    pick: "点选一颗棋子，找出整块棋和它的气；或点选一个空点，找出整片空。",
    countBoard: "全盘点目",
    player: "搜索的步骤",
    first: "第一步",
    back: "上一步",
    play: "播放",
    pause: "暂停",
    forward: "下一步",
    last: "最后一步",
    speed: "速度",
    speeds: { slow: "慢", normal: "中", fast: "快" },
    lists: "队列与已访问的点",
    queue: "队列",
    visited: "已访问",
    liberties: "气",
    touched: "相邻的棋子",
    none: "无",
    soFar: "已数的空",

    startGroup: (point, color) => `从 ${point} 开始：哪些${side[color]}沿着线与它相连？`,
    visitStone: (point, found) =>
      found.length > 0 ? `${point} 与 ${list(found)} 相连。` : `${point} 旁边没有新的同色棋子。`,
    allStones: (count) => `这块棋共有 ${count} 子。现在来数气。`,
    liberty: (point, from, number) => `${point} 是紧挨着 ${from} 的空点：第 ${number} 口气。`,
    libertyAgain: (point, from) => `${point} 也紧挨着 ${from}，但同一口气只算一次。`,
    breathes: (size, free) =>
      `这块棋有 ${size} 子，${free} 口气${free === 1 ? "：正被打吃" : ""}。`,
    captured: (size) => `这块棋有 ${size} 子，没有气：要被提掉。`,

    startRegion: (point) => `从 ${point} 开始：哪些空点与它相连？它们挨着哪一方的棋？`,
    filling: (count, colors) =>
      `已找到 ${count} 个空点，${
        colors.length > 0 ? `挨着${colors.map((color) => side[color]).join("和")}` : "还没挨着棋子"
      }。`,
    owned: (color, count) => `这片空只挨着${side[color]}：是${side[color]}的 ${count} 目。`,
    touchesOnly: (color, count) => `这 ${count} 个空点只挨着${side[color]}。`,
    sekiEyes: (count) => `按本规则，双活中的 ${count} 个点不算目。`,
    falseEyes: (count) => `按本规则，${count} 个假眼迟早要粘上，不算目。`,
    gets: (color, count) => `${side[color]}得 ${count} 目。`,

    noDead: "没有标出死子。点选一块棋可标为死棋。",
    lifted: (count) => `先拿掉 ${count} 颗死子。点选一块棋可改判死活。`,
    thenRegions: "然后逐片数空。",
    noRegions: "按本规则，空点不计分。",
    totals: (black, white) => `黑棋合计 ${black}，白棋合计 ${white}。`,
  },

  problem: {
    title: "出题",
    steps: [
      "摆好局面，选定先行的一方。",
      "下出正解，包括对方的应手。",
      "把最后一手标为正解。",
      "试做一遍，再分发。",
    ],
    done: "已完成",
    playAnswer: "下出正解",
    markRight: "标为正解",
    markedRight: "✓ 已标为正解",
    more: "要添加别的正解或失败图，请回到摆好的局面再下一遍。",
    startHere: "以当前局面为题",
    question: "题目要求，如“吃掉两颗白子。”",
    remark: "学生下到这一手时看到的解说…",
    tryIt: "试做",
    backToEditing: "返回出题",
  },

  handOut: {
    title: "分发",
    ways: { link: "链接与二维码", picture: "图片", worksheet: "练习纸" },
    opensAs: "发给学生",
    position: "当前局面",
    problem: "题目",
    aboutPosition: "学生会看到这个局面及其标记和说明，并可以试下。",
    aboutProblem: "学生从摆好的局面开始落子，棋盘会应手并判断对错。",
    unmarked: "还没有标出正解，因此以最先下的变化为正解。",
    coordinates: "坐标",
    blackAndWhite: "黑白",
    png: "下载 PNG",
    svg: "下载 SVG",
    pictureFailed: "浏览器未能生成 PNG，请改为下载 SVG。",
    text: "文本棋图",
    copyText: "复制棋图",
  },

  worksheet: {
    title: "练习纸",
    about: "摆好的局面是题目，之后下的着手是答案。",
    add: "加入练习纸",
    added: "已加入。",
    holds: (count) => `练习纸上有 ${count} 道题。`,
    open: "打开练习纸",
    back: "返回棋盘",
    print: "打印",
    printNote: "每页可排六道题，答案另起一页。",
    empty: "练习纸还是空的。请先摆好局面，再选择“分发”中的“练习纸”。",
    heading: "标题",
    usualHeading: "围棋练习",
    name: "姓名",
    answers: "答案",
    question: "问题",
    answer: "答案",
    numbered: (number) => `第 ${number} 题`,
    toPlay: (color) => (color === "black" ? "黑先。" : "白先。"),
    earlier: (number) => `把第 ${number} 题前移`,
    later: (number) => `把第 ${number} 题后移`,
    remove: (number) => `删除第 ${number} 题`,
    removeAll: "全部删除",
    putBack: "撤销删除",
  },
};
