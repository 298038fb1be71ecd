// What a pupil reads. The youngest are seven, so the words are few and short.

const FAULTS: Record<string, string> = {
  "no-room": "This class is not here. Ask your teacher for the new code.",
  "bad-name": "Type your first name.",
  unreachable: "No connection. Check the Wi-Fi, or ask your teacher.",
};

export const pupil = {
  myClass: "My class",
  join: {
    title: "Join a class",
    code: "The code from your teacher",
    next: "Next",
    whoAreYou: "Who are you?",
    name: "Your first name",
    join: "Join",
    orPick: "Been here before? Tap your name.",
    back: "Go back",
    fault(code: string, hasLink: boolean) {
      const shut = hasLink
        ? "The door is closed. You can come in when your teacher opens it."
        : "No open class has this code. Check it, or ask your teacher.";
      return FAULTS[code] ?? (code === "door-shut" ? shut : "That did not work. Ask your teacher.");
    },
  },
  hello: (name: string) => `Hello, ${name}!`,
  knocking: "Your teacher will let you in.",
  wait: "Wait for your teacher.",
  noLesson: "There is no lesson now.",
  paused: "Stop, and look at your teacher.",
  notLetIn: "You were not let in. Ask your teacher.",
  notInClass: "This device is not in the class any more.",
  classGone: "This class is not here any more.",
  areYou: (name: string) => `Are you ${name}?`,
  yes: "Yes",
  no: "No",
  done: "Done",
  handUp: "Help",
  handDown: "Hand is up",
  offline: "No connection.",
  offlineWithWork: "No connection. Your work is kept.",
  following: {
    watch: "Watch the board.",
    tapYourAnswer: "Where would you play? Tap the board.",
    chosen: (point: string) => `You chose ${point}. You can still change it.`,
    yourStones: "Your turn! Everyone sees your move.",
  },
  set: (title: string, solved: number) => (solved > 0 ? `${title} · ${solved} solved` : title),
  myWeeks: (step: number) => `You are on step ${step} of the ladder.`,
  notMe: (name: string) => `I am not ${name}`,
  leave: "Leave for now",
  otherClass: "Another class",
};

export type PupilMessages = typeof pupil;
