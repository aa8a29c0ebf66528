// The main thread's tasks, from Chromium's trace.

/**
 * Runs `action`, and gives each task's `cpuMs` and `wallMs`. They differ by the time that the thread
 * spent waiting, for a core or for a GPU that may be software.
 */
export async function mainThreadTasks(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mainThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const isOnMain = (event) =>
    mainThreads.some(({ pid, tid }) => pid === event.pid && tid === event.tid);
  const tasks = traceEvents.filter(
    (event) => event.name === 'RunTask' && event.dur && isOnMain(event),
  );
  if (tasks.length === 0) throw new Error('the trace holds no tasks');
  return tasks.map(({ dur, tdur = dur }) => ({ cpuMs: tdur / 1000, wallMs: dur / 1000 }));
}
