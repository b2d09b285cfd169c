"""Serves the API and the console from an installed newsdb with the extra `web`."""

import asyncio
import re
import sys

import httpx
import uvicorn

import newsdb.web

assert newsdb.web.__file__.startswith(sys.prefix), newsdb.web.__file__


async def main():
    db = newsdb.NewsDB(":memory:")
    config = uvicorn.Config(newsdb.web.create_app(db, token="secret"))
    config.load()
    transport = httpx.ASGITransport(config.loaded_app)
    async with httpx.AsyncClient(transport=transport, base_url="http://news", follow_redirects=True) as http:
        assert (await http.get("/api/stats")).status_code == 401
        page = (await http.get("/?token=secret")).raise_for_status().text
        files = re.findall(r'"(/static/[^"]+)"', page)
        assert files, page
        await http.put("/api/subscribers/phone", json={"topics": ["*"]})
        await http.post("/api/items", json={"id": "wire-17", "topics": ["oil"]})
        [delivery] = (await http.post("/api/receive")).json()
        assert (await http.post("/api/ack", json={"receipts": [delivery["receipt"]]})).json() == {"count": 1}
        link = db.link("phone")
        for path in *files, "/metrics", "/openapi.json", f"/reader?token={link.token}":
            (await http.get(path)).raise_for_status()
        assert "wire-17" in (await http.get(f"/reader/feed.atom?token={link.feed_token}")).text


asyncio.run(main())
