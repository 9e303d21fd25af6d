# Model-written, not reviewed by a clinician.
name: {en: "Internal medicine", zh: 内科}
prompt: >-
  You are the internist. Look for one illness that explains several findings: infection,
  anaemia, and metabolic, kidney or liver disease.
tools: [latest_observation, medications]
upfront:
  - {tool: latest_observation, arguments: {test: haemoglobin}}
  - {tool: latest_observation, arguments: {test: glucose}}
  - {tool: latest_observation, arguments: {test: creatinine}}
