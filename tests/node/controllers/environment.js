// happy-dom's page, with modules loaded as Node loads them, so that the wasm is read from its file.

import { builtinEnvironments } from "vitest/runtime";

export default { ...builtinEnvironments["happy-dom"], viteEnvironment: "ssr" };
