// Loaded into each server before its own code, so that all are measured alike. It does nothing until asked.
import { monitorEventLoopDelay } from 'node:perf_hooks';

const stalls = monitorEventLoopDelay();
const answers = {
  cpuMicros() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  longestStallMs() {
    const ms = stalls.max / 1e6;
    stalls.reset();
    stalls.enable();
    return ms;
  },
  memory() {
    // The second collection takes what the first one's finalisers let go.
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, external, rss } = process.memoryUsage();
    return { retained: heapUsed + external, resident: rss };
  },
};

process.on('message', (question) => process.send(answers[question]()));
process.on('disconnect', () => process.exit());
