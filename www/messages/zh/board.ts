import type { OutcomeView } from "../../generated/board.js";
import type { BoardMessages } from "../en/board.ts";

const side = { black: "黑棋", white: "白棋" };

const CAUSES: Record<string, string> = {
  "fetch-failed": "棋谱未能下载",
  "wasm-failed": "程序未能载入",
  "unknown-format": "这不是可以识别的棋谱，请改用 SGF 文件",
  malformed: "棋谱的格式有误",
  "bad-size": "棋盘只能是 1 至 25 路",
  "not-go": "这不是围棋棋谱",
  "too-large": "文件太大，或其中的着手、对局太多",
  "unsupported-encoding": "浏览器不支持这种文字编码",
  "mangled-content": "棋谱被 Markdown 改动了",
  "bad-komi": "贴目必须是整数或半目，且不能太大",
  "bad-rules": "没有这种规则",
  "bad-point": "棋盘上没有这个点",
  "bad-encoding": "棋谱不使用这种文字编码",
  "bad-handicap": "棋盘放不下这么多让子",
};

/** The English message opens with the attribute's name, which a web author needs. */
function faultySetting(message: string): string {
  const name = message.match(/^(\w+) must/)?.[1];
  return name ? `${name} 属性的值有误` : "设置有误";
}

function result({ winner, by, margin }: OutcomeView): string {
  if (!winner) {
    return by === "void" ? "本局无胜负。" : "和棋。";
  }
  const how = {
    count: `胜 ${margin} 目`,
    resignation: "中盘胜",
    time: "因对方超时获胜",
    forfeit: "因对方判负获胜",
    other: "胜",
    void: "胜",
  };
  return `${side[winner]}${how[by]}。`;
}

