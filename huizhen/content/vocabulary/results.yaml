# Model-written, not reviewed by a clinician.
# A result that has no concept of its own. Its test is one of analytes.yaml, which judges it.

test_result:
  kind: measure
  label: {en: test result, zh: 检查结果}
