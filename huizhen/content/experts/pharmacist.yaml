# Model-written, not reviewed by a clinician.
name: {en: Pharmacy, zh: 药学}
prompt: >-
  You are the pharmacist. Say whether a medicine that the patient takes could cause or worsen the
  problem, and whether your colleagues' advice suits the medicines and allergies. Give no causes.
tools: [medications, latest_observation]
upfront:
  - {tool: medications}
needs: [allergies]
reads: [symptom, demographic, condition, medicine, allergy, pregnancy]
after_all: true
weighs_causes: false
limits:
  en: Medicines were not checked against an interaction or allergy database. Ask a pharmacist.
  zh: 未用药物相互作用或过敏数据库核对用药，请咨询药师。
