# Model-written, not reviewed by a clinician.
# Concepts that no term gives. Each is kept with the patient's own words.

other_allergy: {kind: allergy, label: {en: allergy to a food or other substance, zh: 食物或其他过敏}}

# A yes to one of emergency_signs.yaml.
unnamed_danger: {kind: event, label: {en: a sign of an emergency, zh: 急症的表现}}

# The first three come of language/history.yaml.
told_diagnosis: {kind: condition, label: {en: a diagnosis, zh: 已有诊断}}
told_result: {kind: condition, label: {en: a test result, zh: 检查结果}}
told_treatment: {kind: condition, label: {en: treatment so far, zh: 治疗经过}}
told_unread: {kind: condition, label: {en: words that were not understood, zh: 没有读懂的话}}
