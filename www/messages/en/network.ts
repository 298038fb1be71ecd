export const network = {
  title: "A stronger computer",
  about:
    "Tengen can think with a KataGo network in place of its own, at levels 6 to 8 and for hints, estimates and reviews. The file stays on this device, and works offline.",
  kinds: "Plain residual networks work, such as b6c96 (4 MB) or b10c128 (11 MB).",
  builtIn: "Tengen’s own network is in use.",
  inUse: (name: string) => `${name} is in use.`,
  choose: "Choose a KataGo file",
  fetch: (name: string) => `Download ${name} from this site`,
  remove: "Go back to Tengen’s own",
  working: (name: string) => `Loading ${name}…`,
  refused: {
    "not-a-network": (name: string) => `${name} is not a KataGo network.`,
    damaged: (name: string) => `${name} is damaged.`,
    "cut-short": (name: string) => `${name} is cut short. Download it again.`,
    "too-large": (name: string) =>
      `${name} is too large: the limit is 15 blocks of 192 channels, in 48 MB.`,
    unsupported: (name: string) => `${name} is of a kind that Tengen cannot run.`,
    "not-loaded": (name: string) => `${name} did not load. Check the connection, then try again.`,
    "not-kept": (name: string) => `This browser has no room to keep ${name}.`,
  },
};

export type NetworkMessages = typeof network;
