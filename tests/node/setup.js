import { init } from "../../www/api/init.ts";

await init();
