import type { CostMessages } from "../en/costs.ts";

export const costs: CostMessages = {
  title: "我最常在哪里吃亏",
  invitation: "导入你的棋谱，看看答案",
  weaknesses: {
    atari: { title: "漏看打吃", about: "没有注意到只剩一口气的棋子。" },
    reading: { title: "算漏吃子", about: "己方或对方有棋子可以被强行吃掉。" },
    eyes: { title: "死活", about: "一手棋决定了一块棋能不能做出两只眼。" },
    cutting: { title: "切断与连接", about: "自己的棋被切断，或者让对方连了回去。" },
    races: { title: "对杀", about: "比气的时候下错了。" },
    "weak-groups": { title: "孤棋", about: "有弱棋该补或者该攻，却下在了别处。" },
    "letting-go": { title: "舍不得弃子", about: "在救不活的棋上又添了子。" },
    "needless-moves": { title: "废棋", about: "在已经安定的地方又花了手数。" },
    "big-and-small": { title: "棋下小了", about: "别处有更大的地方。" },
    invading: { title: "打入与侵消", about: "本来可以压缩对方的地盘。" },
    opening: { title: "布局", about: "开局时把更大的地方让给了对方。" },
    borders: { title: "边界没封好", about: "留下的缺口让对方进了你的空。" },
  },
  cost: (points, count, total) => `${total} 盘棋中有 ${count} 盘如此，共损失约 ${points} 目。`,
  trends: {
    shrinking: "↘ 在减少：后来的对局里损失变小了。",
    growing: "↗ 在增加：后来的对局里损失变大了。",
    unclear: "前后的对局相比，还看不出明显变化。",
    "too-few": "对局还太少，看不出是否在减少。",
  },
  example: (loss) => `损失 ${loss} 目`,
  toLesson: "去上课",
  toProblems: "去做题",
  method: (count) => `根据你最近的 ${count} 盘棋，每盘最多计三个失误。目数和原因都是估计。`,
  tooFew: (count, needed) =>
    count === 0
      ? `复盘 ${needed} 盘你的棋之后，天元会按原因统计你的失误。`
      : `已复盘 ${count} 盘。再有 ${needed - count} 盘，就可以找规律了。`,
  noPattern: (count) => `最近 ${count} 盘棋里没有反复出现的失误。多下几盘也许就能看出来。`,

  yourGames: "用来统计的棋局",
  bringIn: "导入棋谱文件",
  fromServers: "从你下棋的对弈平台下载棋谱，然后一次选中所有文件。",
  waiting: (count) => `还有 ${count} 盘没有复盘`,
  review: () => "开始复盘",
  reviewing: (number, total) => `正在复盘第 ${number} 盘，共 ${total} 盘…`,
  goesOn: "这期间可以照常使用天元。",
  stop: "停止",
  willComeBack: "从明天起，这几手会出现在你的每日练习中。",

  thisIsMe: "这是我",
  whoAreYou: "哪一位是你？",
  aboutNames: "天元靠名字认出你执哪一方。名字只保存在这台设备上。",
  iAm: (name) => `我是 ${name}`,
  name: "你在棋谱里的名字",
  addName: "添加",
  notMyName: (name) => `移除 ${name}`,
  whichPlayer: "这是你的对局吗？失误可以拿来练习。",
  iWas: (color) => `我是${color}`,
  neither: "不是",
  notMe: "这不是我",
};
