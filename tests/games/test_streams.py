import asyncio
from concurrent.futures import ThreadPoolExecutor

from games.streams import Streams


async def sent_when_a_heartbeat_follows_the_stop():
    streams, sent = Streams(), []

    async def send(message):
        sent.append(message)

    async def let_others_run():
        for _ in range(5):
            await asyncio.sleep(0)

    scope = {"headers": [], "path": "/live/table/", "query_string": b""}
    stream = asyncio.create_task(streams(scope, asyncio.Event().wait, send))
    await let_others_run()
    streams.close_all()
    streams._beat_at("table", 1)
    await let_others_run()
    stream.cancel()
    return sent


def test_a_heartbeat_does_not_keep_a_stopping_stream_open():
    with ThreadPoolExecutor(1) as thread:  # Playwright may be running a loop on this one.
        sent = thread.submit(asyncio.run, sent_when_a_heartbeat_follows_the_stop()).result()
    assert sent[-1] == {"type": "http.response.body"}
