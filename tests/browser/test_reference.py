"""/docs, tried as its own note says."""

import json

import pytest

pytestmark = pytest.mark.slow


def test_a_match_is_played_with_the_examples_and_no_typing(browser, sqlite_server):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(f"{sqlite_server.url}/docs")

        def execute(operation_id, example=None):
            block = page.locator(f".opblock[id$='-{operation_id}']")
            if "is-open" not in block.get_attribute("class"):
                block.locator(".opblock-summary-control").click()
            if example:
                body = block.locator(".opblock-section-request-body")
                body.locator(".examples-select select").select_option(example)
            with page.expect_response(lambda reply: "/v1/" in reply.url) as answered:
                block.get_by_role("button", name="Execute").click()
            assert answered.value.ok, answered.value.text()
            shown = block.locator(".live-responses-table .highlight-code")
            shown.wait_for()
            return block, answered.value, shown

        execute("create_match")
        execute("join_match")
        execute("join_match", "second")
        execute("send_command")
        block, played, _ = execute("send_command", "linko.play")
        assert json.loads(played.text())["match"]["state"]["stacks"] == [[["6", "6"]], []]
        block.get_by_role("tab", name="Schema").first.click()
        block.locator(".json-schema-2020-12").first.wait_for()
        assert "object | object" not in page.locator("body").inner_text()
        *_, shown = execute("stream_updates")
        assert "linko.played" in shown.inner_text()
