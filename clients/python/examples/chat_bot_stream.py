"""For a chat bot that the server cannot call: the same posts, from the group's stream."""

import json

from chat_bot import group, posts_for

# With no cursor, the feed begins with every match, so a restart misses no turn and no result.
for changes in group.updates():
    for match in changes.matches:
        for post in posts_for(match):
            print(json.dumps(post._asdict()), flush=True)
