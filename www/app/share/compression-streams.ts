// Safari has these streams only from 16.4.

import "compression-streams-polyfill";
