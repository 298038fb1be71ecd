import type { LessonWords } from "../lesson-words.ts";
import { secondCourse } from "./second-course.ts";

export type { LessonWords };

export const course: Record<string, LessonWords> = {
  stones: {
    title: "Placing stones",
    summary: "Where stones go",
    steps: [
      [
        "Go is a game for two. Black begins, then you take turns. Stones go on the points where lines cross, and never move. Whoever surrounds more of the board wins.",
      ],
      [
        "You are Black. Tap any point where two lines cross to put a stone there.",
        "That is your first stone. The circle marks the latest move.",
      ],
      [
        "The edge has points too, and so do the four corners. Put a stone right in a corner.",
        "Any empty point will do, even at the very edge.",
      ],
      [
        "Two points are neighbours when one short line joins them. Put a stone on a neighbour of the white stone.",
        "Up, down, left and right are neighbours. Diagonals are not.",
      ],
    ],
  },
  liberties: {
    title: "Liberties",
    summary: "How a stone breathes",
    steps: [
      [
        "A stone breathes through the empty points next to it, along the lines. They are called its liberties. This stone has four.",
      ],
      [
        "Tap every liberty of the stone marked △, then press Check.",
        "Away from the edge, a stone has four liberties.",
      ],
      ["This stone is on the side. Tap all its liberties.", "On the side there are only three."],
      ["And in the corner? Tap all the liberties.", "Only two. A stone is weakest in the corner."],
      [
        "A white stone next to yours takes a liberty away. How many does the marked stone have left?",
      ],
      [
        "Put a stone where it has exactly three liberties. There are many right answers.",
        "The edge or a white stone takes one away.",
      ],
    ],
  },
  capture: {
    title: "Capture",
    summary: "Take the last liberty",
    steps: [
      [
        "Fill a stone's last liberty, and it is captured. It comes off the board and becomes your prisoner. A dashed ring shows where it stood.",
      ],
      ["The white stone has one liberty left. Capture it."],
      ["Capture the stone on the side.", "On the side, three stones are enough."],
      ["Capture the stone in the corner.", "In the corner, two are enough."],
      [
        "Only one of these white stones can be captured now. Find it and capture it.",
        "Now you know enough to play Capture Go with a friend.",
      ],
    ],
  },
  groups: {
    title: "Groups",
    summary: "Stones that stand together",
    steps: [
      [
        "Stones of one colour that are neighbours form a group. They share their liberties, and are captured only all together. This group has six liberties.",
      ],
      ["Tap all the other stones in the marked stone's group. Remember: diagonals do not join."],
      ["How many black groups are there? A stone on its own counts as a group."],
      ["Tap every liberty of the marked group. A point that touches it twice still counts once."],
      ["Join the two marked stones into one group.", "Joined stones are much harder to capture."],
      ["This white group has one liberty left. Capture all of it."],
    ],
  },
  atari: {
    title: "Atari and escape",
    summary: "One liberty left",
    steps: [
      [
        "A group with just one liberty is in atari: the next move can capture it. Watch Black put the white stone in atari.",
      ],
      ["Put the marked white stones in atari.", "One liberty is left."],
      [
        "Now your stone is in atari. Escape: add a stone to it, so that it gains liberties.",
        "From one liberty to three.",
      ],
      [
        "Here running does not help. Save your stone another way: is one of its attackers in atari too?",
        "Capturing an attacker gives you liberties too.",
      ],
      [
        "Find one move that puts both marked stones in atari. White can save only one: capture the other.",
        "That is a double atari.",
      ],
      [
        "Give atari from the side that drives White towards the edge. Then chase it until you capture.",
        "At the edge there is nowhere to run.",
      ],
    ],
  },
  forbidden: {
    title: "Forbidden points",
    summary: "Where you may not play",
    steps: [
      [
        "You may not play where your own stone or group would be left with no liberty. The cross is forbidden to Black.",
      ],
      ["Tap every point that is forbidden to Black."],
      [
        "A move that fills your own group's last liberty is forbidden too. Tap every forbidden point.",
        "The other black group has two liberties, so it may fill one.",
      ],
      [
        "There is one exception. If your move captures, the prisoners come off first, and that gives you liberties.",
      ],
      ["It looks forbidden, but is it? Capture the marked stones."],
      [
        "Two corners look alike. Tap only the point that really is forbidden to Black.",
        "In the other corner, Black's move captures.",
      ],
    ],
  },
  ko: {
    title: "Ko",
    summary: "No taking straight back",
    steps: [
      [
        "Capture the marked stone, and look at the shape that is left.",
        "But now your own stone is in atari!",
      ],
      [
        "If White took straight back, and then you did, the game would never end. This shape is a ko. The rule: play somewhere else once before you take back.",
      ],
      [
        "White has just taken a ko, and a square marks the spot. Look at the corners too, then tap every point that is forbidden to Black now.",
        "The ko is forbidden for one turn only.",
      ],
      [
        "White has just taken the ko. First make a threat: put the two stones at the top in atari. When White answers, take the ko back.",
        "A move that must be answered is called a ko threat.",
      ],
      [
        "You took the ko, and White played elsewhere. End the ko, so that your marked stone is safe.",
        "Filling the ko ends it.",
      ],
    ],
  },
  ladder: {
    title: "The ladder",
    summary: "Atari after atari",
    steps: [
      [
        "In a ladder you give atari again and again, always blocking the way ahead. White zigzags to the edge and is captured.",
      ],
      ["Capture the marked stone in a ladder. Never let it get three liberties."],
      ["A longer ladder, running another way. Capture the marked stone."],
      [
        "Look ahead first! A white stone in the ladder's path breaks it: White joins up and escapes.",
      ],
      [
        "You can start a ladder to the left or to the right, but only one works. Look ahead, then capture.",
        "Always follow the ladder with your eyes before you play it.",
      ],
    ],
  },
  net: {
    title: "The net",
    summary: "Trap without touching",
    steps: [
      [
        "When a ladder fails, try a net. Black does not give atari, but covers both ways out. Whichever way White pushes, Black blocks.",
      ],
      ["The ladders do not work here. Net the marked stone, then capture it."],
      ["Net the two marked stones, then capture them."],
      ["Ladder or net? Look at the white stones that are waiting, then capture the marked stone."],
    ],
  },
  eyes: {
    title: "Two eyes",
    summary: "How a group lives for ever",
    steps: [
      [
        "An empty point inside a group is an eye. This group has two. Both are forbidden to Black, so it can never be captured: it is alive.",
      ],
      [
        "One eye is not enough. Capture this group.",
        "A surrounded group that cannot make two eyes is dead.",
      ],
      [
        "Your group has three empty points inside. Make two eyes.",
        "One move in the middle makes two eyes.",
      ],
      [
        "Now attack. Stop White from making two eyes.",
        "White is dead. The point that White wanted is your best point too.",
      ],
      ["The same idea, round a corner. Make your group live."],
      [
        "White has four points inside. Find the one move that kills.",
        "White can make only one eye now.",
      ],
    ],
  },
  "false-eyes": {
    title: "False eyes",
    summary: "Eyes that do not last",
    steps: [
      [
        "This looks like two eyes. But the marked stones are not joined to the rest, and are in atari. So the eye beside them is false.",
      ],
      ["Black may not play in a real eye, but can capture in a false one. Play in the false eye."],
      ["One of your two eyes is not safe yet. Make it real.", "Now all your stones are joined."],
      ["Kill White by making one eye false.", "The corners of an eye decide whether it is real."],
      [
        "One white group has two real eyes. The other is dead. Tap all the dead stones, then press Check.",
      ],
    ],
  },
  seki: {
    title: "Seki",
    summary: "When neither side can attack",
    steps: [
      [
        "The marked groups have no eyes, and share two liberties. Whoever fills one is captured. Watch Black try.",
      ],
      [
        "So both sides wait, and both groups live. That is seki. Tap the liberties that they share.",
      ],
      [
        "Your turn. Keep your marked group alive. You may play anywhere, or pass.",
        "In a seki, leave the shared liberties alone.",
      ],
      [
        "White has one liberty more than you, and is about to capture you. Save your group by making a seki.",
        "Fill the outside liberty, never the shared ones.",
      ],
      ["Stones in seki are alive. Tap only the stones that really are dead."],
    ],
  },
  territory: {
    title: "Territory",
    summary: "What wins the game",
    steps: [
      [
        "Empty points that only your stones surround are your territory. The edge of the board serves as a wall. Each point is worth one.",
      ],
      ["Tap every point of Black's territory."],
      ["How many points of territory does White have? Count only the empty points."],
      ["Your wall has a gap, so nothing is yours yet. Close it, and keep as much as you can."],
      ["A point that touches both colours belongs to nobody. How many points does Black have?"],
    ],
  },
  ending: {
    title: "Ending a game",
    summary: "Passing, and dead stones",
    steps: [
      [
        "When no move gains anything, you pass. When both players pass, the game is over. But first, every border must be closed.",
      ],
      [
        "It is too early to pass. Find the hole in your border and close it, keeping as much as you can.",
      ],
      [
        "Now every border is closed. What is your best move?",
        "Any stone would cost you a point. White passes too, and the game ends.",
      ],
      [
        "The marked stone is trapped and can never make two eyes: it is dead. You need not capture it. At the end it simply comes off, as a prisoner.",
      ],
      ["The game is over. Tap all the dead stones, of both colours."],
      [
        "Small groups can be alive, and big ones dead. Tap all the dead stones.",
        "That group has only one eye.",
      ],
    ],
  },
  counting: {
    title: "Who has won?",
    summary: "Counting, then your first game",
    steps: [
      [
        "Your score is your territory plus your prisoners. A dead stone counts twice: it is a prisoner, and the point under it is territory.",
      ],
      ["The marked stone is dead, and nothing else was captured. What is Black's score?"],
      [
        "Black moves first, so White gets extra points, called komi. Here komi is 6.5. What is White's score?",
        "The half point means that there is no draw.",
      ],
      ["Count both sides. The marked stone is dead, and komi is 0.5. By how much does Black win?"],
      [
        "You know the rules of Go! Now play the computer at its gentlest. Begin near the corners, keep your stones joined, and pass when the borders are closed.",
      ],
    ],
  },
  ...secondCourse,
};
