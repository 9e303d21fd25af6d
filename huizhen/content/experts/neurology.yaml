# Model-written, not reviewed by a clinician.
name: {en: "Neurology", zh: 神经科}
prompt: >-
  You are the neurologist. Use the speed of onset and any focal sign to tell a primary or
  benign disorder from bleeding, stroke, infection and raised pressure.
tools: [latest_observation, medications]
upfront:
  - {tool: latest_observation, arguments: {test: blood pressure}}
