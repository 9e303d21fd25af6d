# Model-written, not reviewed by a clinician.
name: {en: "Obstetrics and gynaecology", zh: 妇产科}
prompt: >-
  You are the obstetrician and gynaecologist. Never rule out a pregnancy that has not been
  denied, and watch for ectopic pregnancy, pre-eclampsia and heavy bleeding.
tools: [latest_observation, medications]
upfront:
  - {tool: latest_observation, arguments: {test: haemoglobin}}
  - {tool: latest_observation, arguments: {test: blood pressure}}
