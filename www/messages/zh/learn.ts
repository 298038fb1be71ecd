import type { Color, Tally } from "../../api/types.ts";
import type { LearnMessages } from "../en/learn.ts";

const side = { black: "黑棋", white: "白棋" };

function sum(color: Color, { territory, dead, prisoners, komi, total }: Tally): string {
  const extras = [
    dead + prisoners > 0 && ` + 提子 ${dead + prisoners}`,
    komi > 0 && ` + 贴目 ${komi}`,
  ].filter(Boolean);
  const result = extras.length > 0 ? `${extras.join("")} = ${total}` : "";
  return `${side[color]}：围空 ${territory}${result} 目。`;
}

export const learn: LearnMessages = {
  title: "学下围棋",
  about: (lessons) => `${lessons} 节小课，从第一颗棋子到第一盘棋，在棋盘上边下边学。`,
  start: "开始第一课",
  continue: (title) => `继续学习：${title}`,
  solved: (count, total) => `共 ${total} 题，已做对 ${count} 题。`,
  practice: "练习与进度",
  lessons: "课程",
  sets: "我的题集",
  solvedInSet: (count) => `已做对 ${count} 题`,
  noSuchLesson: "没有找到这一课。如果是老师自编的课，请先打开课程文件。",

  allLessons: "全部课程",
  step: (number, total) => `第 ${number} 步，共 ${total} 步`,
  back: "上一步",
  skip: "跳过这一步",
  next: "下一步",
  nextLesson: (title) => `下一课：${title}`,
  finish: "完成",
  firstGame: "下第一盘棋",
  watch: "看演示",
  replay: "再看一遍",
  why: "看看为什么",
  hint: "提示",
  hintAt: (move) => (move === "pass" ? "提示：这里不必落子。" : `提示：试试圈出的 ${move}。`),
  retry: "再试一次",
  check: "选好了",
  pass: "停一手",
  chosen: (count) => `（已选 ${count} 个）`,
  right: "答对了！",
  wrong: "还不对。",

  onPaper: {
    "tap-liberties": () => "带 △ 的棋子有哪些气？",
    "tap-group": () => "哪些棋子和带 △ 的棋子连成一块？",
    "tap-forbidden": () => "哪些点是黑棋的禁入点？",
    "tap-territory": (color) => `哪些点是${side[color]}围住的空？`,
    "tap-dead": () => "哪些棋子是死子？",
  },

  verdict: {
    notThere: "请看圈出的位置。",
    otherLiberties: (count, wanted) => `下在这里有 ${count} 口气，不是 ${wanted} 口。`,
    notAtari: (count) => `白棋还有 ${count} 口气。只剩一口气才叫打吃。`,
    ownAtari: (point) => `你自己只剩一口气，白棋下在 ${point} 就把你提掉了。`,
    took: (count) => `你提掉了 ${count} 颗子。`,
    notTaken: "带标记的棋子还有气。",
    libertyLeft: (point) => `白棋在 ${point} 还有一口气，提不掉。`,
    ranOut: (point, count) => `白棋的最后一口气在 ${point}。白棋下在那里，就有了 ${count} 口气。`,
    apart: (cut) => `带标记的棋子还没有连上${cut ? `，白棋在 ${cut} 把它们切断了` : ""}。`,
    goOn: (reply) =>
      `好棋。白棋${reply === "pass" ? "只好停一手" : `应在 ${reply}`}。请接着下，直到提子。`,
    escaped: (count) => `请看：白棋逃出去了，有 ${count} 口气。`,
    allEscaped: "请看：带标记的白子都安全了。",
    lives: (reply, eyes) =>
      `白棋${reply ? `下在 ${reply} 就` : "已经"}活了${eyes > 1 ? "，有两只眼" : "，再也吃不掉"}。`,
    lost: (first, isLong) =>
      isLong
        ? `请看：白棋从 ${first} 下起，无论你怎么应，都会被吃掉。`
        : `白棋下在 ${first}，把你的棋提掉了。`,
    stillOpen: (gap, count, wanted) =>
      `${gap ? `白棋从缺口 ${gap} 冲了进来。` : ""}你围到 ${count} 目，不是 ${wanted} 目。`,
    filledOwn: (before, now) => `这是填自己的空：原来有 ${before} 目，现在只剩 ${now} 目。`,
    gaveAway: "这颗子孤零零地落在白棋的地里，活不了，等于白送一子。",
    tooHard: "这道题的变化太多，天元无法判断。请缩小题目的范围。",
    noEngine: "判题所需的部分没有加载成功，请检查网络连接。",

    takenPoint: (point) => `${point} 上有棋子，而气一定是空点。`,
    notBeside: (point) => `${point} 不是气：它没有沿着线紧挨这块棋。斜着的不算。`,
    missedLiberty: (point) => `漏了 ${point}：它是空点，沿着线一步就到。`,
    notJoined: (point) => `${point} 不属于这块棋。同色的棋子沿着线紧挨着，才算连接。`,
    missedStone: (point) => `漏了 ${point}：它沿着线和这块棋连在一起。`,
    allowed: (point, captured, count) =>
      `黑棋可以下在 ${point}：${captured > 0 ? `先提掉 ${captured} 子，就` : "落子后还"}有 ${count} 口气。`,
    missedForbidden: (point) => `漏了 ${point}：黑棋下在那里没有气，又不能提子。`,
    missedKo: (point) => `漏了 ${point}：劫不能马上提回。`,
    notTerritory: (point, color) =>
      `${point} 不是${side[color]}的地。只有被${side[color]}单独围住的空点才算。`,
    missedTerritory: (point, color) => `漏了 ${point}：围住它的只有${side[color]}。`,
    hasEyes: (point) => `${point} 这块棋是活棋：它有两只眼。`,
    hasRoom: (point) => `${point} 这块棋是活棋：它有足够的地方做出两只眼。`,
    inSeki: (point) => `${point} 这块棋是双活。请看：谁去紧气，谁就被提掉。`,
    isDead: (point) => `漏了圈出的 ${point}：它做不出两只眼，会被提掉。`,

    liberties: (count) => `一共有 ${count} 口气。`,
    groups: (color, count) => `${side[color]}一共有 ${count} 块。`,
    territory: (color, count) => `${side[color]}围了 ${count} 目。`,
    sum,
    lead: ({ black, white, margin }) => {
      const winner = side[margin > 0 ? "black" : "white"];
      const result = margin === 0 ? "和棋。" : `${winner}胜 ${Math.abs(margin)} 目。`;
      return `${sum("black", black)}${sum("white", white)}${result}`;
    },
  },

  games: {
    title: "吃子棋等双人游戏",
    capture: "吃子棋",
    aboutCapture: "比比谁先提到子。学完第 3 课就能下。",
    target: (count) => `先提 ${count} 子胜`,
    stones: "子多为胜",
    aboutStones: "下到双方都停一手，棋盘上谁的子多谁获胜。",
    mostStones: "比谁子多",
  },

  teachers: {
    title: "教师专区",
    about: "要给学生出自己的题，请在“教学”中制作题集。以前写的课程文件可以在这里打开。",
    open: "打开课程文件",
    own: "自编课程",
    remove: (title) => `移除${title}`,
    removed: (title) => `已移除“${title}”。`,
    cleared: "学习进度已清除。",
    reset: "清除学习进度",
    aboutReset:
      "这个浏览器里的课程、练习、题集进度和与电脑对弈的战绩都会清零。已保存的棋局不受影响。",
    confirmReset: "从头再来",
    inStep: (step) => (step ? `第 ${step} 步中，` : ""),
    faults: {
      "too-large": () => "文件太大，不像是课程文件。",
      "not-json": () => "这不是 JSON 文件，或其中的括号、引号、逗号有误。",
      field: (name) => `“${name}”缺失或有误。`,
      unknown: (name) => `没有“${name}”这个字段。`,
      board: () => "“board”最多 19 行，各行须等长，只能使用 . X O B W 和 *。",
      point: (name) => `${name} 不是棋盘上的点。`,
      marks: (letter) => `这种题需要标出目标棋子，且都用 ${letter} 标记。`,
      breathless: (point) => `${point} 这块棋没有气。`,
      refused: () => "其中的着手或局面不符合规则。",
    },
  },
};
