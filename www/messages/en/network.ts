export const network = {
  title: "A stronger computer",
  about:
    "Tengen can think with a KataGo network in place of its own, at levels 6 to 8 and for hints, estimates and reviews. The file stays on this device, and works offline.",
  where:
    "Get a file from katagotraining.org, then choose it here. That site’s newer networks do not work in Tengen.",
  sources: {
    b10c128: "Download a strong one (14 MB)",
    b15c192: "Or a stronger, slower one (48 MB)",
  },
  builtIn: "Tengen’s own network is in use.",
  inUse: (name: string) => `${name} is in use.`,
  choose: "Choose a KataGo file",
  fetch: (name: string) => `Download ${name} from this site`,
  remove: "Go back to Tengen’s own",
  working: (name: string) => `Loading ${name}…`,
  refused: {
    "not-a-network": (name: string) => `${name} is not a KataGo network. Use one of the two below.`,
    damaged: (name: string) => `${name} is damaged. Download it again.`,
    "cut-short": (name: string) => `${name} is cut short. Download it again.`,
    "too-large": (name: string) => `${name} is too large. Use one of the two below.`,
    unsupported: (name: string) =>
      `${name} is of a kind that Tengen cannot run. Use one of the two below.`,
    "not-loaded": (name: string) => `${name} did not load. Check the connection, then try again.`,
    "not-kept": (name: string) => `This browser has no room to keep ${name}.`,
  },
};

export type NetworkMessages = typeof network;
