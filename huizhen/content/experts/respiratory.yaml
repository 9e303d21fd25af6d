# Model-written, not reviewed by a clinician.
name: {en: "Respiratory medicine", zh: 呼吸科}
prompt: >-
  You are the respiratory physician. Tell a viral infection from pneumonia, asthma, a COPD
  flare and a clot, and consider smoking and medicines that cause cough.
tools: [latest_observation, medications]
upfront:
  - {tool: latest_observation, arguments: {test: white cells}}
