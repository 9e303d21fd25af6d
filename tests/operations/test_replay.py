"""A replay names the first event that differs."""

import asyncio
import json

from huizhen.operations.replay import replay_all

SCHEDULED = "activityTaskScheduledEventAttributes"
CHILD = "startChildWorkflowExecutionInitiatedEventAttributes"


def test_the_changed_event_is_the_one_that_is_named(rules_only, tmp_path):
    patient = rules_only.patient()
    patient.say("I'm 30 and I have had a mild headache for two days, and I take cetirizine")
    patient.finish()
    recorded = rules_only.call(rules_only.workflow(patient).fetch_history()).to_json()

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
            changed(SCHEDULED, 2, activityId="900"),
            changed(CHILD, 0, workflowType={"name": "Other"}),
            changed(CHILD, 1, workflowId="another"),
        ]
    )

    async def replay():
        return [found async for _, found in replay_all(rules_only.settings, list(cases), False)]

    for found, number in zip(asyncio.run(replay()), cases.values(), strict=True):
        assert found.startswith(f"first differs at event {number}, "), found
        assert len(found) < 300
