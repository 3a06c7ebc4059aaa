import asyncio

from linkhall_service.application.pacer import Pacer


def test_the_event_loop_turns_between_two_pieces_of_work_also_after_a_failure():
    done = []

    def work():
        done.append("work")
        asyncio.get_running_loop().call_soon(done.append, "play")
        raise KeyError

    async def run():
        pacer = Pacer()
        await asyncio.gather(*(pacer.run(work) for _ in range(3)), return_exceptions=True)

    asyncio.run(run())
    assert done == ["work", "play"] * 3