export const zh: BoardMessages = {
  tag: "zh-CN",
  space: "",
  side,
  board: (width, height) => `围棋棋盘，${width} 乘 ${height} 路`,
  keys: "用方向键选点，按回车键落子。",
  reviewKeys: "用方向键前进或后退；按住 Shift 可选点，按回车键落子。",
  loading: "正在载入棋盘…",
  loadingEngine: "正在载入电脑",
  engineFailed: "电脑未能载入。请检查网络后重试。",
  browserTooOld: "浏览器版本太旧，无法运行电脑，但仍可双人对弈。",
  loadFailed: (reason) => `无法显示棋盘：${reason}`,
  cause: ({ code, line, message }) =>
    `${line ? `第 ${line} 行：` : ""}${CAUSES[code] ?? faultySetting(message)}。`,

  move: {
    start: (color) => `${side[color]}先行：请把棋子下在交叉点上。`,
    youStart: (color) => `你执${color === "black" ? "黑" : "白"}：请把棋子下在交叉点上。`,
    turn: (color) => `轮到${side[color]}。`,
    yourTurn: "轮到你了。",
    thinking: "电脑正在思考…",
    youCaptured: (count) => `你提了 ${count} 子。`,
    played: (color, point) => `${side[color]}下在 ${point}。`,
    captured: (color, point, count) => `${side[color]}下在 ${point}，提 ${count} 子。`,
    suicide: (color, point, count) => `${side[color]}下在 ${point}，自尽 ${count} 子。`,
    atari: (count) => `打吃：有 ${count} 子只剩一口气。`,
    ko: (point) => `打劫：不能立即在 ${point} 提回。`,
    passed: (color) => `${side[color]}停一手。`,
    secondPass: "再停一手即终局。",
    freeStones: (count) => `黑棋还要摆 ${count} 颗让子。`,
    captureGoal: (count) => `先提 ${count} 子的一方获胜。`,
    cycle: (move) => `局面与第 ${move} 手时相同。若双方互不相让，则为无胜负。`,
    onlyNeutral: "看来只剩单官，可以停一手了。",
    onlyNeutralByArea: "看来只剩单官，收完即可停一手。",
    tapAgain: (point) => `再点一次 ${point} 即可落子。`,
    numbered: (move) => `第 ${move} 手。`,
    variation: "这是变化图。",
    beginning: "棋局开始。",
    cutOff: "文件到这里中断了。",
    illegal: "棋谱中的这一手违反规则。",
  },

  refusal: {
    occupied: (point) => `${point} 已有棋子：只能下在空点上。`,
    suicide: (point, count) =>
      `${point} 是禁入点：落子后${count === 1 ? "这颗子" : `这 ${count} 颗子`}没有气，又不能提子。`,
    ko: (point, stone) => `${point} 是劫：${stone} 刚刚提劫，须先在别处下一手。`,
    superko: (point, move) =>
      `${point} 违反禁止全局同形：局面会与${move === 0 ? "开局时" : `第 ${move} 手之后`}相同。`,
    gameOver: "对局已经结束。",
  },

  point: {
    empty: (point) => `${point}：空点。`,
    stone: (point, color) => `${point}：${side[color]}。`,
    group: (point, color, size, free) =>
      `${point}：这块${side[color]}有 ${size} 子，${free} 口气${free === 1 ? "，正被打吃" : ""}。`,
    territory: (color, count) => `${side[color]}的 ${count} 目：四周只有${side[color]}。`,
    withDead: "死子要先拿掉。",
    marked: (color) => `棋谱把这里标为${side[color]}的地。`,
    shared: "这片空点与黑白双方都相邻，不属于任何一方。",
    untouched: "这片空点不与任何棋子相邻，不属于任何一方。",
    sekiEye: "这里不算目：周围的棋没有两只眼，按双活处理。",
    falseEye: "这里不算目：这是假眼，迟早要粘上。",
    gap: (color) => `${side[color]}的边界在这里还没封好。`,
    markedDead: "已标为死棋。",
    markedAlive: "已标为活棋。",
    fate: {
      "two-eyes": "活棋：有两只眼。",
      enclosed: "死棋：被两眼活棋围住，无法做活。",
      seki: "估计是双活：双方都不能紧气。",
      "likely-alive": "估计是活棋。",
      "likely-dead": "估计是死棋：做不出两只眼，也逃不出去。",
      unsure: "死活不明：可以试下验证。",
    },
  },

  ending: {
    result,
    inStones: (count) => `按数子法，即胜 ${count} 子。`,
    byCapture: (color, count) => `${side[color]}提了 ${count} 子，获胜。`,
    youWon: "你赢了！",
    computerWon: "电脑赢了。",
    judging: "正在判断死子…",
    bothPassed: "双方都停了一手。",
    lead: (color, margin) =>
      color ? `按目前的标记，${side[color]}胜 ${margin} 目。` : "按目前的标记，是和棋。",
    check: "点选一块棋可改判死活，然后确认结果。",
    adjust: "点选一块棋可改判死活。",
    byHand: "未能自动判断死子。",
    rough: "神经网络未能载入，死子只是粗略的判断。",
    inDoubt: "现在还不能断定谁胜。",
    gaps: (color, names) => `${side[color]}在 ${names.join("、")} 处的边界还没封好。`,
    closeGaps: "那一片不算任何一方的地，请继续对局把它封上。",
    premature: "双方都停了一手，但大半个棋盘还没有归属，请继续对局。",
    unsure: "标有 ? 的棋死活不明，可以试下验证。",
    early: "盘上可能还有目可争，可以继续对局。",
    trial: "正在试下：这些着手不损目，之后会全部收回。",
    trialGoal: "试着吃掉或救活有争议的棋。",
    estimating: "正在判断形势…",
    estimate: (color, margin) =>
      color ? `形势估计：${side[color]}领先约 ${margin} 目。` : "形势估计：双方势均力敌。",
  },

  hint: {
    move: (point) => `提示：试试 ${point}。`,
    pass: "提示：已经无利可图，可以停一手。",
  },

  sum: {
    tap: "点一下数字，就能在棋盘上看到这些目。",
    title: "计算胜负",
    territory: "围空",
    stones: "盘上活子",
    prisoners: "提子",
    dead: "对方死子",
    passStones: "停着交子",
    compensation: "让子贴还",
    komi: "贴目",
    total: "合计",
    countBy: "计算方法",
    byTerritory: "数目",
    byArea: "数子",
    recount: "仅供比较：",
  },

  players: {
    you: "你",
    prisoners: (count) => `提子 ${count}`,
    captured: (count, target) => `提子 ${count} / ${target}`,
    komi: (komi) => `黑贴 ${komi} 目`,
    computer: "电脑",
    toPlay: "行棋",
  },

  groups: {
    none: "没有棋子",
    more: (count) => `显示其余 ${count} 块`,
    entry: (size, free) => `${size} 子，${free} 气`,
  },

  overlays: {
    title: "棋盘显示",
    groups: "高亮整块棋",
    territory: "围空",
    liberties: "气数",
    atari: "被打吃的棋",
  },

  button: {
    more: "更多",
    groups: "棋块",
    pass: "停一手",
    takeBack: "悔棋",
    undo: "撤销",
    redo: "重做",
    hint: "提示",
    estimate: "形势判断",
    explain: "讲解",
    resign: "认输",
    noResult: "判为无胜负",
    accept: "确认结果",
    resume: "继续对局",
    playOut: "试下",
    leaveTrial: "返回点目",
    count: "点目",
    closeCount: "结束点目",
    playAgain: "再下一局",
    tryAgain: "重试",
    solution: "看正解",
    first: "第一手",
    previous: "上一手",
    next: "下一手",
    last: "最后一手",
    slider: "手数",
    comment: "解说",
    noComment: "这一手没有解说。",
    nextComment: "跳到下一条解说",
    nextFork: "跳到下一处变化",
    tree: "变化树。用上下方向键切换变化。",
    download: "下载",
    variation: (letter) => `变化 ${letter}`,
  },

  confirm: {
    resign: (color) => `${side[color]}要认输吗？认输后对局即告结束。`,
    pass: (stones) => `黑棋还有 ${stones} 颗让子没摆，停一手就等于放弃。`,
    playOn: "继续下",
  },

  problem: {
    open: (color) => `${side[color]}先行：请找出最好的一手。`,
    goOn: (color) => `请${side[color]}继续。`,
    solved: "正确！解题成功。",
    failed: "不对：这样下不成立。",
    wrong: "不对。",
    notGiven: "这不是题目给出的答案。请重试。",
    showing: "这是正解。",
    noAnswer: "这道题没有记录答案。",
    nothingToSolve: "这是示意图，无需作答。",
  },

  collection: {
    round: (number) => `第 ${number} 轮`,
    game: "棋谱",
    place: (number, count) => `${number} / ${count}`,
    previous: "上一题",
    next: "下一题",
  },

  diagram: {
    at: (move, place) => `${move} = ${place}`,
    pass: (move) => `${move} 停一手`,
    stones: (color, names) => `${side[color]}：${names}。`,
  },

  edit: {
    setUp: "摆子",
    play: "行棋",
    tools: "工具",
    next: "先行方",
    backToSetup: "回到摆好的局面",
    clear: "清空",
    tool: {
      black: "黑子",
      white: "白子",
      erase: "擦除",
      triangle: "三角",
      square: "方块",
      circle: "圆圈",
      cross: "叉号",
      letter: "字母",
      number: "数字",
      arrow: "箭头",
    },
    placeStones: (color) => `点击或拖动，摆放${side[color]}。`,
    erasing: "点击或拖动即可擦除。",
    marking: "点选一处加上标记，再点一次可去掉。",
    arrowStart: "请选择箭头的起点。",
    arrowEnd: "再选择箭头的终点。",
    noLiberties: (point) => `${point} 这块棋没有气：在对局中它早已被提掉。`,
  },
};

export default zh;
