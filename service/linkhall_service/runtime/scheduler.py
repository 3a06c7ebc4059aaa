"""The jobs that a node runs again and again."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from math import inf

import structlog

from linkhall_service.store.errors import Unavailable, UnreadableData

log = structlog.get_logger()


class Job:
    def __init__(self, name: str, seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        self.name = name
        self.seconds = seconds  # between the end of one run and the start of the next
        self.work = work
        self.failure: Exception | None = None  # of its last run
        self.last_began = -inf  # the last run that succeeded, by the steady clock
        self.wanted = asyncio.Event()
        self.succeeded = asyncio.Event()

    def run_soon(self) -> None:
        self.wanted.set()

    async def wait_for_run(self, since: float) -> None:
        """Waits until a run that began at that time or later has succeeded."""
        while self.last_began < since:
            await self.succeeded.wait()


class Scheduler:
    """Each job has its own task, since reads go on while writes wait, as they do in a purge."""

    def __init__(self, steady: Callable[[], float]) -> None:
        self._steady = steady
        self._jobs: list[Job] = []
        self._tasks: list[asyncio.Task[None]] = []
        self._spawned: dict[asyncio.Task[None], None] = {}

    @property
    def is_started(self) -> bool:
        return bool(self._tasks)

    @property
    def store_answers(self) -> bool:
        return not any(_is_outage(job.failure) for job in self._jobs)

    def every(self, seconds: float, name: str, work: Callable[[], Awaitable[None]]) -> Job:
        self._jobs.append(job := Job(name, seconds, work))
        return job

    def start(self) -> None:
        self._tasks = [asyncio.create_task(self._repeat(job)) for job in self._jobs]

    def spawn(self, name: str, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        """Runs work that a job has found, and must not wait for. It ends with the jobs."""
        task = asyncio.create_task(work)
        self._spawned[task] = None
        task.add_done_callback(partial(self._on_spawned_done, name))
        return task

    def stop(self) -> None:
        for task in (*self._tasks, *self._spawned):
            task.cancel()

    def _on_spawned_done(self, name: str, task: asyncio.Task[None]) -> None:
        del self._spawned[task]
        failure = None if task.cancelled() else task.exception()
        if failure is not None and not _is_outage(failure):
            log.error("job_failed", job=name, exc_info=failure)

    async def _repeat(self, job: Job) -> None:
        while True:
            job.wanted.clear()
            began = self._steady()
            try:
                await job.work()
            except Exception as error:  # whatever it is, the job must go on
                self._note(job, error)
            else:
                self._note(job, None)
                job.last_began = began
                job.succeeded.set()
                job.succeeded.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(job.seconds):
                    await job.wanted.wait()

    def _note(self, job: Job, failure: Exception | None) -> None:
        """Logs only what has changed, so that a long outage takes two lines."""
        answered, before, job.failure = self.store_answers, job.failure, failure
        if answered and not self.store_answers:
            log.error("store_unavailable", cause=str(failure))
        elif self.store_answers and not answered:
            log.info("store_available")
        if failure is not None and not _is_outage(failure) and type(failure) is not type(before):
            log.error("job_failed", job=job.name, exc_info=failure)


def _is_outage(failure: BaseException | None) -> bool:
    return isinstance(failure, Unavailable) and not isinstance(failure, UnreadableData)
