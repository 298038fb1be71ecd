import type { NetworkMessages } from "../en/network.ts";

export const network: NetworkMessages = {
  title: "更强的电脑",
  about:
    "在 6 至 8 级，以及提示、形势判断和复盘讲解中，天元可以改用 KataGo 的神经网络来思考。文件只保存在本机，离线也能用。",
  where: "先从 katagotraining.org 下载一个文件，再在这里选择它。该网站较新的网络在天元中不能用。",
  sources: { b10c128: "下载较强的网络（14 MB）", b15c192: "或更强但较慢的网络（48 MB）" },
  builtIn: "正在使用天元内置的网络。",
  inUse: (name) => `正在使用 ${name}。`,
  choose: "选择 KataGo 文件",
  fetch: (name) => `从本站下载 ${name}`,
  remove: "改回内置网络",
  working: (name) => `正在载入 ${name}…`,
  refused: {
    "not-a-network": (name) => `${name} 不是 KataGo 的网络文件。请用下面两个中的一个。`,
    damaged: (name) => `${name} 已损坏，请重新下载。`,
    "cut-short": (name) => `${name} 不完整，请重新下载。`,
    "too-large": (name) => `${name} 太大。请用下面两个中的一个。`,
    unsupported: (name) => `天元无法运行 ${name} 这种网络。请用下面两个中的一个。`,
    "not-loaded": (name) => `${name} 未能载入。请检查网络连接后重试。`,
    "not-kept": (name) => `浏览器没有空间保存 ${name}。`,
  },
};
