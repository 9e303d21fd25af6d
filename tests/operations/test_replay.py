"""A replay names the first event that differs."""

import asyncio
import json

from huizhen.operations.replay import replay_all

SCHEDULED = "activityTaskScheduledEventAttributes"
CHILD = "startChildWorkflowExecutionInitiatedEventAttributes"


def test_the_changed_event_is_the_one_that_is_named(stack, tmp_path):
    patient = stack.patient()
    patient.say("I'm 30, with a mild headache for two days since my trip, and I take cetirizine")
    patient.finish()
    recorded = stack.call(stack.workflow(patient).fetch_history()).to_json()

    def changed(kind, index, **changes):
        history = json.loads(recorded)
        event = [event for event in history["events"] if kind in event][index]
        event[kind] |= changes
        path = tmp_path / f"{kind}{index}.json"
        path.write_text(json.dumps(history))
        return str(path), event["eventId"]

    cases = dict(
        [
            changed(SCHEDULED, 0, activityType={"name": "other"}),
            changed(SCHEDULED, 1, activityId="900"),
            changed(CHILD, 0, workflowType={"name": "Other"}),
            changed(CHILD, 1, workflowId="another"),
        ]
    )

    async def replay():
        return [one.detail async for one in replay_all(stack.settings, list(cases), False)]

    for found, number in zip(asyncio.run(replay()), cases.values(), strict=True):
        assert found.startswith(f"first differs at event {number}, "), found
        assert len(found) < 300
