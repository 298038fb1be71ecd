// The app starts with play.ts, and a module that is also imported on demand costs it one more request.

export { PlayController } from "./play.ts";
