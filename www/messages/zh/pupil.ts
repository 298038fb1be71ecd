import type { PupilMessages } from "../en/pupil.ts";

const FAULTS: Record<string, string> = {
  "no-room": "找不到这个班。请向老师要新的班级码。",
  "bad-name": "请输入你的名字。",
  unreachable: "没有网络。请检查 Wi-Fi，或者问问老师。",
};

export const pupil: PupilMessages = {
  myClass: "我的班级",
  join: {
    title: "加入班级",
    code: "老师给的班级码",
    next: "下一步",
    whoAreYou: "你是谁？",
    name: "你的名字",
    join: "加入",
    orPick: "以前来过？点你的名字。",
    back: "返回",
    fault(code, hasLink) {
      const shut = hasLink
        ? "门还关着。老师开门后你就能进来。"
        : "没有开着门的班用这个码。请再看一遍，或者问问老师。";
      return FAULTS[code] ?? (code === "door-shut" ? shut : "没有成功。请问问老师。");
    },
  },
  hello: (name) => `${name}，你好！`,
  knocking: "请等老师让你进来。",
  wait: "请等一等老师。",
  noLesson: "现在没有上课。",
  paused: "停一停，看老师。",
  notLetIn: "你还没能进来。请问问老师。",
  notInClass: "这台设备已经不在班里了。",
  classGone: "这个班已经不在了。",
  areYou: (name) => `你是${name}吗？`,
  yes: "是",
  no: "不是",
  done: "好了",
  handUp: "举手",
  handDown: "已举手",
  offline: "没有网络。",
  offlineWithWork: "没有网络。你做的题已保存。",
  following: {
    watch: "请看棋盘。",
    tapYourAnswer: "你会下在哪里？点一下棋盘。",
    chosen: (point) => `你选了 ${point}。还可以改。`,
    yourStones: "该你了！大家都能看到你的棋。",
  },
  set: (title, solved) => (solved > 0 ? `${title} · 做对 ${solved} 题` : title),
  myWeeks: (step) => `你在天梯第 ${step} 阶。`,
  notMe: (name) => `我不是${name}`,
  leave: "先离开",
  otherClass: "别的班级",
};
