import type { EmbedMessages } from "../en/embed.ts";

export const embed: EmbedMessages = {
  kind: "显示为",
  kinds: { live: "实时对局", set: "整个题集", game: "棋谱", diagram: "棋图", problem: "题目" },
  numbered: "显示手数",
  noAnswer: "这道题还没有答案。请先在棋盘上摆出正解。",
  takenAnswer: (moves) => `棋谱没有标出正解，因此以这个变化为正解：${moves}。`,
  preview: "预览",
  snippet: "把这段代码粘贴到你的网页里",
  copy: "复制",
  ownFiles: "文件放在我自己的网站上",
  onlyHere: "代码里的地址只在这台电脑上有效。网页要公开发布，请把文件放到你自己的网站上。",
  fromHere: "你的网页将从本站加载棋盘。",
  unpack: "把 tengen.zip 解压到网页所在的文件夹。",
  whereFiles: "任何天元网站都提供这个文件。",
  download: "下载文件",
  examples: "更多示例",

  page: {
    title: "把天元嵌入网页",
    introduction:
      "下载文件并解压到网页所在的文件夹，再把下面两行放进网页的 head。第一行可以省略：它在脚本加载期间为每个棋盘留出位置。",
    app: "打开天元",
    titles: {
      play: "双人对局",
      opponent: "和电脑下吃子棋",
      review: "从文件读取棋谱",
      problem: "死活题",
      diagram: "带手数的棋图",
      "text-diagram": "用文字写的棋图",
      edit: "摆棋与标记",
      style: "自选配色",
      script: "用脚本监听事件、操作棋局",
    },
  },
};
