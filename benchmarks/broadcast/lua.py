"""The job in Redis, with a sliding-window limiter in Lua.

It offers each report once, as it arrives. So it ranks nothing, and whoever is asleep or at the limit never
gets that report.
"""

import json
import time
from collections.abc import Sequence

import redis

from benchmarks.broadcast.job import (
    BATCH,
    DAY_MS,
    LEASE_MS,
    PER_DAY,
    QUIET_HOURS,
    TOPIC,
    Push,
    Reader,
    Report,
)

_OFFER = f"""
local start, now, hour = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local id, story, title = ARGV[4], ARGV[5], ARGV[6]
local chosen = {{}}
for _, name in ipairs(redis.call('LRANGE', KEYS[1], start, start + {BATCH - 1})) do
    local rule, sent = cjson.decode(redis.call('HGET', 'rules', name)), 'sent:' .. name
    if not (rule.quiet_from and (hour - rule.quiet_from) % 24 < {QUIET_HOURS})
        and not (rule.muted and title:find(' ' .. rule.muted .. ' ', 1, true))
        and redis.call('ZCOUNT', sent, now - {DAY_MS - 1}, '+inf') < rule.per_day
        and (not rule.distinct or redis.call('SADD', 'told:' .. name, story) == 1)
        and redis.call('ZADD', sent, 'NX', now, id) == 1
    then
        redis.call('ZADD', 'leases', now + {LEASE_MS}, name .. ' ' .. id)
        chosen[#chosen + 1] = name
    end
end
return {{chosen, redis.call('HGET', 'reports', id)}}
"""


class Lua:
    def __init__(self, client: redis.Redis) -> None:
        self._client, self._offer = client, client.register_script(_OFFER)

    def subscribe(self, crowd: Sequence[Reader]) -> None:
        rules = {}
        for reader in crowd:
            options = {name: value for name, value in reader._asdict().items() if value is not None}
            rules[reader.name] = json.dumps(options | {"per_day": PER_DAY})
        self._client.hset("rules", mapping=rules)
        self._client.rpush(TOPIC, *rules)

    def send(self, report: Report) -> list[Push]:
        self._client.hset("reports", report.id, json.dumps(report.data()))
        pushes = []
        for start in range(0, self._client.llen(TOPIC), BATCH):
            when = time.time_ns() // 10**6, time.gmtime().tm_hour
            names, data = self._offer([TOPIC], [start, *when, report.id, report.story, f" {report.title} "])
            pushes += [Push(name, report.id, json.loads(data)["title"]) for name in names]
            if names:
                self._client.zrem("leases", *(f"{name} {report.id}" for name in names))
        return pushes

    def unacknowledged(self) -> int:
        return self._client.zcard("leases")
