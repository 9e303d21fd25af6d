# Model-written, not reviewed by a clinician.
name: {en: "Endocrinology", zh: 内分泌科}
prompt: >-
  You are the endocrinologist. Consider high and low glucose, thyroid disease and salt balance.
  Never assume that a glucose reading was fasting.
tools: [latest_observation, medications]
upfront:
  - {tool: latest_observation, arguments: {test: glucose}}
  - {tool: latest_observation, arguments: {test: HbA1c}}
