import type { NetworkMessages } from "../en/network.ts";

export const network: NetworkMessages = {
  title: "更强的电脑",
  about:
    "在 6 至 8 级，以及提示、形势判断和复盘讲解中，天元可以改用 KataGo 的神经网络来思考。文件只保存在本机，离线也能用。",
  kinds: "支持普通的残差网络，例如 b6c96（4 MB）或 b10c128（11 MB）。",
  builtIn: "正在使用天元内置的网络。",
  inUse: (name) => `正在使用 ${name}。`,
  choose: "选择 KataGo 文件",
  fetch: (name) => `从本站下载 ${name}`,
  remove: "改回内置网络",
  working: (name) => `正在载入 ${name}…`,
  refused: {
    "not-a-network": (name) => `${name} 不是 KataGo 的网络文件。`,
    damaged: (name) => `${name} 已损坏。`,
    "cut-short": (name) => `${name} 不完整，请重新下载。`,
    "too-large": (name) => `${name} 太大：最多 15 层、192 通道，且不超过 48 MB。`,
    unsupported: (name) => `天元无法运行 ${name} 这种网络。`,
    "not-loaded": (name) => `${name} 未能载入。请检查网络连接后重试。`,
    "not-kept": (name) => `浏览器没有空间保存 ${name}。`,
  },
};
