# Model-written, not reviewed by a clinician.
# No words are read as these. The first is a yes to a check, and the rest come of language/history.yaml.

unnamed_danger: {kind: event, label: {en: a sign of an emergency, zh: 急症的表现}}
told_diagnosis: {kind: condition, label: {en: a diagnosis, zh: 已有诊断}}
told_result: {kind: condition, label: {en: a test result, zh: 检查结果}}
told_treatment: {kind: condition, label: {en: treatment so far, zh: 治疗经过}}
