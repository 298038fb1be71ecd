import { loadExercises } from "../../www/api/exercise.ts";
import { init } from "../../www/api/init.ts";

await Promise.all([init(), loadExercises()]);
