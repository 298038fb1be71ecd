import type { LessonWords } from "../lesson-words.ts";

/** A lesson for each common cause of a lost game. */
export const secondCourse: Record<string, LessonWords> = {
  cutting: {
    title: "Cut and connect",
    summary: "The point between two groups",
    steps: [
      [
        "One empty point lies between the marked stones and their friends. Watch White cut there. On their own, they have no room to live.",
      ],
      [
        "Three links need no extra move: the diagonal (left), the bamboo joint (right) and the tiger's mouth (below). Watch White try to cut each one.",
      ],
      [
        "The marked stone touches its friends only at a corner. Cut it off, then capture it.",
        "Give atari from the side where it wants to connect.",
      ],
      [
        "Now look at your own wall. White is about to cut, and capture one of the marked stones. Protect them both.",
        "A solid connection works, and so does a tiger's mouth.",
      ],
      [
        "Not every cut gains something. Ask what happens to the stones on each side of it. Which move is best?",
        "The three stones cannot live alone. Cut where one side is weak.",
        {
          A: "Both of those groups live on their own, so parting them gains nothing. White saves the three stones.",
          C: "That blocks one way out, but White connects on the other side.",
        },
      ],
      [
        "White has just played beside your wall. It has three gaps, but White can cut through only one. Which needs your move?",
        "White was peeping at that gap. The other two protect themselves.",
        {
          A: "That was a bamboo joint, and already safe. White cuts through the real gap.",
          B: "That was a tiger's mouth, and already safe. White cuts through the real gap.",
        },
      ],
    ],
  },
  races: {
    title: "Capturing races",
    summary: "Count before you fill",
    steps: [
      [
        "Neither marked group can make two eyes, so it is a race. Each has three liberties. When the count is even, whoever begins wins.",
      ],
      [
        "A race begins with counting. How many liberties do the marked stones have? Include any that they share with yours.",
        "Count your own in the same way: you have three.",
      ],
      [
        "Each side has three liberties, and one of them is shared. Fill them in the right order, and capture the marked stones.",
        "Outside liberties first. Filling a shared one costs you a liberty too.",
      ],
      [
        "Count the liberties of both marked groups. Does this race need your move now?",
        "You led by three to two, so you could wait. Now that White has filled one, you must fill one too.",
        {
          A: "With three liberties to two, you had won already. White takes the open border.",
          C: "Your wall was safe. White takes the open border.",
        },
      ],
      [
        "Count again before you choose. Can this race wait?",
        "Three against three cannot wait: whoever begins wins.",
        {
          B: "It was three liberties each, so White begins and wins the race.",
          C: "That liberty was shared. You have only two left, and it is White's turn.",
        },
      ],
      [
        "White has four liberties and you have three. Just filling them gets a ko at best. Find a sure way to capture the marked stones.",
        "With an eye against none, the shared liberties count for you alone.",
      ],
    ],
  },
  "weak-groups": {
    title: "Weak groups",
    summary: "Make a base, or get out",
    steps: [
      [
        "The marked stones have no room for eyes yet: they are weak. Watch White take that room. Black must run, and makes no points on the way.",
      ],
      [
        "Now Black moves first, and extends along the third line, leaving two spaces. That room for eyes is called a base.",
      ],
      [
        "White has pushed the marked stones out of the corner, and they have no base yet. Which move is best?",
        "Two spaces make room for eyes, and are still hard to cut.",
        {
          B: "That step is too short. White takes the room that you needed.",
          C: "That corner was safe. White attacks the marked stones, which have no base.",
        },
      ],
      [
        "White stands close on both sides of the marked stones, so there is no room for a base. What now?",
        "With no room for a base, jump out before you are shut in.",
        {
          B: "That makes too little room for two eyes, and White bars the way out.",
          C: "That corner could wait. White bars the way out of your weak group.",
        },
      ],
      [
        "This time the weak stones are White's. Which move makes the most of that?",
        "You take away White's base, and build your own side as you attack.",
        {
          A: "Your stones there were safe. White makes a base, and the chance is gone.",
          C: "That only guards your corner, and White's weak stones get out in peace.",
        },
      ],
      [
        "Look at the marked group. Does it have a base, and a way out? Then choose your move.",
        "It has both, so it needs no help. You are free to take the biggest point.",
        {
          A: "The group was already out, and had a base. White takes the empty corner.",
          B: "The group already had room for eyes. White takes the empty corner.",
        },
      ],
    ],
  },
  "letting-go": {
    title: "Letting go",
    summary: "Which stones are worth saving",
    steps: [
      [
        "The marked stones are shut in, with no room for two eyes. Watch Black add one more. It is dead too, and White uses the free turn at the top.",
      ],
      [
        "Your marked stones are in atari. Before you run, count the liberties that you would have. Which move is best?",
        "They could not be saved. Leave them, and take something else.",
        {
          A: "You still have just one liberty. White can take all three at any time, and comes in at the top first.",
          C: "White can take your two stones at any time, so this threatens little. White comes in at the top.",
        },
      ],
      [
        "White has just put the marked stone in atari. You could save it. But what is it worth?",
        "One stone on the edge is worth only a few points. The open side is worth far more.",
        {
          A: "You saved a few points, and White took the open side.",
          B: "Letting go is right, but this takes too little. White takes the point that you could have had.",
        },
      ],
      [
        "You are in atari in two places, and can save only one. Look at what the stones do, not at how many they are.",
        "That one stone cuts off five of White's. Save cutting stones, and let the others go.",
        {
          B: "Those two stones cut nothing. White takes the cutting stone, and so saves five.",
          C: "White takes the cutting stone, and so joins up with the five.",
        },
      ],
      [
        "Do not give up too soon. Your four stones are shut in, but the marked stones are short of liberties too. Capture them.",
        "Before you let stones go, count the liberties of the stones around them.",
      ],
    ],
  },
  "needless-moves": {
    title: "Needless moves",
    summary: "Do not mend what is safe",
    steps: [
      [
        "The marked stones are dead, and would come off at the end anyway. Watch Black spend a move on them. White uses it to gain about six points.",
      ],
      [
        "Before you defend, imagine that White moves first. Here White tries, Black answers, and has two eyes. So Black could wait until White came.",
      ],
      [
        "Every border is closed, and the marked stone is inside your territory. What is your best move?",
        "It cannot live. A move inside your own territory would only cost you a point.",
      ],
      [
        "Is the marked group safe? Can the lone white stone get away? Imagine White moving first, then choose.",
        "Four points in a row are alive, and the lone stone is dead. Only the border was left.",
        {
          A: "Four points in a row were alive already. White takes the open border.",
          B: "That stone could not get away. White takes the open border.",
        },
      ],
      [
        "Ask the same questions here. What would happen if White moved first?",
        "This move was needed. With only three points inside, whoever takes the middle decides.",
        {
          A: "That stone was dead already, but your marked group was not safe. White kills it.",
          C: "The border is small beside your group. It had only three points inside, and White kills it.",
        },
      ],
      [
        "White has just added a third stone inside your corner. Could the marked stones make two eyes, even with another move?",
        "They have too little room. You need not answer a move that threatens nothing.",
        {
          B: "They had too little room to live anyway. White takes the open border.",
          C: "They were dead without that move. White takes the open border.",
        },
      ],
    ],
  },
  "big-and-small": {
    title: "Big and small",
    summary: "What a move is worth",
    steps: [
      [
        "To weigh a move, picture both sides playing it. First Black, on the second line. In the two bottom rows, Black gets seven points and White six.",
      ],
      [
        "Now White goes first. In the same rows, Black gets four and White nine. Black has three fewer and White three more, so the move is worth six.",
      ],
      [
        "Three places are left to play. Picture both sides playing each. Which is biggest?",
        "That is about six points. The second line is usually bigger than the first.",
        {
          B: "That point is neutral: it gains nothing for either side. White takes the big one.",
          C: "That gains a point at most. White takes the big one, on the second line.",
        },
      ],
      [
        "You can capture a stone. But is that the biggest move?",
        "Count points, not stones. This adds to your territory, and takes from White's.",
        {
          A: "That stone is worth two points: a prisoner, and the point under it. White takes six on the second line.",
          B: "That only fills your own territory. White takes the second line.",
        },
      ],
      [
        "Early in a game, compare how much room each move claims. Which is biggest?",
        "The widest open space comes first. The second line can wait.",
        {
          A: "That will be big in the endgame. Now it is less than the empty corner, which White takes.",
          C: "That adds only a few points on the edge. White takes the empty corner.",
        },
      ],
      [
        "The second line is usually bigger than the first, but not always. Look at the marked group before you choose.",
        "White has only one eye now. A group's life is worth far more than a border.",
        {
          B: "That is about six points. But White makes two eyes, and saves about twenty.",
          C: "That gains very little. White makes two eyes, and saves the whole group.",
        },
      ],
    ],
  },
  sente: {
    title: "Sente",
    summary: "Keep the turn",
    steps: [
      [
        "A move that must be answered is sente: you keep the turn. At the bottom White must block, then mend the cut. So Black gets the top too.",
      ],
      [
        "A move that needs no answer is gote. If Black begins at the top, the turn passes to White, who plays the bottom. Black ends about four points worse.",
      ],
      [
        "You would like to capture the two stones, and to play on the edge too. Which move comes first, so that you get both?",
        "White blocks, you connect, and White must mend the cut. Then you still take the two stones.",
        {
          A: "The capture is gote. White gets the edge, and you are the one who must mend.",
          C: "That threatens nothing. White saves the two stones.",
        },
      ],
      [
        "White has just connected on the edge. Is that sente? See what White could do next, then choose.",
        "It was sente: the cut would have cost you more than the two stones are worth.",
        {
          A: "You gain four points, but White cuts and breaks into your corner, which costs more.",
          B: "That is too far from the cutting point. White still cuts, and captures.",
        },
      ],
      [
        "White has played the same move, but now you have one more stone in the corner. Is it still sente?",
        "If White cuts now, you capture. So White's move was gote, and the turn is yours.",
        {
          B: "That was a tiger's mouth, so White could not cut. White saves the two stones.",
          C: "Your corner was safe, and you gave the turn away. White saves the two stones.",
        },
      ],
      [
        "You can capture three stones, or two. One of the captures also threatens something more. Which move comes first?",
        "The smaller capture is also an atari. White connects, and you can still take the three.",
        {
          A: "That is gote, so White saves the two stones. You could have had both.",
          C: "Nothing was in danger there, and you gave the turn away.",
        },
      ],
    ],
  },
  "corners-first": {
    title: "Corners first",
    summary: "Then sides, then the centre",
    steps: [
      [
        "Each wall surrounds nine points. That takes six stones in the corner, nine on the side and twelve in the centre. The edge is a free wall.",
      ],
      [
        "So a game begins where points are cheapest. Watch both players take the corners, then strengthen them, and only then spread along the sides.",
      ],
      [
        "Each of your three walls has seven stones and one gap. Close the one that gives you the most territory.",
        "The same eight stones make sixteen points in the corner, eight on the side or four in the centre.",
      ],
      [
        "The game has just begun. Where is a stone worth most?",
        "An empty corner comes before the sides and the centre.",
        {
          A: "A stone in the centre surrounds little. White takes the last corner.",
          C: "That side is narrow, and White stands at both ends. White takes the last corner.",
        },
      ],
      [
        "No corner is empty now, but one of yours is still open from the side. Which move is biggest?",
        "That guards the corner and takes the side as well. The centre comes last.",
        {
          A: "The centre is open on every side, so this makes few points. White comes in at your corner.",
          B: "Your stones there were safe, and this makes few points. White comes in at your corner.",
        },
      ],
      [
        "Two corners are still empty. But look at White's last move before you choose.",
        "Your stone was in atari. An urgent fight comes even before an empty corner.",
        {
          B: "White captures your cutting stone, and is very strong there. That is worth more than a corner.",
          C: "You get a corner, but White captures your cutting stone, which is worth more.",
        },
      ],
    ],
  },
  invading: {
    title: "Invade or reduce",
    summary: "Is there room to live?",
    steps: [
      [
        "To invade is to go in deep, where you must live or run out. It needs room. Watch Black live in the corner, under a stone on the fourth line.",
      ],
      [
        "Where there is little room, reduce instead. Watch Black stay above White's stones, then jump back home. White keeps the edge, but loses the centre.",
      ],
      [
        "White hopes to keep the whole lower half. Where is there room for a black stone?",
        "The gap is wide, and the way to the centre is open. You can make a base or run.",
        {
          A: "That gap is narrow, with white stones all round. White closes the wide one.",
          B: "That corner is well guarded. White closes the wide gap.",
        },
      ],
      [
        "White has two corners, and an invader would have to live on the spot. Where is there room for two eyes?",
        "A stone on the fourth line does not close the corner. There is room behind it.",
        {
          B: "That is low and cramped, beside a guarded corner. White closes the corner that was open.",
          C: "Two white stones guard that corner, so there is much less room. White closes the other one.",
        },
      ],
      [
        "You have invaded the corner, and White has shut you in. Finish the job: make the marked group live.",
        "You have room for two eyes. What was White's corner is now yours.",
      ],
      [
        "Here White's stones stand low and close together. Invade, or reduce?",
        "There is no room inside, so take what you can from outside, close to your own stones.",
        {
          A: "There is no room for eyes under those stones. White closes the border, with yours inside.",
          C: "That corner is guarded, and too small to live in. White closes the border.",
        },
      ],
    ],
  },
  "first-moves": {
    title: "Starting on 19×19",
    summary: "The first moves on the big board",
    steps: [
      [
        "The big board opens like the small ones: corners, then sides. Stay on the third and fourth lines. The third takes territory, and the fourth faces the centre.",
      ],
      [
        "To contest a corner, approach it from a small distance. Watch a common sequence: White answers on the other side, and Black makes a base.",
      ],
      [
        "It is your second move. Count the lines from the edge, then choose.",
        "An empty corner, on the fourth line. The third would be good too.",
        {
          A: "A corner is right, but the second line is too low to surround much.",
          B: "The second line is too low, and two corners are still empty.",
        },
      ],
      [
        "You approached a corner, and now have two stones there with no base. How far should you go from them?",
        "From a wall of two stones, you can leave three spaces.",
        {
          B: "That is too close. Your third stone adds almost no room, and White is free to go elsewhere.",
          C: "That is a slow step towards the centre, and you still have no base. Spread along the side instead.",
        },
      ],
      [
        "White has just played right against your corner stone. Big points are left all over the board. What comes first?",
        "When a stone touches yours, it is usually right to answer. Bending round it takes a liberty.",
        {
          A: "That is a big point, but White bends round your stone and takes the corner.",
          C: "The centre can wait. White bends round your stone and takes the corner.",
        },
      ],
      [
        "Every corner is settled, and no stones are in danger. Where do you play next?",
        "Go where there is most room. On the big board, a wide side is worth more than a safer corner.",
        {
          A: "Three stones guard that corner already. White takes a wide side.",
          B: "A fourth stone in that corner adds little. White takes a wide side.",
        },
      ],
    ],
  },
};
